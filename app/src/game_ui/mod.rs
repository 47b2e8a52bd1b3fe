//! What a game implements to be played, edited and taught, and the generic code that drives it.

pub(crate) mod annotation;
pub(crate) mod editor;
mod embedded;
mod entry;
mod lesson_painter;
mod modes;
pub(crate) mod place;
mod saved_game;
pub(crate) mod session;
pub(crate) mod techniques;
mod view;

pub(crate) use annotation::Annotation;
pub(crate) use embedded::embedded_pack;
pub(crate) use entry::{GameEntry, RecordsEntry};
pub(crate) use glassbox_core::session::{Fork, HintStep, Question};
pub(crate) use lesson_painter::LessonPainter;
pub(crate) use modes::{LevelRequest, Mode, ModeOption, difficulty_name};
pub(crate) use saved_game::SavedField;
pub(crate) use view::{GameView, MoveOf, Reaction, Scene};
