//! The engine's side of the Gomocup protocol, with every long search stopped before it starts.
#![no_main]

#[path = "../../../app/src/bin/pbrain-glassbox/brain.rs"]
mod brain;
#[path = "../../../app/src/bin/pbrain-glassbox/limits.rs"]
mod limits;
#[path = "../../../app/src/bin/pbrain-glassbox/swap2.rs"]
mod swap2;

use std::time::Instant;

use brain::{Brain, Order};
use glassbox_core::Cancel;

libfuzzer_sys::fuzz_target!(|script: &str| {
    let (mut brain, stop) = (Brain::default(), Cancel::default());
    stop.cancel();
    for line in ["INFO max_memory 1"].into_iter().chain(script.lines()) {
        let order = Order {
            text: line.trim().to_ascii_uppercase(),
            received: Instant::now(),
            stop: stop.clone(),
        };
        let answer = brain.execute(&order).unwrap_or_default();
        assert!(!answer.contains('\n'), "an answer is one line");
    }
});
