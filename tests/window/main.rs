//! The whole app, driven through its interface. One program holds every test, since each costs a link.
#![cfg(test)]

mod driver;
mod files;
mod hints;
mod input;
mod monkey;
mod play;
mod review;
mod sound;
mod storage;
mod words;
