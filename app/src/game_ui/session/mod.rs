//! One game in play: its history, hints, controls and result.

mod advice_line;
mod game_session;
mod hint_solver;
mod interface;
mod panel;
mod result_card;
mod stopwatch;

pub(crate) use game_session::GameSession;
pub(crate) use interface::{Command, SavedPlay, Session, Strict};
pub(crate) use panel::{PanelOptions, PanelRequest, SessionPanel};
pub(crate) use stopwatch::{Stopwatch, clock_text};
