//! Garden in the window.

mod craft;
mod lesson;
pub(crate) mod paint;
mod view;

use glassbox_core::Game;
use glassbox_core::garden::Garden;

use super::Kind;
use crate::art::Sprite;
use crate::edit::Workshop;
use crate::play::{Knob, Offer, Sitting};

pub(super) const KIND: Kind = Kind {
    name: Garden::NAME,
    icon: Sprite::TREE,
    campaign: include_str!("../../../../levels/garden.glassbox"),
    offers: &[
        Offer::DAILY,
        Offer::ENDLESS,
        Offer::custom(&[
            Knob::slider("width", 3, 60, 8),
            Knob::slider("height", 3, 60, 8),
            Knob::DIFFICULTY,
            Knob::slider("trees", 1, 40, 6),
            Knob::switch("all"),
            Knob::switch("wrap"),
        ]),
    ],
    workshop: Workshop::of::<craft::GardenCraft>(),
    illustrator: &lesson::GardenIllustrator,
    thumbnail: |painter, rect, board| {
        Garden::board_in(board).into_iter().for_each(|board| paint::thumbnail(painter, rect, board))
    },
    seat: Sitting::<view::GardenView>::seat,
};
