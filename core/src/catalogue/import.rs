//! Opening any file that Glassbox knows. The format is told from the content, not the name.

use std::ops::ControlFlow;

use super::pack::read_share_lines;
use super::records::{self, Records};
use crate::game::Imported;
use crate::gomoku::record::{self, EachGame, GameRecord, Reading};
use crate::gomoku::{Gomoku, Rule};
use crate::syntax::text;
use crate::{Board, Fault, Level, Pack, garden, graph, limits, tilt, triples};

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A `.glassbox` pack.
    Pack,
    /// One or more share lines.
    ShareLine,
    /// Gomoku games in the Smart Game Format.
    Sgf,
    /// A Piskvork game.
    Psq,
    /// A RenLib library.
    RenLib,
    /// Gomoku moves such as `h8i9j10`.
    MoveString,
    /// RenjuNet's database of games.
    RenjuNet,
    /// Records of China's computer games competitions.
    Competition,
    /// PlayOK's games, in PGN.
    PlayOk,
    /// Yixin-Board's `.sav` or `.pos`.
    Yixin,
    /// A list of Gomocup's openings.
    GomocupOpenings,
    /// Game IDs of the puzzle Net.
    NetId,
    /// The browser Garden's array.
    BrowserGarden,
    /// The browser Tilt's objects.
    BrowserTilt,
    /// A PNG, JPEG, GIF, BMP or WebP, as a Tilt board.
    Picture,
    /// A map from 羊了个羊.
    SheepMap,
    /// A collection of Renju puzzles in JSON.
    RenjuPuzzles,
    /// A graph as a list of edges, or a grid as rows of text.
    Graph,
}

/// Answers to questions that a file can leave open.
#[derive(Clone, Debug, Default)]
pub struct OpenOptions {
    /// The width of a browser Garden that is not square.
    pub width: Option<usize>,
    /// The rule of every Gomoku level, in place of the one that the file names or implies.
    pub rule: Option<Rule>,
    /// Cells along the longer side of a picture, from 1 to 128, in place of its own grid.
    pub picture_size: Option<usize>,
    /// The most colours to give a picture, from 1 to 4.
    pub picture_colours: Option<u8>,
    /// The frame of an animation or a sprite strip, from 1. For a strip, 0 is the whole picture.
    pub picture_frame: Option<usize>,
    /// Whether a graph or a grid that names no start is read all the same, so that the user can be asked.
    pub may_lack_start: bool,
}

/// What a file held.
#[derive(Clone, Debug)]
pub struct Opened {
    /// Its levels, which may be drafts.
    pub pack: Pack,
    /// What kind of file it was.
    pub format: Format,
    /// What had to be dropped or assumed.
    pub warnings: Vec<Fault>,
}

impl Opened {
    pub(crate) fn new(pack: Pack, format: Format) -> Self {
        Self { pack, format, warnings: Vec::new() }
    }

    fn of_graph(board: graph::Board) -> Self {
        Self::new(Pack::of(vec![Level::new(board)]), Format::Graph)
    }

    /// What one game's reader made of a file, if it is in that reader's `format`.
    fn imported<Own: Into<Board>>(
        format: Format,
        read: Option<Result<Imported<Own>, Fault>>,
    ) -> Option<Result<Self, Fault>> {
        Some(read?.map(|Imported { title, boards, warnings }| {
            let pack = Pack { title, ..Pack::of(boards.into_iter().map(Level::from).collect()) };
            Self { pack, format, warnings }
        }))
    }

    /// Gives `rule` to the Gomoku levels that are `wanted`.
    fn set_rule(&mut self, rule: Rule, wanted: fn(&Level) -> bool) -> Result<(), Fault> {
        for (level, number) in self.pack.levels.iter_mut().zip(1..).filter(|it| wanted(it.0)) {
            let cuts = records::set_rule(level, rule).map_err(|fault| fault.in_level(number))?;
            self.warnings.extend(cuts.into_iter().map(|cut| cut.in_level(number)));
        }
        Ok(())
    }
}

fn is_gomoku(level: &Level) -> bool {
    Gomoku::board_in(&level.board).is_some()
}

fn lacks_rule(level: &Level) -> bool {
    Gomoku::board_in(&level.board).is_some_and(|board| board.named_rule().is_none())
}

/// What a file held, with Gomoku records still as trees: a large library fits in no pack.
#[derive(Clone, Debug)]
pub enum Contents {
    /// Levels of any game.
    Levels(Opened),
    /// Games and libraries, in any format of records.
    Records(Records),
}

impl Contents {
    /// Whether some Gomoku game in it names no rule.
    pub fn lacks_rule(&self) -> bool {
        match self {
            Self::Levels(opened) => opened.pack.levels.iter().any(lacks_rule),
            Self::Records(records) => records.games.iter().any(|game| game.is_rule_unknown),
        }
    }

    /// Gives `rule` to the Gomoku games that name none.
    pub fn name_rule(&mut self, rule: Rule) -> Result<(), Fault> {
        match self {
            Self::Levels(opened) => opened.set_rule(rule, lacks_rule),
            Self::Records(records) => records.name_rule(rule),
        }
    }

    /// Whether it is a bare move string, which has no way to name a rule.
    pub fn is_move_string(&self) -> bool {
        matches!(self, Self::Records(records) if records.format == Format::MoveString)
    }

    /// The contents as a pack, if they fit in one.
    pub fn into_opened(self) -> Result<Opened, Fault> {
        match self {
            Self::Levels(opened) => Ok(opened),
            Self::Records(records) => records.into_opened(),
        }
    }

    /// The Gomoku in the contents, if there is any.
    pub fn into_records(self) -> Result<Records, Fault> {
        match self {
            Self::Levels(opened) => Records::from_opened(opened),
            Self::Records(records) => Ok(records),
        }
    }
}

/// Reads one format. Each gives `None` if the input is not in its format.
enum Reader<Input: ?Sized> {
    Levels(fn(&Input, &OpenOptions) -> Option<Result<Opened, Fault>>),
    Records(Format, fn(&Input, Option<Rule>, EachGame<'_>) -> Reading),
}

impl<Input: ?Sized> Reader<Input> {
    /// The games of a record go to `each`, and not into the contents.
    fn read(
        &self,
        input: &Input,
        options: &OpenOptions,
        each: EachGame<'_>,
    ) -> Option<Result<Contents, Fault>> {
        Some(match *self {
            Self::Records(format, read) => read(input, options.rule, each)?
                .map(|warnings| Contents::Records(Records { games: Vec::new(), format, warnings })),
            Self::Levels(read) => read(input, options)?.and_then(|mut opened| {
                options.rule.map_or(Ok(()), |rule| opened.set_rule(rule, is_gomoku))?;
                Ok(Contents::Levels(opened))
            }),
        })
    }

    fn most_bytes(&self) -> usize {
        match self {
            Self::Levels(_) => limits::FILE_BYTES,
            Self::Records(..) => limits::RECORD_FILE_BYTES,
        }
    }
}

/// Tried in order, before the bytes are taken for text.
const BINARY_READERS: &[Reader<[u8]>] = &[
    Reader::Records(Format::RenLib, record::read_renlib),
    Reader::Records(Format::Yixin, record::read_yixin_pos),
    // Pictures are for the editor, and their decoders would be in every published page.
    #[cfg(not(target_family = "wasm"))]
    Reader::Levels(read_picture),
];

/// Tried in order. Records with headers and packs come first, since their names and comments can hold anything.
const TEXT_READERS: &[Reader<str>] = &[
    Reader::Records(Format::Sgf, record::read_sgf),
    Reader::Records(Format::Psq, record::read_psq),
    // A database is for the club, which a browser does not have.
    #[cfg(not(target_family = "wasm"))]
    Reader::Records(Format::RenjuNet, record::read_renjunet),
    Reader::Records(Format::Competition, record::read_competition),
    Reader::Records(Format::PlayOk, record::read_playok),
    Reader::Levels(read_pack),
    Reader::Levels(refuse_reports),
    Reader::Levels(|text, _| Opened::imported(Format::RenjuPuzzles, record::read_puzzles(text))),
    Reader::Levels(|text, _| Opened::imported(Format::SheepMap, triples::read_sheep_map(text))),
    Reader::Levels(|text, _| Opened::imported(Format::BrowserTilt, tilt::read_browser(text))),
    Reader::Records(Format::Sgf, record::read_sgf_in_prose),
    Reader::Levels(read_shared),
    Reader::Levels(|text, _| Opened::imported(Format::NetId, garden::read_net_ids(text))),
    Reader::Levels(|text, options| {
        Opened::imported(Format::BrowserGarden, garden::read_browser_garden(text, options.width))
    }),
    Reader::Levels(|text, options| {
        Some(graph::read_if_certain(text, options.may_lack_start)?.map(Opened::of_graph))
    }),
    Reader::Records(Format::Yixin, record::read_yixin_sav),
    Reader::Records(Format::GomocupOpenings, record::read_offsets),
    Reader::Records(Format::MoveString, record::read_move_string),
    Reader::Levels(|text, options| {
        Some(graph::read_if_likely(text, options.may_lack_start)?.map(Opened::of_graph))
    }),
];

/// Reads a pack, share lines or any format that Glassbox imports.
///
/// A bare move string is freestyle. Any other Gomoku record that names no rule cannot be played
/// or solved until it has one: see [`OpenOptions::rule`].
pub fn open(bytes: &[u8], options: &OpenOptions) -> Result<Opened, Fault> {
    let mut contents = open_contents(bytes, options)?;
    if contents.is_move_string() {
        contents.name_rule(Rule::Freestyle)?;
    }
    contents.into_opened()
}

/// As [`open`], but leaves Gomoku records as trees, and a move string without a rule.
pub fn open_contents(bytes: &[u8], options: &OpenOptions) -> Result<Contents, Fault> {
    let mut games = Vec::new();
    let contents = read_any(bytes, options, &mut |game| {
        games.push(game);
        ControlFlow::Continue(())
    })?;
    Ok(match contents {
        Contents::Records(records) => Contents::Records(Records { games, ..records }),
        levels => levels,
    })
}

/// Hands the Gomoku games of a file of any kind to `each`, one at a time, and gives the warnings.
///
/// A collection of records is never in memory as a whole. So an error can come after some games have.
pub fn read_each(
    bytes: &[u8],
    options: &OpenOptions,
    mut each: impl FnMut(GameRecord) -> ControlFlow<()>,
) -> Result<Vec<Fault>, Fault> {
    let Records { games, warnings, .. } = read_any(bytes, options, &mut each)?.into_records()?;
    let _ = games.into_iter().try_for_each(each);
    Ok(warnings)
}

/// Whether a file is a collection of more than `count` games. It reads no further than that.
pub fn has_more_games_than(count: usize, bytes: &[u8]) -> bool {
    // A library is one game with few headers, and would be read whole for nothing.
    const HEADERS: [&[u8]; 6] = [b"GM[", b"SZ[", b"PB[", b"<ga", b"[Bl", b"[C5"];
    let mut headers =
        bytes.windows(3).filter(|it| HEADERS.iter().any(|header| header.eq_ignore_ascii_case(it)));
    if headers.nth(count).is_none() {
        return false;
    }
    let mut seen = 0;
    let each = &mut |_| {
        seen += 1;
        if seen > count { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    read_any(bytes, &OpenOptions::default(), each).is_ok() && seen > count
}

fn read_any(bytes: &[u8], options: &OpenOptions, each: EachGame<'_>) -> Result<Contents, Fault> {
    limits::check_record_bytes(bytes.len())?;
    let mut readers = BINARY_READERS.iter().filter(|reader| bytes.len() <= reader.most_bytes());
    if let Some(contents) = readers.find_map(|reader| reader.read(bytes, options, each)) {
        return contents;
    }
    let text = text::decode_declared(bytes, record::sgf_charset(bytes));
    let text = text::without_fence(&text);
    let mut readers = TEXT_READERS.iter().filter(|reader| bytes.len() <= reader.most_bytes());
    match readers.find_map(|reader| reader.read(text, options, each)) {
        Some(contents) => contents,
        None if bytes.len() > limits::FILE_BYTES => Err(limits::file_too_large()),
        None => Err(unknown_format(text)),
    }
}

fn unknown_format(text: &str) -> Fault {
    if text.trim().is_empty() {
        fault!("empty-file", "it is empty")
    } else if text.trim_start().starts_with(['{', '[']) {
        fault!(
            "unknown-json",
            "it looks like JSON, but is no pack (“levels”), puzzle collection (“puzzles”), map (“levelData”) or browser level"
        )
    } else if text.contains('\0') {
        fault!(
            "unknown-binary",
            "it is in no format that Glassbox reads; if it is UTF-16 text, it lacks its byte-order mark, so save it as UTF-8"
        )
    } else {
        fault!("unknown-format", "it is not a level pack, nor any other format that Glassbox reads")
    }
}

#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "see `BINARY_READERS`"))]
fn read_picture(bytes: &[u8], options: &OpenOptions) -> Option<Result<Opened, Fault>> {
    let usual = tilt::PictureOptions::default();
    let colours = options.picture_colours.unwrap_or(usual.colours);
    let chosen = tilt::PictureOptions { size: options.picture_size, colours, ..usual };
    Opened::imported(Format::Picture, tilt::read_picture(bytes, options.picture_frame, chosen))
}

fn read_pack(text: &str, _: &OpenOptions) -> Option<Result<Opened, Fault>> {
    let has = |word| text::contains_word(text, word);
    // A pack with something before it is still claimed, so that the message is about that.
    let is_pack = if text.trim_start().starts_with('{') {
        has("\"glassbox\"") || has("\"game\"")
    } else {
        text.contains("\"glassbox\"") && has("\"levels\"")
    };
    is_pack.then(|| Pack::read(text).map(|pack| Opened::new(pack, Format::Pack)))
}

fn read_shared(text: &str, _: &OpenOptions) -> Option<Result<Opened, Fault>> {
    Some(read_share_lines(text)?.map(|pack| Opened::new(pack, Format::ShareLine)))
}

fn refuse_reports(text: &str, _: &OpenOptions) -> Option<Result<Opened, Fault>> {
    super::sharing::holds_reports(text).then(|| {
        Err(fault!(
            "is-report",
            "it is a player's report, which is read by the editor or by glassbox-cli reports"
        ))
    })
}
