//! What can be asked of the generator.

use super::Board;

/// What to generate. The generator chooses whatever is `None`.
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// The same options give the same board on every machine.
    pub seed: u64,
    /// From 1 to 5.
    pub difficulty: u8,
    /// Width and height, in place of those that suit the difficulty.
    pub size: Option<(usize, usize)>,
    /// Kinds of fruit.
    pub kinds: Option<u8>,
    /// Layers in the heap.
    pub layers: Option<u8>,
    /// Slots in the tray.
    pub tray: Option<u8>,
    /// The places to deal fruit onto.
    pub layout: Option<Board>,
    /// The special pieces to build the level around.
    pub pieces: Vec<String>,
}
