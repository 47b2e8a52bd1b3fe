//! Sound. Without an audio device, the game just plays on.

mod effects;
mod music;
mod voice;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

pub(crate) use effects::Sound;
use music::{Music, Volume};
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};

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
    Music(f32),
}

pub(crate) struct Audio {
    messages: Sender<Message>,
    music_level: f32,
}

impl Audio {
    pub(crate) fn new(speaker: Speaker) -> Self {
        let (messages, inbox) = channel();
        // Opening a device can block, so all of it happens off the UI thread.
        std::thread::Builder::new().spawn(move || serve(&speaker, &inbox)).ok();
        Self { messages, music_level: 0.0 }
    }

    pub(crate) fn play(&self, sound: Sound, level: f32) {
        if level > 0.0 {
            self.messages.send(Message::Effect(sound, level)).ok();
        }
    }

    pub(crate) fn set_music(&mut self, level: f32) {
        if std::mem::replace(&mut self.music_level, level) != level {
            self.messages.send(Message::Music(level)).ok();
        }
    }
}

struct Output {
    mixer: Mixer,
    _device: Option<MixerDeviceSink>,
    broken: Arc<AtomicBool>,
    music: Option<Volume>,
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

    fn set_music(&mut self, level: f32) {
        match &self.music {
            _ if level == 0.0 => self.music = None,
            Some(volume) => volume.set(level),
            None => {
                let (music, volume) = Music::start(level);
                self.mixer.add(music);
                self.music = Some(volume);
            }
        }
    }
}

fn serve(speaker: &Speaker, inbox: &Receiver<Message>) {
    let mut output: Option<Output> = None;
    let (mut music_level, mut had_device) = (0.0, false);
    let mut failed_at: Option<std::time::Instant> = None;
    loop {
        // Music waits for a device that went away, but a machine that never had one is left in peace.
        had_device |= output.is_some();
        let message = if output.is_some() || (had_device && music_level > 0.0) {
            inbox.recv_timeout(LINGER)
        } else {
            inbox.recv().map_err(Into::into)
        };
        match message {
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) if music_level == 0.0 => output = None,
            Ok(Message::Music(level)) => music_level = level,
            _ => {}
        }
        output.take_if(|output| output.broken.load(Ordering::Relaxed));
        let wanted = music_level > 0.0 || matches!(message, Ok(Message::Effect(..)));
        if wanted
            && output.is_none()
            && failed_at.is_none_or(|failed_at| failed_at.elapsed() >= LINGER)
        {
            output = Output::open(speaker);
            failed_at = output.is_none().then(std::time::Instant::now);
        }
        if let Some(output) = &mut output {
            output.set_music(music_level);
            if let Ok(Message::Effect(sound, level)) = message {
                output.mixer.add(sound.render().amplify(level));
            }
        }
    }
}
