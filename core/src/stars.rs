//! What a player leaned on, which decides the stars.

/// The help that a player took on the way to a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Assists {
    /// Was shown a move: by a hint's last step, or by watching the solution.
    pub hint: bool,
    /// Was told where to look, or why, by a hint's first two steps.
    pub clue: bool,
    /// Took a move back, or rewound from a dead end.
    pub undo: bool,
    /// Started again.
    pub restart: bool,
    /// Let Show me play, or a hint make the winning move. Such a win is not the player's own.
    pub watched: bool,
}

impl Assists {
    /// The most stars that the hints taken leave, in any game.
    pub(crate) fn most_stars(self) -> u8 {
        if self.hint { 1 } else { 3 - u8::from(self.clue) }
    }

    /// Garden's and Tilt's scale. A level with no par cannot be played over it.
    pub(crate) fn stars_against_par(self, moves: usize, par: Option<u32>) -> u8 {
        let is_over_par = par.is_some_and(|par| moves > par as usize);
        self.most_stars().min(3 - u8::from(is_over_par))
    }
}
