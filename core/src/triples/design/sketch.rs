//! Small random heaps with orders and ice.

use rand::seq::IteratorRandom;

use super::dealer::{Dealer, even_stock};
use super::generator::blank_layout;
use super::heaps::HeapArea;
use crate::game::design::compose::{Compose, has};
use crate::random::{Random, below};
use crate::triples::solver::puzzle::Puzzle;
use crate::triples::{Board, Options, Triples};

impl Compose for Triples {
    fn sketch(options: &Options, heat: usize, random: &mut Random) -> Option<Board> {
        let area = HeapArea {
            width: 4 + heat / 4,
            height: 3 + heat / 5,
            layers: 2 + (heat as u8 + 1) / 4,
        };
        let mut layout = blank_layout(options, area, random).ok()?;
        let triples = layout.tiles.len() / 3;
        if has(&options.pieces, "ice") {
            let count = 1 + triples / 3 + below(triples, random);
            for tile in (0..3 * triples as u32).sample(random, count) {
                layout.ice.insert(tile as usize, 1 + below((triples / 2).min(9), random) as u32);
            }
        }
        let kinds = options.kinds.map_or((3 + heat * 2 / 3).min(triples), usize::from);
        let (stock, mut dealer) =
            (even_stock(triples, kinds, random), Dealer::new(Puzzle::of_board(&layout)));
        if has(&options.pieces, "orders") {
            dealer.take_orders(&stock, (2 + below(triples, random)).min(6), random);
        }
        let dealt = dealer.deal(&stock, (30 + 5 * heat) as u32, random);
        dealt.order.is_some().then(|| dealt.puzzle.onto(&layout))
    }

    fn without(board: &Board, piece: &str) -> Board {
        let mut plain = board.clone();
        if piece == "orders" {
            plain.orders.clear()
        } else {
            plain.ice.clear()
        }
        plain
    }
}
