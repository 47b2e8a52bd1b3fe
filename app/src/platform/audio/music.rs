//! Background music: a score, played round and round on the instruments of a sound font.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, LazyLock, Weak};
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};
use rustysynth::{SoundFont, Synthesizer, SynthesizerSettings};

use super::score::Score;
use super::voice::RATE;
use crate::platform::random::scatter;

static INSTRUMENTS: LazyLock<Option<Arc<SoundFont>>> = LazyLock::new(|| {
    SoundFont::new(&mut &include_bytes!("../../../../assets/music/instruments.sf2")[..])
        .ok()
        .map(Arc::new)
});
/// The frames that are made at a time. A note starts at most this late.
const BLOCK: usize = 256;
const GAIN: f32 = 1.3;
/// MIDI's numbers for two messages, and for the controls that the first sets.
const CONTROL: i32 = 0xb0;
const PROGRAM: i32 = 0xc0;
const PAN: i32 = 10;
const REVERB: i32 = 91;

/// Sets the music's volume. The music fades out and ends when this is dropped.
pub(super) struct Volume(Arc<AtomicU32>);

impl Volume {
    pub(super) fn set(&self, level: f32) {
        self.0.store(level.to_bits(), Ordering::Relaxed);
    }
}

pub(super) struct Music {
    score: Score,
    synthesizer: Synthesizer,
    volume: Weak<AtomicU32>,
    level: f32,
    wanted: f32,
    /// The left and the right of the block that is being played.
    block: [[f32; BLOCK]; 2],
    /// The samples given so far, of both channels.
    sample: u64,
    next_step: usize,
}

impl Music {
    pub(super) fn start(score: Score, level: f32) -> Option<(Self, Volume)> {
        let font = INSTRUMENTS.as_ref()?;
        let mut synthesizer =
            Synthesizer::new(font, &SynthesizerSettings::new(RATE.get() as i32)).ok()?;
        synthesizer.set_master_volume(GAIN);
        for (channel, part) in (0..).zip(&score.parts) {
            let preset = font.get_presets().iter().find(|it| it.get_name() == part.instrument)?;
            synthesizer.process_midi_message(channel, PROGRAM, preset.get_patch_number(), 0);
            synthesizer.process_midi_message(channel, CONTROL, PAN, 64 + part.pan);
            synthesizer.process_midi_message(channel, CONTROL, REVERB, 80);
        }
        let volume = Volume(Arc::new(AtomicU32::new(level.to_bits())));
        let music = Self {
            score,
            synthesizer,
            volume: Arc::downgrade(&volume.0),
            level: 0.0,
            wanted: level,
            block: [[0.0; BLOCK]; 2],
            sample: 0,
            next_step: 0,
        };
        Some((music, volume))
    }

    /// The last notes ring on into the first, so the loop has no seam.
    fn play_step(&mut self) {
        let Score { notes, parts, steps, steps_a_bar, .. } = &self.score;
        let step = self.next_step % steps;
        for note in notes.iter().filter(|note| note.steps.end % steps == step) {
            self.synthesizer.note_off(note.part as i32, note.pitch);
        }
        for note in notes.iter().filter(|note| note.steps.start == step) {
            // A player leans on the first beat, and never strikes twice alike.
            let touch = 6 * i32::from(step.is_multiple_of(*steps_a_bar))
                - (10.0 * scatter(self.next_step, note.part)) as i32;
            self.synthesizer.note_on(
                note.part as i32,
                note.pitch,
                parts[note.part].velocity + touch,
            );
        }
        self.next_step += 1;
    }

    fn fill_block(&mut self) {
        self.wanted = self
            .volume
            .upgrade()
            .map_or(0.0, |volume| f32::from_bits(volume.load(Ordering::Relaxed)));
        let seconds = self.sample as f64 / f64::from(2 * RATE.get());
        if seconds >= self.next_step as f64 * f64::from(self.score.step_seconds) {
            self.play_step();
        }
        let [left, right] = &mut self.block;
        self.synthesizer.render(left, right);
    }
}

impl Iterator for Music {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let at = (self.sample % (2 * BLOCK as u64)) as usize;
        if at == 0 {
            self.fill_block();
            if self.wanted == 0.0 && self.level < 1e-4 {
                return None;
            }
        }
        self.sample += 1;
        // Easing to the wanted level keeps a change of volume or of piece from clicking.
        self.level += (self.wanted - self.level) * 0.000_1;
        Some(self.block[at % 2][at / 2] * self.level)
    }
}

impl Source for Music {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN.saturating_add(1)
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decibels(samples: &[f32]) -> f64 {
        let power: f64 = samples.iter().map(|&it| f64::from(it * it)).sum();
        10.0 * (power / samples.len() as f64).log10()
    }

    /// The largest change from one sample of a channel to its next, which a click would raise.
    fn largest_jump(samples: &[f32]) -> f32 {
        samples.windows(3).map(|it| (it[2] - it[0]).abs()).fold(0.0, f32::max)
    }

    #[test]
    fn each_piece_is_two_minutes_of_even_stereo_in_its_key_with_no_clipping_or_seam() {
        const SECOND: usize = 2 * RATE.get() as usize;
        for game in glassbox_core::GAMES {
            let path = format!("{}/../assets/music/{game}.txt", env!("CARGO_MANIFEST_DIR"));
            let score = Score::parse(std::fs::read_to_string(path).unwrap().leak()).unwrap();
            let is_in_key =
                |pitch: i32| [0, 2, 4, 5, 7, 9, 11].contains(&((pitch - score.key) % 12));
            assert!(score.notes.iter().all(|note| is_in_key(note.pitch)), "{game}");
            let seconds = score.steps as f32 * score.step_seconds;
            let seam = (seconds * RATE.get() as f32) as usize * 2;
            let (music, _volume) = Music::start(score, 1.0).unwrap();
            let sound: Vec<f32> = music.take(seam + SECOND).collect();

            let peak = sound.iter().fold(0.0_f32, |peak, it| peak.max(it.abs()));
            let sides: Vec<f32> = sound.chunks(2).map(|pair| pair[0] - pair[1]).collect();
            let (loudness, width) = (decibels(&sound), decibels(&sides));
            let around_seam = &sound[seam - SECOND / 2..seam + SECOND / 2];
            let (jump, usual_jump) =
                (largest_jump(around_seam), largest_jump(&sound[..seam - SECOND]));
            let dip = decibels(around_seam) - loudness;
            println!(
                "{game}: {seconds:.0} s, {loudness:.1} dBFS, peak {peak:.2}, sides {width:.1} dBFS; at the seam {dip:+.1} dB, jump {jump:.3} against {usual_jump:.3}"
            );
            assert!(seconds >= 120.0 && peak < 0.6, "{game}");
            assert!((-27.0..-21.0).contains(&loudness) && width > loudness - 10.0, "{game}");
            assert!(jump <= usual_jump && dip.abs() < 8.0, "{game}");
        }
    }
}
