//! The console programs, run as a user would. One program holds every test, since each costs a link.
#![cfg(test)]

mod commands;
mod design;
mod pbrain;
mod referee;
mod sharing;
mod support;
mod worksheet;
