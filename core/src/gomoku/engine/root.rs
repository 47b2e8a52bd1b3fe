//! Iterative deepening over the moves of the root.

use super::evaluator::SCALE;
use super::math::logistic;
use super::search::{AlphaBetaSearch, Node};
use super::spots::{PASS, Spot, Spots, move_of};
use super::threat::Threat;
use super::{DECIDED, Line, Thought, WIN};

const MAX_DEPTH: u32 = 60;
/// Iterations spent on a shorter win, or a longer defence, once the game looks decided.
const AFTER_DECIDED: u32 = 3;

/// A move of the root and the latest word on it.
#[derive(Clone, Debug)]
pub struct Choice {
    pub spot: Spot,
    pub rank: f32,
    pub score: i32,
    /// The answers that follow, last first.
    line: Vec<Spot>,
}

impl AlphaBetaSearch<'_> {
    /// The moves to choose from, likeliest first. There is always one, if only a pass.
    pub fn choices(&mut self) -> Vec<Choice> {
        let (position, mover) = (&self.position, self.position.mover);
        let plain_win = position.plain_win();
        let tiers = [
            match plain_win {
                Some((threat, ..=2)) => position.spots(mover, threat),
                _ if position.must_block().is_some() => position.spots(mover.other(), Threat::Five),
                _ => self.evaluator.sensible(position),
            },
            position.spots(mover.other(), Threat::Unstoppable),
            self.evaluator.nearby(position),
            Spots::from_iter([position.centre]) & position.empty,
            position.empty,
        ];
        let score = match plain_win {
            Some((_, moves)) => self.win_in(moves),
            None => self.evaluator.judge(position).score,
        };
        let choice = |spot, rank| Choice { spot, rank, score, line: Vec::new() };
        let mut ranked = tiers.iter().map(|&tier| self.evaluator.ranked(&mut self.position, tier));
        ranked.find(|ranked| !ranked.is_empty()).map_or_else(
            || vec![choice(PASS, 0.0)],
            |ranked| ranked.iter().map(|one| choice(one.spot.into(), one.rank)).collect(),
        )
    }

    /// Searches ever deeper, keeping the best `lines` of `choices` in front. Returns the last full depth.
    pub fn deepen(
        &mut self,
        choices: &mut [Choice],
        lines: usize,
        on_depth: &mut dyn FnMut(&Thought),
    ) -> Thought {
        let lines = lines.clamp(1, choices.len());
        let (mut reached, mut decided_for) = (0, 0);
        let has_five = self.position.has(self.position.mover, Threat::Five);
        let deepest = if has_five { 0 } else { MAX_DEPTH.min(2 * self.position.empties as u32) };
        for depth in 1..=deepest {
            for line in 0..lines {
                self.aspire(&mut choices[line..], depth);
            }
            choices[..lines].sort_by_key(|choice| -choice.score);
            if self.stopped {
                break;
            }
            reached = depth;
            on_depth(&self.thought(choices, lines, depth));
            let decided = choices[..lines].iter().all(|choice| choice.score.abs() >= DECIDED);
            decided_for = if decided { decided_for + 1 } else { 0 };
            if decided_for > AFTER_DECIDED {
                break;
            }
        }
        self.thought(choices, lines, reached)
    }

    /// Brings the best of `choices` to the front, starting from a narrow window.
    fn aspire(&mut self, choices: &mut [Choice], depth: u32) {
        let expected = choices[0].score;
        let mut margin = if depth < 4 { 2 * WIN } else { (self.settings.window as i32).max(5) };
        let (mut alpha, mut beta) = (expected - margin, expected + margin);
        while !self.stopped {
            (alpha, beta) = (alpha.max(-WIN), beta.min(WIN));
            let node = Node { alpha, beta, depth: depth as f32, expects_cut: false };
            let score = self.search_root(choices, node);
            margin = if score.abs() >= DECIDED { 2 * WIN } else { 2 * margin.min(WIN) };
            if score <= alpha && alpha > -WIN {
                alpha = score - margin;
            } else if score >= beta && beta < WIN {
                beta = score + margin;
            } else {
                break;
            }
        }
    }

    fn search_root(&mut self, choices: &mut [Choice], mut node: Node) -> i32 {
        let mut best = -WIN;
        for index in 0..choices.len() {
            let Choice { spot, rank, .. } = choices[index];
            // Moves that have led before are kept just behind the leader, whatever their rank.
            let rank = if index < 3 { rank.max(-2.0) } else { rank };
            let reduction = (index > 0).then(|| self.reduction(spot, node, index, rank));
            let score = self.try_move(spot, node, self.depth_after(spot, node.depth), reduction);
            if self.stopped {
                break;
            }
            best = best.max(score);
            if score > node.alpha {
                node.alpha = score;
                choices[index].score = score;
                choices[index].line.clone_from(&self.frames[self.ply() + 1].line);
                choices[..=index].rotate_right(1);
                if score >= node.beta {
                    break;
                }
            }
        }
        best
    }

    fn thought(&self, choices: &[Choice], lines: usize, depth: u32) -> Thought {
        let line = |choice: &Choice| Line {
            first: move_of(choice.spot),
            moves: [choice.spot]
                .iter()
                .chain(choice.line.iter().rev())
                .map(|&spot| move_of(spot))
                .collect(),
            chance: match choice.score {
                DECIDED.. => 1.0,
                score if score <= -DECIDED => 0.0,
                score => logistic(score as f32 / SCALE).clamp(0.001, 0.999),
            },
            ends_in: (choice.score.abs() >= DECIDED).then(|| (WIN - choice.score.abs()) as u32),
        };
        Thought {
            lines: choices[..lines].iter().map(line).collect(),
            depth,
            nodes: self.meter.nodes,
            forced: choices.len() == 1,
        }
    }
}
