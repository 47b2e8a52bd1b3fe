//! One game in play: its history, hints, controls and result.

mod game_session;
mod hint_solver;
mod interface;
mod panel;
mod result_card;

pub(crate) use game_session::GameSession;
pub(crate) use interface::{Advice, Command, Input, SavedPlay, Session, SessionState};
pub(crate) use panel::{PanelOptions, PanelRequest, SessionPanel};
