//! Triples in the window.

mod craft;
mod layout;
mod lesson;
pub(crate) mod paint;
mod view;

use glassbox_core::triples::{self, Triples};
use glassbox_core::{Game, limits};

use super::Kind;
use crate::art::Sprite;
use crate::edit::Workshop;
use crate::play::{Knob, Offer, Sitting};

const CLASSIC: Offer = Offer {
    name: "classic",
    knobs: &[],
    rounds: Some(4),
    make: |order, cancel| {
        triples::classic_round(order.round, order.seed).map_or_else(|| order.generate(cancel), Ok)
    },
};

pub(super) const KIND: Kind = Kind {
    name: Triples::NAME,
    icon: Sprite::fruit(1),
    campaign: include_str!("../../../../levels/triples.glassbox"),
    offers: &[
        CLASSIC,
        Offer::DAILY,
        Offer::ENDLESS,
        Offer::custom(&[
            Knob::slider("width", 3, 14, 7),
            Knob::slider("height", 3, 12, 6),
            Knob::slider("layers", 1, 12, 4),
            Knob::slider("kinds", 2, limits::TRIPLES_KINDS as u32, 8),
            Knob::slider("tray", 3, 12, 7),
            Knob::DIFFICULTY,
        ]),
    ],
    workshop: Workshop::of::<craft::TriplesCraft>(),
    illustrator: &lesson::TriplesIllustrator,
    thumbnail: |painter, rect, board| {
        Triples::board_in(board)
            .into_iter()
            .for_each(|board| paint::thumbnail(painter, rect, board))
    },
    seat: Sitting::<view::TriplesView>::seat,
};
