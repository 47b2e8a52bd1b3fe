//! What the analysis board says of the position in view: proofs, mistakes and opinions.

use egui::{Key, Ui};
use glassbox_core::gomoku::play::GameResult;
use glassbox_core::gomoku::proof::{Finding, Method, Proof};
use glassbox_core::gomoku::training::{Mistake, MistakeKind};
use glassbox_core::gomoku::{Move, Stone};
use glassbox_core::{Game, Status};

use super::evaluation::PROOF_SECONDS;
use super::{Action, AnalysisScreen};
use crate::games::gomoku::engines::{self, program_name};
use crate::games::gomoku::screen::{self, Tone};
use crate::games::gomoku::{describe_foul, move_name, side_name};
use crate::platform::gomocup::Opinion;
use crate::platform::storage::Settings;
use crate::ui::widgets::{self, Button};

impl AnalysisScreen {
    fn last_mistake(&self) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.index + 1 == self.played)
    }

    /// What should have been played in place of the last move, if that was a mistake.
    pub(super) fn better_move(&self) -> Option<Move> {
        let index = self.last_mistake()?.index;
        self.evaluation
            .assessment(&self.line[..index])?
            .best
            .filter(|&best| best != self.line[index])
    }

    /// The proof to draw, from the position in view. With the defender to move, it is the rest of
    /// the proof that the attacker has just followed.
    pub(super) fn proof_in_view(&self) -> Option<Proof> {
        let (side, method) = self.proving.filter(|_| self.position.status() == Status::Playing)?;
        if self.position.to_move() == side {
            return self.evaluation.finding(self.moves(), method)?.proof();
        }
        let (last, before) = self.moves().split_last()?;
        let proof = self.evaluation.finding(before, method)?.proof()?;
        let (first, rest) = proof.line.split_first()?;
        let within = proof.within.map(|moves| moves - 1);
        (first == last).then(|| Proof { winner: side, line: rest.to_vec(), within })
    }

    /// The statements about the position, the buttons that ask the prover, and the engine's lines.
    pub(super) fn verdicts(&mut self, ui: &mut Ui, settings: &Settings) -> Option<Action> {
        let mut action = None;
        if let Some(foul) = &self.foul {
            screen::statement(ui, Tone::Warning, &describe_foul(foul));
        }
        if self.proving.is_some() {
            action = self.proof_verdict(ui);
        } else if self.position.status() == Status::Playing {
            let buttons = [
                (tr!("review-by-fours"), Key::F, Method::Fours),
                (tr!("review-by-threats"), Key::T, Method::Threats),
            ];
            let buttons = buttons.map(|(text, key, method)| {
                (Button::new(text).shortcut(widgets::key(key)), Action::Prove(Some(method)))
            });
            action = screen::button_row(ui, buttons.into());
        }
        if self.proving.is_none() {
            action = action.or(self.remark(ui));
        }
        action.or(self.engine_lines(ui, settings))
    }

    fn proof_verdict(&self, ui: &mut Ui) -> Option<Action> {
        let (attacker, method) = self.proving?;
        let (side, other) = (side_name(attacker), side_name(attacker.other()));
        let proof = self.proof_in_view();
        let is_attackers_turn = self.position.to_move() == attacker;
        let (tone, text) = match (&proof, self.evaluation.finding(self.moves(), method)) {
            _ if self.position.status() != Status::Playing => (Tone::Plain, self.result()),
            (Some(proof), _) if is_attackers_turn => {
                (Tone::Proven, format!("{} {}", describe_proof(proof), tr!("review-follow-proof")))
            }
            (Some(proof), _) => (
                Tone::Proven,
                format!("{} {}", describe_proof(proof), tr!("review-try-defence", side = other)),
            ),
            _ if !is_attackers_turn => {
                (Tone::Plain, tr!("review-off-proof", side = other, attacker = side))
            }
            (None, Some(Finding::NoFours)) => (Tone::Proven, tr!("review-no-fours", side = side)),
            (None, Some(Finding::Lost)) => {
                (Tone::Proven, tr!("review-lost", side = side, winner = other))
            }
            (None, Some(_)) => {
                (Tone::Plain, tr!("review-unknown", side = side, seconds = PROOF_SECONDS))
            }
            (None, None) => (Tone::Plain, tr!("review-proving", side = side)),
        };
        screen::statement(ui, tone, &text);
        let mut buttons = vec![(Button::new(tr!("review-end-proof")), Action::Prove(None))];
        buttons.extend(
            proof.map(|proof| (Button::new(tr!("review-add-line")), Action::Play(proof.line))),
        );
        screen::button_row(ui, buttons)
    }

    fn result(&self) -> String {
        match self.position.status() {
            Status::Black => tr!("result-black"),
            Status::White => tr!("result-white"),
            _ => tr!("result-draw"),
        }
    }

    /// What was wrong with the last move, or the proof that the chart came upon here.
    fn remark(&self, ui: &mut Ui) -> Option<Action> {
        if self.position.status() != Status::Playing {
            screen::statement(ui, Tone::Plain, &self.result());
            let winner = GameResult::on_board(&self.position)?.winner;
            let is_decisive =
                |it: &&Mistake| it.kind == MistakeKind::Losing && Some(it.side) != winner;
            let decisive = self.mistakes.iter().rfind(is_decisive)?;
            let button = Button::new(tr!("review-go-to-losing", number = decisive.index + 1));
            return screen::button_row(ui, vec![(button, Action::GoTo(decisive.index + 1))]);
        }
        let win = self.evaluation.assessment(self.moves()).and_then(|known| known.win.as_ref());
        let mut buttons = Vec::new();
        if let Some(mistake) = self.last_mistake() {
            let (made, side) = (move_name(self.line[mistake.index]), side_name(mistake.side));
            let text = match mistake.kind {
                MistakeKind::Losing => {
                    tr!("review-losing", made = made, side = side_name(mistake.side.other()))
                }
                MistakeKind::MissedWin => tr!("review-missed", made = made, side = side),
                MistakeKind::Doubtful => tr!("review-doubtful", made = made, side = side),
            };
            screen::statement(ui, Tone::Warning, &text);
            let instead = |better| {
                (
                    Button::new(tr!("review-instead", better = move_name(better))),
                    Action::PlayInstead(better),
                )
            };
            buttons.extend(self.better_move().map(instead));
        } else if let Some(proof) = win {
            screen::statement(ui, Tone::Proven, &describe_proof(proof));
        }
        buttons.extend(win.map(|_| {
            (Button::primary(tr!("review-show-proof")), Action::Prove(Some(Method::Threats)))
        }));
        if buttons.is_empty() { None } else { screen::button_row(ui, buttons) }
    }

    /// The opinion of whichever engine is the analyst.
    pub(super) fn opinion(&self) -> Option<&Opinion> {
        self.analyst.as_ref().map_or(self.evaluation.opinion(), |analyst| analyst.opinion.as_ref())
    }

    fn engine_lines(&mut self, ui: &mut Ui, settings: &Settings) -> Option<Action> {
        if self.position.status() != Status::Playing {
            return None;
        }
        let mover = self.position.to_move();
        let label = match &self.analyst {
            Some(analyst) => tr!("analyst-opinion", name = program_name(&analyst.command)),
            None => tr!("review-analysis"),
        };
        let label = match self.opinion().and_then(|opinion| opinion.depth) {
            Some(depth) => tr!("review-analysis-depth", opinion = label, depth = depth),
            None => label,
        };
        widgets::toggle(ui, &mut self.is_analysing, &label);
        let (mut action, mut preview) = (None, Vec::new());
        let programs = engines::commands(settings);
        if !programs.is_empty() && self.is_analysing {
            let mut chosen = self.analyst.as_ref().map(|analyst| analyst.command.clone());
            let names =
                programs.iter().map(|command| (Some(command.clone()), program_name(command)));
            let choices: Vec<_> =
                [(None, "Glassbox".to_owned())].into_iter().chain(names).collect();
            action =
                screen::choices(ui, &mut chosen, &choices, 3).then_some(Action::Consult(chosen));
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let lines = self.opinion().map_or(&[][..], |opinion| &opinion.lines);
            for line in lines {
                let moves: Vec<String> =
                    line.moves.iter().map(|&played| move_name(played)).collect();
                let chance =
                    line.chance.map(|chance| describe_chance(mover.convert_chance(chance)) + "   ");
                let text = chance.unwrap_or_default() + &moves.join(" ");
                let response = ui.add(Button::row(text).height(24.0));
                if response.hovered() || response.has_focus() {
                    preview.clone_from(&line.moves);
                }
                if response.clicked() {
                    action = Some(Action::Play(line.moves.clone()));
                }
            }
            // The rest of the card stays where it is while the engine starts to think.
            if self.is_analysing {
                ui.add_space(24.0 * 3_usize.saturating_sub(lines.len()) as f32);
            }
        });
        if self.analyst.is_some() && self.is_analysing {
            let best = self
                .opinion()
                .and_then(|opinion| opinion.lines.first())
                .map(|line| line.moves.clone());
            let button = Button::new(tr!("analyst-prove"))
                .width(ui.available_width())
                .height(screen::SMALL_BUTTON);
            if ui.add_enabled(best.is_some(), button).clicked() {
                action = best.map(Action::ProveLines);
            }
        }
        if preview != self.preview {
            self.preview = preview;
            ui.ctx().request_repaint();
        }
        action
    }
}

fn describe_proof(proof: &Proof) -> String {
    match proof.within {
        Some(moves) => tr!("review-proven-within", side = side_name(proof.winner), moves = moves),
        None => tr!("review-proven", side = side_name(proof.winner)),
    }
}

/// Only a proof may say that a side is sure to win.
pub(super) fn percent(chance: f32) -> f32 {
    (100.0 * chance).round().clamp(1.0, 99.0)
}

pub(super) fn describe_chance(black_chance: f32) -> String {
    format!("{} {}%", side_name(Stone::Black), percent(black_chance))
}
