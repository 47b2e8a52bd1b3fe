//! The files in which clubs and servers keep their games.

use base64::Engine as _;
use glassbox_core::gomoku::record::{self, FileFormat, GameRecord};
use glassbox_core::gomoku::{Gomoku, Rule};
use glassbox_core::records::Records;
use glassbox_core::{Format, Game, open_contents};

const LINE: &str = "h8 i9 j8 i8 g6";
const RIF: &str = r#"<?xml version="1.0"?>
<database><!-- Lists come first. -->
<rules><rule id="1" name="RIF"/><rule id="2" name="Swap-5 free"/><rule id="3" name="Gomoku - Swap 2"/></rules>
<players><player id="1" name="北方" surname="选手"/><player id="2" name="South" surname="&amp; Co"/></players>
<tournaments><tournament id="1" name="冬季公开赛" year="2020" start="2020-07-09"/></tournaments>
<games>
<game id="1" tournament="1" round="3" rule="1" black="1" white="2" bresult="1" alt="g7" swap="R">
<move>h8 i9 j8 i8 g6</move><info>Time &lt; 1 min</info></game>
<game id="2" rule="2" black="2" white="1" bresult="0.5"><move>h8 h9</move></game>
<game id="3" rule="3" black="2" white="1" bresult="0"><move>a1 b2</move></game>
</games></database>
"#;
const COMPETITION: &str = "{[C5][北方参赛队][南方参赛队][后手胜][2020.07.09 14:00 比赛地点][冬季公开赛];B(H,8);W(I,9)MARK[1];B(J,8);W(I,8);B(G,6)}\n";
const PGN: &str = "[Event \"?\"]\n[Black \"北方参赛队\"]\n[White \"南方参赛队\"]\n[Date \"2020.07.09\"]\n[Result \"1-0\"]\n\n1. h8 i9 2. j8 white 3. -- i8 4. g6 1-0\n";
const SAV: &str = "15\n15\n5\n7 7\n6 8\n7 9\n7 8\n9 6\n";
const OPENINGS: &str = "0,0, 1,-1, 2,0, 1,0, -1,2\n-1,3, 0,0\n";

fn read(bytes: impl AsRef<[u8]>) -> Records {
    open_contents(bytes.as_ref(), &Default::default()).unwrap().into_records().unwrap()
}

fn moves(game: &GameRecord) -> String {
    Gomoku::write_moves(&game.tree.main_line())
}

fn headers<const N: usize>(game: &GameRecord, names: [&str; N]) -> [String; N] {
    names.map(|name| game.header(name).to_owned())
}

#[test]
fn each_format_reads_the_same_in_other_line_ends_encodings_and_letter_case() {
    let files = [
        (RIF, Format::RenjuNet),
        (COMPETITION, Format::Competition),
        (PGN, Format::PlayOk),
        (SAV, Format::Yixin),
        (OPENINGS, Format::GomocupOpenings),
    ];
    for (text, format) in files {
        let clean = read(text);
        assert_eq!((clean.format, moves(&clean.games[0]).as_str()), (format, LINE));
        let utf16: Vec<u8> =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let variants = [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.replace('\n', " \n\n").into_bytes(),
            format!("\u{feff}\n{}", text.trim_end()).into_bytes(),
            encoding_rs::GBK.encode(text).0.into_owned(),
            utf16,
        ];
        for variant in variants {
            assert_eq!(read(&variant).games, clean.games, "{}", String::from_utf8_lossy(&variant));
        }
        let facts = |records: &Records| {
            Vec::from_iter(
                records
                    .games
                    .iter()
                    .map(|it| (moves(it), it.outcome(), it.named_rule(), headers(it, ["DT"]))),
            )
        };
        for cased in [text.to_uppercase(), text.to_lowercase()] {
            assert_eq!(facts(&read(&cased)), facts(&clean), "{cased}");
        }
        let written = record::write(&clean.games, FileFormat::Sgf).unwrap().bytes;
        assert_eq!(read(written).games, clean.games);
    }
    let pos = read([5, 7 * 15 + 7, 8 * 15 + 6, 9 * 15 + 7, 8 * 15 + 7, 6 * 15 + 9]);
    assert_eq!((pos.format, moves(&pos.games[0]).as_str()), (Format::Yixin, LINE));
}

#[test]
fn renjunets_numbers_become_names_and_rules() {
    let games = read(RIF).games;
    assert_eq!(
        headers(&games[0], ["PB", "PW", "RE", "RU", "EV", "DT", "RO", "GC", "ALT"]),
        [
            "北方 选手",
            "South & Co",
            "B+",
            "RIF",
            "冬季公开赛",
            "2020-07-09",
            "3",
            "Time < 1 min",
            "g7"
        ]
    );
    let rest = games[1..].iter().map(|game| (game.named_rule(), game.header("RE")));
    assert_eq!(Vec::from_iter(rest), [(Some(Rule::Renju), "Draw"), (Some(Rule::Standard), "W+")]);
}

#[test]
fn a_format_that_names_no_rule_is_given_none() {
    for text in [COMPETITION, PGN, SAV, OPENINGS] {
        assert_eq!(read(text).games[0].named_rule(), None);
    }
    let game = &read(COMPETITION).games[0];
    assert_eq!(
        headers(game, ["PB", "RE", "DT", "PC"]),
        ["北方参赛队", "W+", "2020-07-09", "比赛地点"]
    );
}

#[test]
fn a_swap_on_playok_gives_black_and_its_result_to_the_second_seat() {
    assert_eq!(headers(&read(PGN).games[0], ["PB", "RE"]), ["北方参赛队", "B+"]);
    let swapped = &read(PGN.replace("white 3. -- i8 4. g6", "black 3. i8 g6")).games[0];
    assert_eq!(
        (moves(swapped).as_str(), headers(swapped, ["PB", "RE"])),
        (LINE, ["南方参赛队", "W+"].map(String::from))
    );
    let link = format!(
        "https://www.playok.com/p/?g=gm.{}#5",
        base64::prelude::BASE64_STANDARD.encode(PGN)
    );
    assert_eq!(read(link).games, read(PGN).games);
}

#[test]
fn a_game_that_cannot_be_read_costs_only_itself() {
    let files = [
        RIF.replace("h8 h9", "h8 zz"),
        RIF.replace("h8 h9</move></game>", "h8 h9</mo"),
        RIF.replace("h8 h9", ""),
        RIF.replace(r#"bresult="0.5">"#, r#"bresult="0.5>"#),
        [COMPETITION, &COMPETITION.replace("W(I,9)", "B(I,9)"), COMPETITION].concat(),
        [PGN, &PGN.replace("i9", "Nf3"), PGN].concat(),
        [PGN, PGN.split("\n\n").next().unwrap(), "\n", PGN].concat(),
        OPENINGS.replace("\n-1,3", "\n1,2, 3\n-1,3"),
    ];
    for text in files {
        let Records { games, warnings, .. } = read(&text);
        assert_eq!(
            (games.len(), warnings[0].code(), warnings[0].level()),
            (2, "dropped-game", Some(2)),
            "{text}"
        );
    }
    let cut = read(&RIF[..RIF.find("a1 b2").unwrap() + 2]);
    assert_eq!((cut.games.len(), cut.warnings[0].line()), (2, Some(10)));
}

#[test]
fn what_only_resembles_a_record_is_not_taken_for_one() {
    let open = |text: &str| glassbox_core::open(text.as_bytes(), &Default::default());
    assert_eq!(open("\nh8i9j7k6\r\n").unwrap().format, Format::MoveString);
    assert_eq!(open("1,2,5\n2,3,4\nstart 1\n").unwrap().format, Format::Graph);
    assert_eq!(open(&SAV.replace("\n5\n", "\n6\n")).unwrap_err().code(), "wrong-move-count");
    assert_eq!(read("9,9, 0,0\n0,0, 1,1").games[1].board.size, 20);
}
