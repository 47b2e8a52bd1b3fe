//! What players' reports say of each level, found by replaying them.

use std::collections::{BTreeMap, BTreeSet};

use super::{Attempt, LevelAttempts, PlayerReport};
use crate::fault::excerpt;
use crate::{Fault, Game, Level, Pack, Status};

/// Where an attempt's moves lead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AttemptOutcome {
    /// To a win.
    Won,
    /// To a loss, or to a position that the player left.
    NotWon,
    /// To a move that breaks a rule.
    Illegal(Fault),
}

/// One attempt, as it was replayed.
#[derive(Clone, Debug, PartialEq)]
pub struct ReplayedAttempt {
    /// An index into [`Tally::players`].
    pub player: usize,
    /// As it was reported.
    pub attempt: Attempt,
    /// Where it leads.
    pub outcome: AttemptOutcome,
    /// The player's own moves, as far as they are legal.
    pub moves: usize,
    /// How many of its moves, both sides', are legal.
    legal: usize,
}

/// What the players made of one level.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelTally {
    /// Player by player, the earliest first.
    pub attempts: Vec<ReplayedAttempt>,
    /// The attempts that were made on another board under this level's name, and are left out.
    pub outdated: usize,
}

/// What some reports say of a pack.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// Their names, which may be empty.
    pub players: Vec<String>,
    /// One for each level of the pack.
    pub levels: Vec<LevelTally>,
    /// The names of reported levels that the pack does not have.
    pub unknown_levels: BTreeSet<String>,
}

impl Tally {
    /// Replays those of `reports` that are [about](PlayerReport::check_pack) `pack`.
    ///
    /// The same report twice counts once, and so do a named player's earlier and later reports.
    pub fn of(pack: &Pack, reports: &[PlayerReport]) -> Self {
        let mut tally =
            Self { levels: vec![LevelTally::default(); pack.levels.len()], ..Self::default() };
        let mut named = BTreeMap::<String, Vec<(usize, String)>>::new();
        for (index, level) in pack.levels.iter().enumerate() {
            named.entry(level.name()).or_default().push((index, level.fingerprint()));
        }
        for report in distinct(reports.iter().filter(|report| report.check_pack(pack).is_ok())) {
            let player = tally.players.len();
            tally.players.push(report.name.clone());
            for LevelAttempts { id, board, attempts } in &report.levels {
                let Some(namesakes) = named.get(id) else {
                    tally.unknown_levels.insert(id.clone());
                    continue;
                };
                match namesakes.iter().find(|(_, own)| board.as_ref().is_none_or(|it| it == own)) {
                    Some(&(index, _)) => {
                        let replay = |it| ReplayedAttempt::of(player, it, &pack.levels[index]);
                        tally.levels[index].attempts.extend(attempts.iter().map(replay));
                    }
                    None => tally.levels[namesakes[0].0].outdated += attempts.len(),
                }
            }
        }
        tally
    }
}

fn distinct<'a>(reports: impl Iterator<Item = &'a PlayerReport>) -> Vec<&'a PlayerReport> {
    let mut kept: Vec<&PlayerReport> = Vec::new();
    for report in reports {
        if !kept.iter().any(|other| other.repeats(report)) {
            kept.retain(|earlier| !report.repeats(earlier));
            kept.push(report);
        }
    }
    kept
}

impl PlayerReport {
    /// Refuses a report that is about another pack.
    pub fn check_pack(&self, pack: &Pack) -> Result<(), Fault> {
        if self.pack == pack.id.as_deref().unwrap_or_default() {
            return Ok(());
        }
        Err(fault!(
            "report-pack",
            "the report is about another pack, whose id is “{id}”",
            id = excerpt(&self.pack)
        ))
    }

    /// Whether this holds all of `earlier`. Its last attempt at a level may have gone on since.
    fn repeats(&self, earlier: &Self) -> bool {
        let holds = |old: &LevelAttempts| {
            let Some((last, finished)) = old.attempts.split_last() else { return true };
            self.levels.iter().any(|new| {
                let has_gone_on = |it: &Attempt| {
                    it == last || last.seconds.is_some() && it.seconds > last.seconds
                };
                (&new.id, &new.board) == (&old.id, &old.board)
                    && new.attempts.starts_with(finished)
                    && new.attempts.get(finished.len()).is_some_and(has_gone_on)
            })
        };
        self.name == earlier.name
            && (self.levels == earlier.levels
                || !self.name.is_empty() && earlier.levels.iter().all(holds))
    }
}

impl ReplayedAttempt {
    fn of(player: usize, attempt: &Attempt, level: &Level) -> Self {
        let mut replayed = Self {
            player,
            attempt: attempt.clone(),
            outcome: AttemptOutcome::NotWon,
            moves: 0,
            legal: 0,
        };
        let status = attempt
            .start(level)
            .and_then(|start| with_board!(&start.board, G, board => replayed.play(start.position::<G>(board, "", 0)?), _ => Err(crate::catalogue::not_a_game())));
        match status {
            Ok(Status::Won) => replayed.outcome = AttemptOutcome::Won,
            Ok(_) => {}
            Err(fault) => replayed.outcome = AttemptOutcome::Illegal(fault),
        }
        replayed
    }

    fn play<G: Game>(&mut self, mut position: G) -> Result<Status, Fault> {
        let (turn, mut counted) = (if position.is_solitaire() { 1 } else { 2 }, 0);
        for word in G::split_moves(&self.attempt.moves) {
            counted += position.play_text(word, 0).map_err(|it| it.at_move(self.legal + 1))?.len();
            self.legal += 1;
            self.moves = counted.div_ceil(turn);
        }
        Ok(position.status())
    }

    /// The level as the attempt found it, and the moves that can be played from there.
    pub fn to_watch(&self, level: &Level) -> Option<(Level, Vec<String>)> {
        let moves =
            with_board!(&level.board, G, _ => G::split_moves(&self.attempt.moves), _ => Vec::new());
        let legal = moves.into_iter().take(self.legal).map(str::to_owned).collect();
        Some((self.attempt.start(level).ok()?, legal))
    }
}

impl LevelTally {
    fn by_player(&self) -> impl Iterator<Item = &[ReplayedAttempt]> {
        self.attempts.chunk_by(|one, other| one.player == other.player)
    }

    /// How many tried it.
    pub fn players(&self) -> usize {
        self.by_player().count()
    }

    /// How many won it.
    pub fn won(&self) -> usize {
        self.players() - self.gave_up().count()
    }

    /// The fewest moves of any win.
    pub fn best(&self) -> Option<usize> {
        self.attempts.iter().filter(|it| it.outcome == AttemptOutcome::Won).map(|it| it.moves).min()
    }

    /// The median of the winners' times, each up to a first win.
    pub fn seconds_to_win(&self) -> Option<f64> {
        let time = |attempts: &[ReplayedAttempt]| {
            let win = attempts.iter().position(|it| it.outcome == AttemptOutcome::Won)?;
            attempts[..=win].iter().map(|it| it.attempt.seconds).sum::<Option<f64>>()
        };
        let mut times: Vec<f64> = self.by_player().filter_map(time).collect();
        times.sort_by(f64::total_cmp);
        Some(times.get(times.len() / 2)?.midpoint(times[(times.len() - 1) / 2]))
    }

    /// The last attempt of each player who never won.
    pub fn gave_up(&self) -> impl Iterator<Item = &ReplayedAttempt> {
        let never_won =
            |all: &&[ReplayedAttempt]| all.iter().all(|it| it.outcome != AttemptOutcome::Won);
        self.by_player().filter(never_won).filter_map(<[_]>::last)
    }
}
