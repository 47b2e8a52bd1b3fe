//! Boards and levels are serialised as in files, and methods by their names.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::lesson::{Method, method_named};
use crate::Level;
use crate::syntax::Fields;

macro_rules! serialise_boards {
    (; $($game:ident $module:ident),*) => {$(
        impl Serialize for crate::$module::Board {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.write().into_map().serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for crate::$module::Board {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let fields = Fields::of("board", Value::deserialize(deserializer)?);
                fields.and_then(Self::read).map_err(Error::custom)
            }
        }
    )*};
}
with_games!(serialise_boards);

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.write().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(Value::deserialize(deserializer)?).map_err(Error::custom)
    }
}

impl Serialize for Method {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for &'static Method {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Ok(method_named(&name).ok_or_else(|| Error::custom("no such method"))?.1)
    }
}
