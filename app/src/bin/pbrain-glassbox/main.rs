//! The Gomoku engine, speaking the Gomocup protocol on standard input and output.

mod brain;
mod limits;
mod swap2;

use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Sender};
use std::time::Instant;

use brain::{Brain, Order};
use glassbox_core::Cancel;

/// Reads ahead on its own thread, so that a search can be stopped.
fn listen(orders: &Sender<Order>, ended: &Cancel) {
    let mut stop = Cancel::default();
    for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
        let text = String::from_utf8_lossy(&line);
        let text = text.trim_start_matches('\u{feff}').trim().to_ascii_uppercase();
        match text.as_str() {
            "" => {}
            "END" => {
                ended.cancel();
                return stop.cancel();
            }
            "STOP" | "YXSTOP" => std::mem::take(&mut stop).cancel(),
            _ => drop(orders.send(Order { text, received: Instant::now(), stop: stop.clone() })),
        }
    }
}

fn main() -> io::Result<()> {
    let ((sender, orders), ended) = (mpsc::channel(), Cancel::default());
    let listener_ended = ended.clone();
    std::thread::Builder::new().spawn(move || listen(&sender, &listener_ended))?;
    let (mut brain, mut out) = (Brain::default(), io::stdout().lock());
    for order in orders {
        // A script that was piped in whole still gets its answers, though hurried ones.
        let read_ahead = ended.is_cancelled();
        let answer = brain.execute(&order);
        if let Some(answer) = answer.filter(|_| read_ahead || !ended.is_cancelled()) {
            writeln!(out, "{answer}")?;
            out.flush()?;
        }
    }
    Ok(())
}
