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

impl Sound {
    /// The instrument, the seconds between notes, and the notes.
    fn score(self) -> (Timbre, f32, &'static [u8]) {
        match self {
            Self::Turn => (WOOD, 0.0, &[69]),
            Self::Water => (DROP, 0.06, &[69, 74]),
            Self::Grow => (BELL, 0.06, &[76, 81]),
            Self::Slide => (SWISH, 0.0, &[60]),
            Self::Burst => (DROP, 0.035, &[64, 76, 81]),
            Self::Stone => (WOOD, 0.006, &[83, 62]),
            Self::Take => (DROP, 0.0, &[72]),
            Self::Triple => (BELL, 0.05, &[76, 79, 84]),
            Self::Power => (DROP, 0.045, &[64, 67, 72, 76]),
            Self::Undo => (SWISH, 0.0, &[69]),
            Self::Refuse => (WOOD, 0.08, &[55, 53]),
            Self::Hint => (BELL, 0.08, &[81, 86]),
            Self::Win => (CHIME, 0.095, &[72, 76, 79, 84, 88]),
            Self::Lose => (CHIME, 0.16, &[64, 62, 57]),
        }
    }

    pub(super) fn render(self) -> SamplesBuffer {
        const LOUDNESS: f32 = 0.24;
        let (timbre, gap, pitches) = self.score();
        let mut samples = Vec::new();
        for (index, &pitch) in pitches.iter().enumerate() {
            let start = (index as f32 * gap / SAMPLE_SECONDS) as usize;
            let note: Vec<f32> = Voice::new(timbre, pitch.into(), LOUDNESS).collect();
            samples.resize(samples.len().max(start + note.len()), 0.0);
            samples[start..].iter_mut().zip(note).for_each(|(sum, sample)| *sum += sample);
        }
        SamplesBuffer::new(MONO, RATE, samples)
    }
}
