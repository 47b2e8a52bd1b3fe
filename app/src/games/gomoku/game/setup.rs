//! Who plays a game and under what terms.

use glassbox_core::Fault;
use glassbox_core::gomoku::opening::OpeningRule;
use glassbox_core::gomoku::play::coach::Ladder;
use glassbox_core::gomoku::play::{Clock, Series};
use glassbox_core::gomoku::{Engine, Move};
use serde::{Deserialize, Serialize};

use crate::games::gomoku::engines;
use crate::games::gomoku::stored_board::StoredBoard;
use crate::platform::i18n;
use crate::platform::random::fresh_seed;
use crate::platform::storage::Settings;
use crate::ui::sprites::Sprite;

/// The names in the settings of the setup that was chosen last, and of the player's [`Ladder`].
pub(super) const LAST_SETUP: &str = "gomoku/computer";
const LADDER: &str = "gomoku/ladder";

fn ladder(settings: &Settings) -> Ladder {
    settings.game_option(LADDER).unwrap_or_default()
}

/// The face and the name of the opponent who suits the player.
pub(in crate::games::gomoku) fn next_opponent(settings: &Settings) -> (Sprite, String) {
    let strength = ladder(settings).strength();
    (Sprite::opponent(strength), Participant::Computer(strength).name())
}

/// Whether a game's result moves the player on the [`Ladder`].
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum LadderGame {
    #[default]
    No,
    Open,
    /// It has done so, and an undo does not let it count again.
    Counted,
}

/// One of a game's two players.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Participant {
    /// With a name, which may be empty.
    Person(String),
    /// With a strength.
    Computer(u8),
    /// With the command that starts it.
    Program(String),
}

impl Participant {
    pub(super) fn is_person(&self) -> bool {
        matches!(self, Self::Person(_))
    }

    pub(super) fn machines(settings: &Settings) -> Vec<Self> {
        let programs = engines::commands(settings).into_iter().map(Self::Program);
        Engine::STRENGTHS.map(Self::Computer).chain(programs).collect()
    }

    pub(super) fn name(&self) -> String {
        match self {
            Self::Person(name) => name.trim().to_owned(),
            Self::Computer(strength) => {
                let (least, most) = Engine::STRENGTHS.into_inner();
                i18n::get(&format!("opponent-{}", strength.clamp(&least, &most)))
            }
            Self::Program(command) => engines::program_name(command),
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct GameSetup {
    pub(super) players: [Participant; 2],
    /// Whether the second player holds Black at the start.
    pub(super) second_opens: bool,
    pub(super) board: StoredBoard,
    pub(super) opening: String,
    /// For each player. With 0 there is no clock.
    pub(super) minutes: u32,
    /// Seconds gained with each turn.
    pub(super) increment: u32,
    #[serde(default)]
    pub(super) ladder: LadderGame,
}

impl GameSetup {
    /// A game with no opening rule and no clock.
    pub(super) fn plain(players: [Participant; 2], board: StoredBoard) -> Self {
        let opening = OpeningRule::Free.name().to_owned();
        Self {
            players,
            second_opens: false,
            board,
            opening,
            minutes: 0,
            increment: 0,
            ladder: LadderGame::No,
        }
    }

    /// A plain game against the opponent who suits the player.
    pub(super) fn matched(settings: &Settings) -> Self {
        let players = [
            Participant::Person(String::new()),
            Participant::Computer(ladder(settings).strength()),
        ];
        Self { ladder: LadderGame::Open, ..Self::plain(players, StoredBoard::default()) }
    }

    pub(super) fn count_result(&mut self, won: bool, settings: &mut Settings) {
        if self.ladder == LadderGame::Open {
            self.ladder = LadderGame::Counted;
            settings.set_game_option(LADDER, &ladder(settings).after(won));
        }
    }

    /// The setup that was chosen last, with the player who opens first.
    pub(super) fn last(settings: &Settings) -> Self {
        let matched = Self { ladder: LadderGame::No, ..Self::matched(settings) };
        let mut setup = settings.game_option(LAST_SETUP).unwrap_or_else(|| matched.clone());
        if std::mem::take(&mut setup.second_opens) {
            setup.players.reverse();
        }
        let machines = Participant::machines(settings);
        for player in
            setup.players.iter_mut().filter(|it| !it.is_person() && !machines.contains(it))
        {
            player.clone_from(&matched.players[1]);
        }
        setup
    }

    pub(super) fn opening(&self) -> OpeningRule {
        OpeningRule::ALL.into_iter().find(|rule| rule.name() == self.opening).unwrap_or_default()
    }

    pub(super) fn clock(&self) -> Option<Clock> {
        Clock::new(self.minutes, self.increment)
    }

    /// A first game under these terms, in which the `dealt` moves are already played.
    pub(super) fn start(&self, dealt: &[Move]) -> Result<Series, Fault> {
        let series = Series::new(&self.board.board(), self.opening(), dealt, fresh_seed())?;
        Ok(Series { second_opens: self.second_opens, clock: self.clock(), ..series })
    }

    /// The name of player 0 or 1.
    pub(super) fn name(&self, index: usize) -> String {
        match self.players[index].name() {
            name if !name.is_empty() => name,
            _ if !self.players[1 - index].is_person() => tr!("gomoku-you"),
            _ => tr!("gomoku-player", number = index + 1),
        }
    }
}

pub(super) fn opening_text(rule: OpeningRule, suffix: &str) -> String {
    i18n::get(&format!("gomoku-opening-{}{suffix}", rule.name().to_lowercase()))
}
