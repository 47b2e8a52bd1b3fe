//! Reading a piece of music. `assets/README.md` gives the notation.

/// One player of the piece.
pub(super) struct Part {
    pub(super) instrument: &'static str,
    /// From -64 on the left to 63 on the right.
    pub(super) pan: i32,
    pub(super) velocity: i32,
    /// The octave of the chords' roots.
    octave: i32,
}

pub(super) struct Note {
    pub(super) part: usize,
    /// As in MIDI: 60 is middle C.
    pub(super) pitch: i32,
    /// The steps of the piece during which it is held.
    pub(super) steps: std::ops::Range<usize>,
}

#[derive(Default)]
pub(super) struct Score {
    /// The major key, in semitones above C.
    pub(super) key: i32,
    pub(super) steps_a_bar: usize,
    pub(super) step_seconds: f32,
    pub(super) parts: Vec<Part>,
    pub(super) notes: Vec<Note>,
    /// The length of the whole piece.
    pub(super) steps: usize,
}

impl Score {
    pub(super) fn parse(text: &'static str) -> Option<Self> {
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let lines: Vec<Vec<&str>> = lines.map(|line| line.split_whitespace().collect()).collect();
        let (mut score, mut form) = (Self::default(), &[][..]);
        for line in &lines {
            match line[..] {
                ["key", key] => score.key = semitones(key)?,
                ["bar", steps, seconds] => {
                    (score.steps_a_bar, score.step_seconds) =
                        (steps.parse().ok()?, seconds.parse().ok()?)
                }
                ["form", ..] => form = &line[1..],
                ["voice", instrument, pan, velocity, octave] => score.parts.push(Part {
                    instrument,
                    pan: pan.parse().ok()?,
                    velocity: velocity.parse().ok()?,
                    octave: octave.parse().ok()?,
                }),
                _ => {}
            }
        }
        for name in form {
            let mut section = lines.iter().skip_while(|line| !line.starts_with(&["section", name]));
            let chords = &section.next()?[2..];
            for line in section.take_while(|line| !line.is_empty()) {
                score.add_line(line[0], &line[1..], chords)?;
            }
            score.steps += chords.len() * score.steps_a_bar;
        }
        Some(score).filter(|score| score.steps > 0)
    }

    /// Adds one part's bars, which repeat for as long as there are chords.
    fn add_line(&mut self, instrument: &str, bars: &[&str], chords: &[&str]) -> Option<()> {
        let part = self.parts.iter().position(|part| part.instrument == instrument)?;
        let mut step = self.steps;
        for (bar, chord) in bars.split(|&word| word == "|").cycle().zip(chords) {
            (bar.len() == self.steps_a_bar).then_some(())?;
            for &word in bar {
                step += 1;
                match word {
                    "." => {}
                    "-" => self.notes.last_mut()?.steps.end = step,
                    _ => {
                        let pitch = pitch(word, chord, self.parts[part].octave)?;
                        self.notes.push(Note { part, pitch, steps: step - 1..step });
                    }
                }
            }
        }
        Some(())
    }
}

/// Of a name such as `f#`, above C.
fn semitones(name: &str) -> Option<i32> {
    let names = ["c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"];
    (0..)
        .zip(names)
        .find(|(_, known)| known.eq_ignore_ascii_case(name))
        .map(|(semitones, _)| semitones)
}

/// Of a note such as `f#5`, or of the number of a note of `chord`, counted up from its root.
fn pitch(word: &str, chord: &str, octave: i32) -> Option<i32> {
    let (name, digit) = word.split_at_checked(word.len() - 1)?;
    let number: i32 = digit.parse().ok()?;
    if !name.is_empty() {
        return Some(12 * (number + 1) + semitones(name)?);
    }
    let third = if chord.ends_with('m') { 3 } else { 4 };
    let root = 12 * (octave + 1) + semitones(chord.trim_end_matches('m'))?;
    Some(root + 12 * ((number - 1) / 3) + [7, 0, third][number as usize % 3])
}
