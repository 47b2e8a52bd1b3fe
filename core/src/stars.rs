//! What a player leaned on, which decides the stars.

/// The help that a player took on the way to a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Assists {
    /// Asked for a hint, watched the solution, or rewound from a dead end.
    pub hint: bool,
    /// Took a move back.
    pub undo: bool,
    /// Started again.
    pub restart: bool,
}

impl Assists {
    /// Garden's and Tilt's scale. A level with no par cannot be played over it.
    pub(crate) fn stars_against_par(self, moves: usize, par: Option<u32>) -> u8 {
        match (self.hint, par) {
            (true, _) => 1,
            (false, Some(par)) if moves > par as usize => 2,
            (false, _) => 3,
        }
    }
}
