//! The whole app, driven through its interface. One program holds every test, since each costs a link.
#![cfg(test)]

mod claims;
mod club_safety;
mod daily_challenge;
mod driver;
mod edit;
mod edit_safety;
mod edit_tools;
mod files;
mod gomoku_games;
mod hints;
mod home;
mod input;
mod kills;
mod layers;
mod lost_work;
mod migration;
mod monkey;
mod parsers;
mod pieces;
mod play;
mod records;
mod review;
mod sharing;
mod snapshots;
mod sound;
mod storage;
mod studies;
mod teach;
mod teach_code;
mod teach_graphs;
mod teach_homework;
mod teach_prepare;
mod teach_two_windows;
mod words;
