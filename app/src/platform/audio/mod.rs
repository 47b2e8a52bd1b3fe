//! Sound. Without an audio device, the game just plays on.

mod effects;
mod music;
mod score;
mod voice;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

pub(crate) use effects::Sound;
use effects::Variation;
use music::{Music, Volume};
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};
use score::Score;
use web_time::Instant;

/// An open device costs CPU even in silence, so it is let go after this long.
const LINGER: Duration = Duration::from_secs(3);

/// Where sound goes.
pub enum Speaker {
    /// The system's default device, whichever that is at the time.
    Device,
    /// A mixer that the caller listens to.
    Mixer(Mixer),
}

enum Message {
    Effect(Sound, f32),
    Music(Piece),
}

/// The score to play, and how loudly. Effects are in its key even when it is silent.
#[derive(Clone, Copy, Default, PartialEq)]
struct Piece {
    score: &'static str,
    level: f32,
}

pub(crate) struct Audio {
    send: Box<dyn Fn(Message)>,
    piece: Piece,
}

impl Audio {
    /// Opening a device can block, so all of it happens off the UI thread.
    #[cfg(feature = "window")]
    pub(crate) fn new(speaker: Speaker) -> Self {
        let (messages, inbox) = channel();
        std::thread::Builder::new().spawn(move || serve(speaker, &inbox)).ok();
        Self { send: Box::new(move |message| _ = messages.send(message)), piece: Piece::default() }
    }

    #[cfg(target_family = "wasm")]
    pub(crate) fn new(speaker: Speaker) -> Self {
        let playback = std::cell::RefCell::new(Playback::new(speaker));
        Self {
            send: Box::new(move |it| playback.borrow_mut().handle(Some(it))),
            piece: Piece::default(),
        }
    }

    pub(crate) fn play(&self, sound: Sound, level: f32) {
        if level > 0.0 && may_sound() {
            (self.send)(Message::Effect(sound, level));
        }
    }

    pub(crate) fn set_music(&mut self, score: &'static str, level: f32) {
        let piece = Piece { score, level };
        if may_sound() && std::mem::replace(&mut self.piece, piece) != piece {
            (self.send)(Message::Music(piece));
        }
    }
}

fn may_sound() -> bool {
    #[cfg(target_family = "wasm")]
    return super::web::host::was_used();
    #[cfg(feature = "window")]
    true
}

struct Output {
    mixer: Mixer,
    _device: Option<MixerDeviceSink>,
    broken: Arc<AtomicBool>,
    /// With the score that it plays.
    music: Option<(&'static str, Volume)>,
}

impl Output {
    fn open(speaker: &Speaker) -> Option<Self> {
        let broken = Arc::new(AtomicBool::new(false));
        let (mixer, device) = match speaker {
            Speaker::Mixer(mixer) => (mixer.clone(), None),
            Speaker::Device => {
                let flag = Arc::clone(&broken);
                let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(
                    move |error| {
                        // A gap in the sound heals by itself; anything else needs the device opened again.
                        flag.fetch_or(
                            error.kind() != rodio::cpal::ErrorKind::Xrun,
                            Ordering::Relaxed,
                        );
                    },
                );
                let mut device = builder.open_sink_or_fallback().ok()?;
                device.log_on_drop(false);
                (device.mixer().clone(), Some(device))
            }
        };
        Some(Self { mixer, _device: device, broken, music: None })
    }

    fn set_music(&mut self, Piece { score, level }: Piece) {
        self.music.take_if(|(playing, _)| level == 0.0 || *playing != score);
        if let Some((_, volume)) = &self.music {
            volume.set(level);
        } else if level > 0.0
            && let Some((music, volume)) =
                Score::parse(score).and_then(|it| Music::start(it, level))
        {
            self.mixer.add(music);
            self.music = Some((score, volume));
        }
    }
}

/// The device, which is opened when there is something to hear.
struct Playback {
    speaker: Speaker,
    output: Option<Output>,
    piece: Piece,
    key: i32,
    variation: Variation,
    failed_at: Option<Instant>,
}

impl Playback {
    fn new(speaker: Speaker) -> Self {
        Self {
            speaker,
            output: None,
            piece: Piece::default(),
            key: 0,
            variation: Variation::default(),
            failed_at: None,
        }
    }

    /// `None` means that nothing has been asked for a while.
    fn handle(&mut self, message: Option<Message>) {
        match message {
            None if self.piece.level == 0.0 => self.output = None,
            Some(Message::Music(piece)) => {
                if piece.score != self.piece.score {
                    self.key = Score::parse(piece.score).map_or(0, |score| score.key);
                }
                self.piece = piece;
            }
            _ => {}
        }
        self.output.take_if(|output| output.broken.load(Ordering::Relaxed));
        let wanted = self.piece.level > 0.0 || matches!(message, Some(Message::Effect(..)));
        if wanted && self.output.is_none() && self.failed_at.is_none_or(|at| at.elapsed() >= LINGER)
        {
            self.output = Output::open(&self.speaker);
            self.failed_at = self.output.is_none().then(Instant::now);
        }
        if let Some(output) = &mut self.output {
            output.set_music(self.piece);
            if let Some(Message::Effect(sound, level)) = message {
                output
                    .mixer
                    .add(sound.render(self.key, self.variation.steps(sound)).amplify(level));
            }
        }
    }
}

fn serve(speaker: Speaker, inbox: &Receiver<Message>) {
    let (mut playback, mut had_device) = (Playback::new(speaker), false);
    loop {
        // Music waits for a device that went away, but a machine that never had one is left in peace.
        had_device |= playback.output.is_some();
        let message = if playback.output.is_some() || (had_device && playback.piece.level > 0.0) {
            inbox.recv_timeout(LINGER)
        } else {
            inbox.recv().map_err(Into::into)
        };
        if matches!(message, Err(RecvTimeoutError::Disconnected)) {
            return;
        }
        playback.handle(message.ok());
    }
}
