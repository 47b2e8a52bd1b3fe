//! One game in play: its history, hints, controls and result.

mod advice_line;
mod challenge;
mod game_session;
mod interface;
mod panel;
mod result_card;

pub(crate) use challenge::rival_name;
pub(crate) use game_session::GameSession;
pub(crate) use glassbox_core::session::{SavedPlay, Stopwatch};
pub(crate) use interface::{DailyChallenge, SHORTCUTS, Session, SessionState, command_label};
pub(crate) use panel::{PanelOptions, PanelRequest, SessionPanel, clock_text};
