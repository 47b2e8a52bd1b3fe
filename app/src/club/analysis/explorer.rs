//! What the studies and games know of the position in view, and what is proven of their lines.

use std::sync::Arc;
use std::time::Duration;

use egui::{Painter, RichText, Ui};
use glassbox_core::gomoku::record::{GameRecord, NodeId};
use glassbox_core::gomoku::study::{Known, PositionQuery, Proofs, Unanswered};
use glassbox_core::gomoku::{Gomoku, Move, Stone};
use glassbox_core::{Budget, Game, Status};

use super::{Action, AnalysisScreen, Tab, name_of};
use crate::club::archive::{FilterButton, PositionSearch, SearchChoice};
use crate::club::database::Study;
use crate::club::store::{Reading, Store};
use crate::club::training::departures;
use crate::games::gomoku::screen::{self, SMALL_BUTTON, Tone};
use crate::games::gomoku::{joined, move_name, overlay, paint, side_name};
use crate::platform::jobs::Job;
use crate::ui::board_view::Grid;
use crate::ui::services::Services;
use crate::ui::widgets::Button;

const PROVING_SECONDS: u64 = 20;
const COMMENTS_SHOWN: usize = 12;

/// A request to the prover, and what came of it.
struct Check {
    position: Gomoku,
    /// An engine's line from there, which is followed as a study's is.
    line: Vec<Move>,
    job: Option<Job<(Proofs, Option<Unanswered>)>>,
    /// `None` if the time ran out.
    unanswered: Option<Unanswered>,
}

#[derive(Default)]
pub(super) struct Explorer {
    /// All but the record on the board, which comes before them in `known`.
    pub(super) studies: Vec<Study>,
    reading: Reading<Vec<Study>>,
    /// The store's generation for which they were last read.
    generation: Option<u64>,
    /// Whether `known` and `winners` are of the position and the record in view.
    pub(super) is_current: bool,
    known: Known,
    /// Who is proven to win after each of the continuations.
    winners: Vec<Option<Stone>>,
    /// Where a played game left the repertoires: the moves before that, and a sentence.
    pub(super) departures: Vec<(usize, String)>,
    games: PositionSearch,
    filter: FilterButton,
    proofs: Proofs,
    check: Option<Check>,
}

impl AnalysisScreen {
    /// Call every frame.
    pub(super) fn explore(&mut self, store: &Store, services: &mut Services) {
        let explorer = &mut self.explorer;
        if explorer.generation.replace(store.generation) != Some(store.generation) {
            let id = self.id.clone();
            explorer.reading = store.read(services, move |database, _| database.trees(&id));
        }
        // The list of games says so if the archive cannot be read.
        if let Some(Ok(studies)) = services.finished(&mut explorer.reading) {
            let moves = self.record.played_moves().unwrap_or_default();
            explorer.departures =
                departures(&studies, &self.record.board, &moves, &[Stone::Black, Stone::White]);
            (explorer.studies, explorer.is_current) = (studies, false);
        }
        if let Some(check) = &mut explorer.check
            && let Some((proofs, unanswered)) = services.finished(&mut check.job)
        {
            (explorer.proofs, check.unanswered, explorer.is_current) = (proofs, unanswered, false);
        }
        explorer.games.update(&self.position, store, services);
        if !std::mem::replace(&mut explorer.is_current, true) {
            let records = explorer.studies.iter().map(|study| &*study.record);
            explorer.known = Known::of(&self.position, [&*self.record].into_iter().chain(records));
            explorer.known.continuations.retain(|_| self.position.status() == Status::Playing);
            let winner = |played| explorer.proofs.winner_after(&self.position, played);
            explorer.winners = explorer.known.moves().into_iter().map(winner).collect();
        }
    }

    /// Sets the prover on the studies' lines from here, or on `line` alone if it has any moves.
    pub(super) fn prove_lines(&mut self, line: Vec<Move>, services: &Services) {
        let mut records: Vec<_> = self
            .explorer
            .studies
            .iter()
            .map(|study| study.record.clone())
            .chain([self.record.clone()])
            .collect();
        if !line.is_empty() {
            let mut record = GameRecord::new(self.record.board.clone());
            record.tree.add_line(NodeId::ROOT, &[self.moves(), &line].concat());
            records = vec![Arc::new(record)];
        }
        let (position, mut proofs) = (self.position.clone(), self.explorer.proofs.clone());
        let job = services.start_job(move |cancel| {
            let budget = Budget::of_time(Duration::from_secs(PROVING_SECONDS)).stopped_by(cancel);
            let unanswered = proofs.search(
                &position,
                &records.iter().map(|it| &**it).collect::<Vec<_>>(),
                &budget,
            );
            (proofs, unanswered)
        });
        self.explorer.check =
            Some(Check { position: self.position.clone(), line, job: Some(job), unanswered: None });
        self.tab = Some(Tab::Explorer);
    }

    fn check(&self) -> Option<&Check> {
        self.explorer.check.as_ref().filter(|check| check.position == self.position)
    }

    /// The defences that were found unanswered, and that no study has been given since.
    fn unanswered(&self) -> Vec<Move> {
        let Some(Check { unanswered: Some(Unanswered::Moves(moves)), line, .. }) = self.check()
        else {
            return Vec::new();
        };
        let (query, known) = (PositionQuery::new(&self.position), self.explorer.known.moves());
        moves
            .iter()
            .copied()
            .filter(|&played| line.is_empty() && !query.alike(played).any(|it| known.contains(&it)))
            .collect()
    }

    /// The first position of an engine's line that is proven, which the rest of the line follows from.
    fn verdict_on_line(&self, line: &[Move]) -> (Tone, String) {
        let mut position = self.position.clone();
        for (index, played) in line.iter().enumerate() {
            if let Some(winner) =
                position.play(played).ok().and_then(|_| self.explorer.proofs.winner(&position))
            {
                return (
                    Tone::Plain,
                    tr!(
                        "explorer-line-proven",
                        moves = Gomoku::write_moves(&line[..=index]),
                        side = side_name(winner)
                    ),
                );
            }
        }
        (Tone::Plain, tr!("explorer-line-unproven"))
    }

    fn verdict(&self) -> Option<(Tone, String)> {
        if let Some(winner) = self
            .explorer
            .proofs
            .winner(&self.position)
            .filter(|_| self.position.status() == Status::Playing)
        {
            return Some((Tone::Proven, tr!("review-proven", side = side_name(winner))));
        }
        let (check, mover) = (self.check()?, self.position.to_move());
        Some(match (&check.unanswered, self.unanswered().len()) {
            _ if check.job.is_some() => (Tone::Plain, tr!("explorer-proving")),
            _ if !check.line.is_empty() => self.verdict_on_line(&check.line),
            (None, _) => (Tone::Plain, tr!("explorer-out-of-time", seconds = PROVING_SECONDS)),
            (Some(Unanswered::All), _) => {
                (Tone::Plain, tr!("explorer-no-threat", side = side_name(mover.other())))
            }
            (_, 0) => (Tone::Plain, tr!("explorer-all-answered", side = side_name(mover))),
            (_, count) => {
                (Tone::Warning, tr!("explorer-unanswered", count = count, side = side_name(mover)))
            }
        })
    }

    /// A game's notes and variations are not its players' moves, and must not pass for them.
    fn source_name(&self, source: usize) -> String {
        let Some(other) = source.checked_sub(1) else { return tr!("explorer-here") };
        let Study { record, name, .. } = &self.explorer.studies[other];
        let name = name_of(record, name);
        if record.played_moves().is_some() { tr!("explorer-notes-on", name = name) } else { name }
    }

    pub(super) fn explorer_tab(&mut self, ui: &mut Ui, store: &mut Store) -> Option<Action> {
        let mut action = None;
        let Known { continuations, labels, comments, .. } = &self.explorer.known;
        if let Some((tone, text)) = self.verdict() {
            screen::statement(ui, tone, &text);
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let query = PositionQuery::new(&self.position);
            let known = continuations.iter().zip(&self.explorer.winners).map(|(next, winner)| {
                let is_on_it = |point| query.alike(next.played).any(|it| it == Move::Place(point));
                let claims = labels
                    .iter()
                    .filter(|label| is_on_it(label.0))
                    .map(|label| tr!("explorer-label", label = &label.1));
                let proof = winner.map(|side| tr!("explorer-proven", side = side_name(side)));
                let sources = next.sources.iter().take(3).map(|&source| self.source_name(source));
                (next.played, joined(proof.into_iter().chain(claims).chain(sources)))
            });
            let unanswered =
                self.unanswered().into_iter().map(|played| (played, tr!("explorer-not-answered")));
            for (played, about) in known.chain(unanswered) {
                let text = format!("{}  ·  {about}", move_name(played));
                if ui.add(Button::row(&text).height(26.0)).on_hover_text(text).clicked() {
                    action = Some(Action::Play(vec![played]));
                }
            }
        });
        for (source, comment) in comments.iter().take(COMMENTS_SHOWN) {
            ui.label(
                RichText::new(tr!(
                    "explorer-comment",
                    name = self.source_name(*source),
                    comment = comment
                ))
                .size(13.5),
            );
        }
        let is_free = self.position.status() == Status::Playing
            && self.check().is_none_or(|check| check.job.is_none());
        let (half, can_prove) =
            ((ui.available_width() - 6.0) / 2.0, is_free && !continuations.is_empty());
        let prove = Button::new(tr!("explorer-prove")).width(half).height(SMALL_BUTTON);
        // A filter that is in force needs the whole width to say what it is.
        let width = if store.filter.is_empty() { half } else { ui.available_width() };
        ui.horizontal_wrapped(|ui| {
            if ui.add_enabled(can_prove, prove).on_hover_text(tr!("explorer-prove-about")).clicked()
            {
                action = Some(Action::ProveLines(Vec::new()));
            }
            self.explorer.filter.show(ui, width.floor(), store);
        });
        action.or(self.explorer.games.show(ui).map(|choice| match choice {
            SearchChoice::Play(played) => Action::Play(vec![played]),
            SearchChoice::Open(id, moves) => Action::OpenArchived(id, moves),
        }))
    }

    /// The continuations, labels and marks, with those of the line in view where that has them.
    pub(super) fn paint_known(&self, painter: &Painter, grid: &Grid) {
        let (Explorer { known, winners, games, .. }, position) = (&self.explorer, &self.position);
        let (tree, query, mover) =
            (&self.record.tree, PositionQuery::new(position), position.to_move());
        let is_playing = position.status() == Status::Playing;
        let own: Vec<Move> = tree
            .children(self.node())
            .filter_map(|child| tree.played(child))
            .filter(|_| is_playing)
            .collect();
        let is_new = |played, shown: &[Move]| !query.alike(played).any(|it| shown.contains(&it));
        let others: Vec<Move> =
            known.moves().into_iter().filter(|&played| is_new(played, &own)).collect();
        let in_games = games
            .next_moves()
            .filter(|&played| is_playing && is_new(played, &own) && is_new(played, &others));
        in_games
            .filter_map(|played| paint::point_of(&played))
            .for_each(|point| overlay::played_in_games(painter, grid, point));
        own.iter()
            .chain(&others)
            .filter_map(paint::point_of)
            .for_each(|point| overlay::continuation(painter, grid, point, mover));

        let (marks, labels): (Vec<_>, Vec<_>) =
            (tree.marks(self.node()).collect(), tree.labels(self.node()).collect());
        let noted: Vec<Move> = marks
            .iter()
            .map(|it| it.0)
            .chain(labels.iter().map(|it| it.0))
            .map(Move::Place)
            .collect();
        for &(point, mark) in
            known.marks.iter().filter(|it| is_new(Move::Place(it.0), &noted)).chain(&marks)
        {
            overlay::mark(painter, grid, position, point, mark);
        }
        let known_labels = known.labels.iter().rev().map(|(point, text)| (*point, text.as_str()));
        for (point, text) in
            known_labels.filter(|it| is_new(Move::Place(it.0), &noted)).chain(labels)
        {
            overlay::label(painter, grid, position, point, text);
        }
        for (next, winner) in known.continuations.iter().zip(winners) {
            let shown = query.alike(next.played).find(|it| own.contains(it)).unwrap_or(next.played);
            if let (Some(point), Some(winner)) = (paint::point_of(&shown), winner) {
                overlay::proven(painter, grid, point, *winner == mover);
            }
        }
        self.unanswered()
            .iter()
            .filter_map(paint::point_of)
            .for_each(|point| overlay::hint(painter, grid, point, "?"));
    }
}
