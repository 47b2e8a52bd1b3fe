//! The one instrument: a struck note that dies away.

use std::f32::consts::TAU;

use rodio::{ChannelCount, SampleRate};

pub(super) const RATE: SampleRate = SampleRate::MIN.saturating_add(48_000 - 1);
pub(super) const MONO: ChannelCount = ChannelCount::MIN;
pub(super) const SAMPLE_SECONDS: f32 = 1.0 / RATE.get() as f32;

#[derive(Clone, Copy)]
pub(super) struct Timbre {
    /// Seconds to rise, which keeps the start from clicking.
    pub(super) attack: f32,
    /// Seconds to fall to a third.
    pub(super) decay: f32,
    /// The second partial: its frequency as a multiple of the first, and its loudness.
    pub(super) overtone: (f32, f32),
    /// Octaves a second by which the pitch slides.
    pub(super) glide: f32,
}

pub(super) struct Voice {
    timbre: Timbre,
    /// Cycles a sample.
    step: f32,
    cycles: f32,
    rise: f32,
    loudness: f32,
    fade: f32,
    bend: f32,
}

impl Voice {
    /// `pitch` is a MIDI note: 60 is middle C.
    pub(super) fn new(timbre: Timbre, pitch: f32, loudness: f32) -> Self {
        Self {
            timbre,
            step: 440.0 * ((pitch - 69.0) / 12.0).exp2() * SAMPLE_SECONDS,
            cycles: 0.0,
            rise: 0.0,
            loudness,
            fade: (-SAMPLE_SECONDS / timbre.decay).exp(),
            bend: (timbre.glide * SAMPLE_SECONDS).exp2(),
        }
    }
}

impl Iterator for Voice {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        const INAUDIBLE: f32 = 0.0003;
        self.rise = (self.rise + SAMPLE_SECONDS / self.timbre.attack).min(1.0);
        self.loudness *= self.fade;
        self.step *= self.bend;
        // Overtones are whole tenths, so ten cycles bring both partials back to the start.
        self.cycles = (self.cycles + self.step) % 10.0;
        let (multiple, share) = self.timbre.overtone;
        let wave = (TAU * self.cycles).sin() + share * (TAU * self.cycles * multiple).sin();
        (self.loudness > INAUDIBLE).then_some(wave * self.rise * self.loudness)
    }
}
