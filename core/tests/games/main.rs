//! Each game's rules, solver, generator and formats. One program holds them all, since each costs a link.
#![cfg(test)]

mod dead_ends;
mod garden_generator;
mod garden_import;
mod garden_solver;
mod gomoku_campaign;
mod gomoku_club_files;
mod gomoku_coach;
mod gomoku_engine;
mod gomoku_engine_proofs;
mod gomoku_openings;
mod gomoku_positions;
mod gomoku_proof_trees;
mod gomoku_record_read;
mod gomoku_record_write;
mod gomoku_renju;
mod gomoku_study;
mod hint_reasons;
mod pieces;
mod pieces_exhaustive;
mod proof_checker;
mod repairing;
mod techniques;
mod tilt_campaign;
mod tilt_generator;
mod tilt_import;
mod tilt_solver;
mod triples_import;
mod triples_levels;
mod triples_solver;
