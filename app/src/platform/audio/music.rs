//! Quiet background music: slow chords under a pentatonic tune that wanders.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

use super::voice::{MONO, RATE, Timbre, Voice};
use crate::platform::random::scatter;

const PAD: Timbre = Timbre { attack: 0.35, decay: 1.3, overtone: (2.0, 0.18), glide: 0.0 };
const TINE: Timbre = Timbre { attack: 0.006, decay: 0.5, overtone: (4.0, 0.04), glide: 0.0 };
const BEAT_SAMPLES: usize = RATE.get() as usize * 11 / 20;
const BEATS_A_BAR: usize = 8;
/// C, A minor, F and G, spread wide.
const CHORDS: [[u8; 3]; 4] = [[48, 55, 64], [45, 52, 60], [41, 53, 57], [43, 50, 62]];
const SCALE: [u8; 8] = [64, 67, 69, 72, 74, 76, 79, 81];

/// Sets the music's volume. The music fades out and ends when this is dropped.
pub(super) struct Volume(Arc<AtomicU32>);

impl Volume {
    pub(super) fn set(&self, level: f32) {
        self.0.store(level.to_bits(), Ordering::Relaxed);
    }
}

pub(super) struct Music {
    volume: Weak<AtomicU32>,
    level: f32,
    wanted: f32,
    voices: Vec<Voice>,
    sample: usize,
    degree: usize,
}

impl Music {
    pub(super) fn start(level: f32) -> (Self, Volume) {
        let volume = Volume(Arc::new(AtomicU32::new(level.to_bits())));
        (
            Self {
                volume: Arc::downgrade(&volume.0),
                level: 0.0,
                wanted: level,
                voices: Vec::new(),
                sample: 0,
                degree: 3,
            },
            volume,
        )
    }

    fn strike(&mut self, beat: usize) {
        let (bar, place) = (beat / BEATS_A_BAR, beat % BEATS_A_BAR);
        if let Some(&pitch) = CHORDS[bar % CHORDS.len()].get(place) {
            self.voices.push(Voice::new(PAD, pitch.into(), 0.09));
        }
        // Each bar ends in a rest, and the tune moves by at most two steps.
        if place < 6 && scatter(beat, 0) < 0.62 {
            self.degree = (self.degree + (scatter(beat, 1) * 5.0) as usize)
                .saturating_sub(2)
                .min(SCALE.len() - 1);
            self.voices.push(Voice::new(
                TINE,
                SCALE[self.degree].into(),
                0.04 + 0.03 * scatter(beat, 2),
            ));
        }
    }
}

impl Iterator for Music {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.sample.is_multiple_of(256) {
            self.wanted = self
                .volume
                .upgrade()
                .map_or(0.0, |volume| f32::from_bits(volume.load(Ordering::Relaxed)));
        }
        if self.sample.is_multiple_of(BEAT_SAMPLES) {
            self.strike(self.sample / BEAT_SAMPLES);
        }
        self.sample += 1;
        // Easing to the wanted level keeps a change of volume from clicking.
        self.level += (self.wanted - self.level) * 0.001;
        let mut sum = 0.0;
        self.voices.retain_mut(|voice| voice.next().inspect(|sample| sum += sample).is_some());
        (self.wanted > 0.0 || self.level > 1e-4).then_some(sum * self.level)
    }
}

impl Source for Music {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        MONO
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
