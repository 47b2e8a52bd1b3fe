//! Choosing games by player, colour, result, rule, opening and date.

use crate::Status;
use crate::gomoku::opening::NamedOpening;
use crate::gomoku::{Rule, Stone};

/// A result, for the player that a filter names, or for Black if it names nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its result")]
pub enum Score {
    Won,
    Drawn,
    Lost,
}

/// What games must have. Whatever is empty asks for nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameFilter {
    /// Whole words of a name, in any order and letter case.
    pub player: String,
    /// The player's colour.
    pub colour: Option<Stone>,
    /// The result.
    pub score: Option<Score>,
    /// What wins.
    pub rule: Option<Rule>,
    /// The first three stones, turned any way.
    pub opening: Option<NamedOpening>,
    /// The first and the last year, month or day, such as `2019` or `2019-08`.
    pub dates: [String; 2],
}

/// What a filter asks of a game, but for its opening.
#[derive(Clone, Copy, Debug)]
pub struct GameFacts<'a> {
    /// Black's name and White's.
    pub players: [&'a str; 2],
    /// The result.
    pub result: Status,
    /// The rule, if it is known.
    pub rule: Option<Rule>,
    /// As the record has it.
    pub date: &'a str,
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// As many of the year, the month and the day as `text` starts with.
fn date_parts(text: &str) -> Vec<u32> {
    let numbers =
        text.trim().split(|c: char| !c.is_ascii_digit()).map_while(|part| part.parse().ok());
    let in_range =
        numbers.zip([1000..=9999, 1..=12, 1..=31]).take_while(|(part, range)| range.contains(part));
    in_range.map(|(part, _)| part).collect()
}

impl GameFilter {
    /// Whether it lets every game through.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether each date is empty, or is all a year, a month or a day.
    pub fn has_valid_dates(&self) -> bool {
        let numbers = |text: &str| {
            text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).count()
        };
        self.dates
            .iter()
            .all(|text| text.trim().is_empty() || date_parts(text).len() == numbers(text).max(1))
    }

    /// Whether a game passes. Its `opening` is slow to find, and is asked for last.
    pub fn accepts(
        &self,
        game: &GameFacts<'_>,
        opening: impl FnOnce() -> Option<NamedOpening>,
    ) -> bool {
        self.rule.is_none_or(|rule| game.rule == Some(rule))
            && self.accepts_players(game)
            && self.accepts_date(game.date)
            && (self.opening.is_none() || self.opening == opening())
    }

    fn accepts_players(&self, game: &GameFacts<'_>) -> bool {
        let score_of = |side| match (game.result, side) {
            (Status::Black, Stone::Black) | (Status::White, Stone::White) => Some(Score::Won),
            (Status::Black | Status::White, _) => Some(Score::Lost),
            (result, _) => (result == Status::Draw).then_some(Score::Drawn),
        };
        let has_score = |side| self.score.is_none() || self.score == score_of(side);
        if self.player.trim().is_empty() {
            return has_score(Stone::Black);
        }
        let wanted = self.player.to_lowercase();
        let is_player = |side: Stone| {
            let name = game.players[side as usize].to_lowercase();
            words(&wanted).all(|word| words(&name).any(|part| part == word))
        };
        let mut sides = [Stone::Black, Stone::White]
            .into_iter()
            .filter(|&side| self.colour.is_none_or(|it| it == side));
        sides.any(|side| has_score(side) && is_player(side))
    }

    /// A game of which only the year is known passes for any day of that year.
    fn accepts_date(&self, date: &str) -> bool {
        let [first, last] = self.dates.each_ref().map(|text| date_parts(text));
        if first.is_empty() && last.is_empty() {
            return true;
        }
        let date = date_parts(date);
        let compared = |end: &[u32]| date.iter().take(end.len()).cmp(end.iter().take(date.len()));
        !date.is_empty() && compared(&first).is_ge() && compared(&last).is_le()
    }
}
