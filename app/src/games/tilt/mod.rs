//! Tilt in the window.

mod craft;
mod lesson;
pub(crate) mod paint;
mod view;

use glassbox_core::Game;
use glassbox_core::tilt::Tilt;

use super::Kind;
use crate::art::Sprite;
use crate::edit::Workshop;
use crate::play::{Knob, Offer, Sitting};

pub(super) const KIND: Kind = Kind {
    name: Tilt::NAME,
    icon: Sprite::ICE,
    campaign: include_str!("../../../../levels/tilt.glassbox"),
    offers: &[
        Offer::DAILY,
        Offer::ENDLESS,
        Offer::custom(&[
            Knob::slider("width", 3, 24, 8),
            Knob::slider("height", 3, 24, 8),
            Knob::slider("colours", 2, 4, 4),
            Knob::DIFFICULTY,
        ]),
    ],
    workshop: Workshop::of::<craft::TiltCraft>(),
    illustrator: &lesson::TiltIllustrator,
    thumbnail: |painter, rect, board| {
        Tilt::board_in(board).into_iter().for_each(|board| paint::thumbnail(painter, rect, board))
    },
    seat: Sitting::<view::TiltView>::seat,
};

/// A colour is named by its symbol, since a palette can make it anything.
fn colour_name(colour: Option<u8>) -> String {
    colour.map_or_else(
        || tr!("tilt-no-colour"),
        |colour| crate::words::get(&format!("tilt-colour-{colour}")),
    )
}
