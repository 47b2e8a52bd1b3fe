//! The textbook algorithms, each written once for graphs, grids and games.
//!
//! An algorithm knows no picture and no words. It tells each event to a function of the lesson's,
//! which turns it into a step.

mod best_first;
mod depth_first;
mod search;
mod sets;
mod space;
mod spanning;

pub(crate) use best_first::BEAM_WIDTH;
pub(crate) use search::{Ending, Event, Search, Strategy};
pub(crate) use sets::Sets;
pub(crate) use space::{Link, Space, distances, explore};
pub(crate) use spanning::{Growth, Spanning};
