//! SGF's syntax. Semicolons carry nothing that matters here, so files that omit them read the same.

use std::borrow::Cow;

use super::starts_a_game;
use crate::Fault;
use crate::fault::excerpt;
use crate::gomoku::record::plain_text;

pub(super) enum Token<'a> {
    /// A variation starts.
    Open,
    /// A variation ends.
    Close,
    /// A name in capitals and one of its values, still escaped.
    Property(Cow<'a, str>, &'a str),
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    offset: usize,
    /// Brackets that are open, the game's own included.
    depth: usize,
    /// The property that a value would belong to.
    name: Option<Cow<'a, str>>,
    /// Where a move or a bracket was first seen outside any game.
    stray: Option<usize>,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, offset: 0, depth: 0, name: None, stray: None }
    }

    pub(super) fn depth(&self) -> usize {
        self.depth
    }

    pub(super) fn offset(&self) -> usize {
        self.offset
    }

    pub(super) fn line_at(&self, offset: usize) -> usize {
        self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
    }

    /// `fault`, on the line that is being read.
    pub(super) fn place(&self, fault: Fault) -> Fault {
        fault.on_line(self.line_at(self.offset))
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
                [b'B' | b'W' | b'b' | b'w', b'[', ..] => self.stray = self.stray.or(Some(offset)),
                _ => {}
            }
        }
        false
    }

    /// Refuses moves outside a game: one bracket too many would otherwise lose them silently.
    pub(super) fn finish(mut self) -> Result<(), Fault> {
        let Some(offset) = self.stray else { return Ok(()) };
        self.offset = offset;
        Err(self.place(fault!("sgf-stray-move", "a move stands outside the brackets of any game")))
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
                    if length > 32 || !rest[length..].trim_start().starts_with('[') {
                        return Err(self.unexpected(rest));
                    }
                    self.name = Some(in_capitals(&rest[..length]));
                    self.offset += length;
                }
                ';' => (self.offset, self.name) = (self.offset + 1, None),
                _ if first.is_whitespace() || first == ',' => self.offset += first.len_utf8(),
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
pub(super) fn unescape(value: &str) -> String {
    let value = plain_text(value);
    let (mut text, mut characters) = (String::new(), value.chars());
    while let Some(character) = characters.next() {
        match character {
            '\\' => text.extend(characters.next().filter(|&escaped| escaped != '\n')),
            other => text.push(other),
        }
    }
    text
}
