//! SGF's syntax.

use std::borrow::Cow;

use super::{NAME_LETTERS, starts_a_game};
use crate::Fault;
use crate::fault::excerpt;
use crate::gomoku::record::plain_text;

pub(super) enum Token<'a> {
    /// A variation starts.
    Open,
    /// A variation ends.
    Close,
    /// A node starts. Some files leave these out between their moves.
    Node,
    /// A name in capitals and one of its values, still escaped.
    Property(Cow<'a, str>, &'a str),
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    offset: usize,
    /// The line that `offset` is on, from 1.
    line: u32,
    /// Brackets that are open, the game's own included.
    depth: usize,
    /// The property that a value would belong to.
    name: Option<Cow<'a, str>>,
    /// The line on which a move was first seen outside any game.
    stray: Option<u32>,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line: 1, depth: 0, name: None, stray: None }
    }

    pub(super) fn depth(&self) -> usize {
        self.depth
    }

    pub(super) fn line(&self) -> u32 {
        self.line
    }

    /// `fault`, on the line that is being read.
    pub(super) fn place(&self, fault: Fault) -> Fault {
        fault.on_line(self.line as usize)
    }

    /// Goes past any prose and the next game's opening bracket. False if there is no game left.
    pub(super) fn skip_to_game(&mut self) -> bool {
        let bytes = self.text.as_bytes();
        for offset in self.offset..bytes.len() {
            match bytes[offset..] {
                [b'(', ..] if starts_a_game(&bytes[offset..]) => {
                    (self.offset, self.depth) = (offset + 1, 1);
                    return true;
                }
                [b'B' | b'W' | b'b' | b'w', b'[', ..] => {
                    self.stray = self.stray.or(Some(self.line))
                }
                [b'\n', ..] => self.line += 1,
                _ => {}
            }
        }
        false
    }

    /// Refuses moves outside a game: one bracket too many would otherwise lose them silently.
    pub(super) fn finish(self) -> Result<(), Fault> {
        let Some(line) = self.stray else { return Ok(()) };
        let fault = fault!("sgf-stray-move", "a move stands outside the brackets of any game");
        Err(fault.on_line(line as usize))
    }

    /// The next token of this game, or `None` at its end.
    pub(super) fn next(&mut self) -> Result<Option<Token<'a>>, Fault> {
        loop {
            let rest = &self.text[self.offset..];
            let Some(first) = rest.chars().next() else {
                return Err(
                    self.place(fault!("sgf-open-game", "the file ends before a closing “)”"))
                );
            };
            match first {
                '(' | ')' => {
                    self.offset += 1;
                    self.name = None;
                    self.depth = if first == '(' { self.depth + 1 } else { self.depth - 1 };
                    let token = if first == '(' { Token::Open } else { Token::Close };
                    return Ok((self.depth > 0).then_some(token));
                }
                '[' => {
                    let name = self.name.clone().ok_or_else(|| self.unexpected(rest))?;
                    return Ok(Some(Token::Property(name, self.value()?)));
                }
                'A'..='Z' | 'a'..='z' => {
                    let length = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
                    if length > NAME_LETTERS || !rest[length..].trim_start().starts_with('[') {
                        return Err(self.unexpected(rest));
                    }
                    self.name = Some(in_capitals(&rest[..length]));
                    self.offset += length;
                }
                ';' => {
                    self.offset += 1;
                    self.name = None;
                    return Ok(Some(Token::Node));
                }
                _ if first.is_whitespace() || first == ',' => {
                    self.offset += first.len_utf8();
                    self.line += u32::from(first == '\n');
                }
                _ => return Err(self.unexpected(rest)),
            }
        }
    }

    fn value(&mut self) -> Result<&'a str, Fault> {
        let inside = &self.text[self.offset + 1..];
        let mut escaped = false;
        let length = inside.bytes().position(|byte| {
            let ends = !escaped && byte == b']';
            escaped = !escaped && byte == b'\\';
            ends
        });
        let unclosed = || self.place(fault!("sgf-open-value", "a “[” has no closing “]”"));
        let length = length.ok_or_else(unclosed)?;
        self.offset += length + 2;
        self.line += inside.bytes().take(length).filter(|&byte| byte == b'\n').count() as u32;
        Ok(&inside[..length])
    }

    fn unexpected(&self, rest: &str) -> Fault {
        self.place(fault!("sgf-syntax", "“{found}” is not SGF", found = excerpt(rest).trim_end()))
    }
}

/// Old files spell names out, as in `AddBlack`, and only the capitals count. Others use any case.
fn in_capitals(name: &str) -> Cow<'_, str> {
    if !name.bytes().any(|byte| byte.is_ascii_lowercase()) {
        Cow::Borrowed(name)
    } else if name.len() > 2 && name.bytes().any(|byte| byte.is_ascii_uppercase()) {
        Cow::Owned(name.chars().filter(char::is_ascii_uppercase).collect())
    } else {
        Cow::Owned(name.to_ascii_uppercase())
    }
}

/// The text that a value stands for. An escaped line break is no break at all.
pub(super) fn unescape(value: &str) -> Cow<'_, str> {
    let value = plain_text(value);
    if !value.contains('\\') {
        return value;
    }
    let (mut text, mut characters) = (String::new(), value.chars());
    while let Some(character) = characters.next() {
        match character {
            '\\' => text.extend(characters.next().filter(|&escaped| escaped != '\n')),
            other => text.push(other),
        }
    }
    text.into()
}
