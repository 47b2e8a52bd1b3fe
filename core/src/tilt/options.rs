//! What can be asked of the generator.

/// What to generate. The generator chooses whatever is `None`.
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// The same options give the same board on every machine.
    pub seed: u64,
    /// From 1 to 5.
    pub difficulty: u8,
    /// Width and height, in place of those that suit the difficulty.
    pub size: Option<(usize, usize)>,
    /// How many colours to paint with.
    pub colours: Option<u8>,
    /// The special pieces to build the level around.
    pub pieces: Vec<String>,
}
