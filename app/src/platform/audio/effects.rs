//! The sound effects, each a few notes.

use rodio::buffer::SamplesBuffer;

use super::voice::{MONO, RATE, SAMPLE_SECONDS, Timbre, Voice};

const WOOD: Timbre = Timbre { attack: 0.001, decay: 0.018, overtone: (2.7, 0.45), glide: -4.0 };
const DROP: Timbre = Timbre { attack: 0.004, decay: 0.035, overtone: (2.0, 0.05), glide: 7.0 };
const SWISH: Timbre = Timbre { attack: 0.02, decay: 0.04, overtone: (1.5, 0.5), glide: -5.0 };
const BELL: Timbre = Timbre { attack: 0.003, decay: 0.11, overtone: (3.0, 0.12), glide: 0.0 };
const CHIME: Timbre = Timbre { decay: 0.24, ..BELL };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Turn,
    Water,
    Grow,
    Slide,
    Burst,
    Stone,
    Take,
    Triple,
    Power,
    Undo,
    Refuse,
    Hint,
    Win,
    Lose,
}

/// The major pentatonic scale, any note of which suits each piece's chords.
const SCALE: [i32; 5] = [0, 2, 4, 7, 9];
/// A chain stops rising after this many notes of the scale.
const LONGEST_CHAIN: i32 = 5;

impl Sound {
    /// The instrument, the seconds between notes, and the notes as steps of the scale from the key's note.
    fn score(self) -> (Timbre, f32, &'static [i32]) {
        match self {
            Self::Turn => (WOOD, 0.0, &[4]),
            Self::Water => (DROP, 0.06, &[4, 6]),
            Self::Grow => (BELL, 0.06, &[5, 7]),
            Self::Slide => (SWISH, 0.0, &[0]),
            Self::Burst => (DROP, 0.035, &[2, 5, 7]),
            Self::Stone => (WOOD, 0.006, &[9, 1]),
            Self::Take => (DROP, 0.0, &[5]),
            Self::Triple => (BELL, 0.05, &[5, 7, 8]),
            Self::Power => (DROP, 0.045, &[2, 3, 5, 7]),
            Self::Undo => (SWISH, 0.0, &[4]),
            Self::Refuse => (WOOD, 0.08, &[-2, -3]),
            Self::Hint => (BELL, 0.08, &[9, 11]),
            Self::Win => (CHIME, 0.095, &[5, 7, 8, 10, 12]),
            Self::Lose => (CHIME, 0.16, &[2, 1, -1]),
        }
    }

    /// Its pitches in `key`, raised by `steps` of the scale.
    fn pitches(self, key: i32, steps: i32) -> impl Iterator<Item = i32> {
        // The key's note is the one nearest to middle C.
        let tonic = 54 + (key + 6) % 12;
        let pitch =
            move |step: i32| tonic + 12 * step.div_euclid(5) + SCALE[step.rem_euclid(5) as usize];
        self.score().2.iter().map(move |step| pitch(step + steps))
    }

    pub(super) fn render(self, key: i32, steps: i32) -> SamplesBuffer {
        const LOUDNESS: f32 = 0.24;
        let (timbre, gap, _) = self.score();
        let mut samples = Vec::new();
        for (index, pitch) in self.pitches(key, steps).enumerate() {
            let start = (index as f32 * gap / SAMPLE_SECONDS) as usize;
            let note: Vec<f32> = Voice::new(timbre, pitch as f32, LOUDNESS).collect();
            samples.resize(samples.len().max(start + note.len()), 0.0);
            samples[start..].iter_mut().zip(note).for_each(|(sum, sample)| *sum += sample);
        }
        SamplesBuffer::new(MONO, RATE, samples)
    }
}

/// Keeps effects from sounding the same twice.
#[derive(Default)]
pub(super) struct Variation {
    /// Successes that have followed each other.
    chain: i32,
    /// Plain moves since the last success.
    plain: usize,
    played: usize,
}

impl Variation {
    /// The steps of the scale by which to raise `sound`, which is about to be played.
    pub(super) fn steps(&mut self, sound: Sound) -> i32 {
        self.played += 1;
        match sound {
            Sound::Grow | Sound::Water | Sound::Burst | Sound::Triple => {
                // Even a chain of triples has two plain moves between each and the next.
                self.chain = if std::mem::take(&mut self.plain) > 2 { 1 } else { self.chain + 1 };
                (self.chain - 1).min(LONGEST_CHAIN)
            }
            Sound::Turn | Sound::Slide | Sound::Stone | Sound::Take => {
                self.plain += 1;
                [0, 1, -1, 1, 0, -1, 2][self.played % 7]
            }
            _ => {
                self.chain = 0;
                0
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::{Take, Triple, Undo};
    use super::*;

    #[test]
    fn a_chain_rises_in_the_key_until_it_is_broken_and_plain_moves_vary() {
        let mut variation = Variation::default();
        let sounds =
            [Triple, Take, Take, Triple, Triple, Take, Take, Take, Triple, Triple, Undo, Triple];
        let played =
            sounds.map(|sound| (sound, sound.pitches(2, variation.steps(sound)).next().unwrap()));
        let of =
            |wanted| played.iter().filter(|it| it.0 == wanted).map(|it| it.1).collect::<Vec<_>>();
        // D, E and F sharp, in D major.
        assert_eq!(of(Triple), [74, 76, 78, 74, 76, 74]);
        assert!(of(Take).windows(2).all(|pair| pair[0] != pair[1]));
    }
}
