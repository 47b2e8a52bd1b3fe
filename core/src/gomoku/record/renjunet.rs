//! RenjuNet's database, `.rif`: XML lists of rules, players and tournaments, and games that name them by number.

use std::collections::HashMap;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::check_game_count;
use super::collection::{EachGame, Reading};
use super::game::GameRecord;
use super::game_list::{game_of, hand_over, split_date};
use super::rule_names::rule_named;
use crate::gomoku::{Gomoku, Rule};
use crate::syntax::text::{contains_word, line_at};
use crate::{Fault, Game};

const SIZE: u8 = 15;

/// An element's attributes, and the texts of a game's children, by their names in lower case.
#[derive(Default)]
struct Fields(Vec<(String, String)>);

impl Fields {
    fn of(element: &BytesStart<'_>) -> Self {
        let mut attributes = element.attributes();
        let fields = attributes.with_checks(false).flatten().map(|it| {
            let value = it.normalized_value(XmlVersion::Implicit1_0);
            let value = value.unwrap_or_else(|_| String::from_utf8_lossy(&it.value));
            (String::from_utf8_lossy(it.key.as_ref()).to_lowercase(), value.into_owned())
        });
        Self(fields.collect())
    }

    fn get(&self, name: &str) -> &str {
        self.0.iter().find(|field| field.0 == name).map_or("", |field| field.1.trim())
    }
}

/// Each game as a piece of the text. They are parsed apart, so that a damaged one spoils no other.
fn games(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_game = |&at: &usize| {
        let name = text.as_bytes().get(at + 1..at + 6).unwrap_or_default();
        name.split_last().is_some_and(|(end, name)| {
            name.eq_ignore_ascii_case(b"game") && (end.is_ascii_whitespace() || *end == b'>')
        })
    };
    let mut starts = text.match_indices('<').map(|(at, _)| at).filter(is_game).peekable();
    std::iter::from_fn(move || {
        let start = starts.next()?;
        Some((start, &text[start..starts.peek().copied().unwrap_or(text.len())]))
    })
}

fn reader_of(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
        (false, true, true);
    reader
}

/// The rules, players and tournaments, by their element's name and their id.
struct Lists(HashMap<(&'static str, String), Fields>);

impl Lists {
    fn read(text: &str) -> Self {
        let (mut reader, mut lists) = (reader_of(text), HashMap::new());
        while let Some(event) = reader.read_event().ok().filter(|event| *event != Event::Eof) {
            let (Event::Start(element) | Event::Empty(element)) = event else { continue };
            let is_named =
                |name: &&str| element.name().as_ref().eq_ignore_ascii_case(name.as_bytes());
            if let Some(list) = ["rule", "player", "tournament"].into_iter().find(is_named) {
                let fields = Fields::of(&element);
                lists.insert((list, fields.get("id").to_owned()), fields);
            }
        }
        Self(lists)
    }

    fn get(&self, list: &'static str, id: &str, field: &str) -> &str {
        self.0.get(&(list, id.to_owned())).map_or("", |fields| fields.get(field))
    }
}

/// A game's attributes with its `move` and `info`, unless it is damaged or cut short.
fn read_fields(text: &str) -> Option<Fields> {
    let mut reader = reader_of(text);
    let mut fields = match reader.read_event().ok()? {
        Event::Start(game) => Fields::of(&game),
        Event::Empty(game) => return Some(Fields::of(&game)),
        _ => return None,
    };
    let mut content = String::new();
    loop {
        match reader.read_event().ok()? {
            Event::Text(text) => content += &text.decode().ok()?,
            Event::CData(text) => content += &text.decode().ok()?,
            Event::GeneralRef(name) => {
                let written = format!("&{};", name.decode().ok()?);
                content +=
                    &quick_xml::escape::unescape(&written).unwrap_or(written.as_str().into());
            }
            Event::End(end) => match String::from_utf8_lossy(end.name().as_ref()).to_lowercase() {
                name if name == "game" => return Some(fields),
                name => fields.0.push((name, std::mem::take(&mut content))),
            },
            Event::Eof => return None,
            _ => {}
        }
    }
}

/// RenjuNet's rules are Renju's, but for those called Gomoku, which ask for exactly five.
fn rule_of(name: &str) -> Option<Rule> {
    let rule = if contains_word(name, "gomoku") { Rule::Standard } else { Rule::Renju };
    (!name.is_empty()).then_some(rule)
}

fn read_game(text: &str, lists: &Lists, chosen_rule: Option<Rule>) -> Result<GameRecord, Fault> {
    let game = read_fields(text)
        .ok_or_else(|| fault!("game-damaged", "the game is damaged or cut short"))?;
    let [black, white] = ["black", "white"].map(|side| {
        ["name", "surname"].map(|field| lists.get("player", game.get(side), field)).join(" ")
    });
    let of_tournament = |field| lists.get("tournament", game.get("tournament"), field);
    let dates = ["start", "year"].map(|field| split_date(of_tournament(field)).0);
    let result = match game.get("bresult").parse::<f32>() {
        Ok(1.0) => "B+",
        Ok(0.5) => "Draw",
        Ok(0.0) => "W+",
        _ => "",
    };
    let name = lists.get("rule", game.get("rule"), "name");
    let rule = chosen_rule.or(rule_of(name));
    // A name such as “Swap-5 free” would be read back as another rule.
    let rule_header = match rule {
        Some(rule) if !name.is_empty() && rule_named(name).ok().flatten() != Some(rule) => {
            format!("{} ({name})", rule.name())
        }
        _ => name.to_owned(),
    };
    let headers = [
        ("PB", black.as_str()),
        ("PW", &white),
        ("RE", result),
        ("RU", &rule_header),
        ("EV", of_tournament("name")),
        ("DT", dates.iter().find(|date| !date.is_empty()).map_or("", String::as_str)),
        ("RO", game.get("round")),
        ("GC", game.get("info")),
        ("ALT", game.get("alt")),
        ("SWAP", game.get("swap")),
    ];
    let moves = Gomoku::split_moves(game.get("move")).into_iter().map(str::parse);
    let mut record = game_of(SIZE, rule, moves, &headers)?;
    record.tidy_rule_header();
    Ok(record)
}

pub(crate) fn read(text: &str, rule: Option<Rule>, each: EachGame<'_>) -> Reading {
    let is_database = text.trim_start().starts_with('<') && contains_word(text, "bresult");
    let (first, _) = is_database.then(|| games(text).next())??;
    let count = games(text).count();
    Some(check_game_count(count).and_then(|()| {
        let (lists, mut line, mut counted) = (Lists::read(&text[..first]), 1, 0);
        let records = games(text).map(|(at, game)| {
            line += line_at(&text[counted..], at - counted) - 1;
            counted = at;
            read_game(game, &lists, rule).map_err(|fault| fault.on_line(line))
        });
        hand_over(count, records, each)
    }))
}
