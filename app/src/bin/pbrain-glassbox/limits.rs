//! What the manager allows, from its INFO lines.

use std::time::Duration;

use glassbox_core::gomoku::Rule;

/// Kept back from every move for the pipes and the scheduler, with a fiftieth of the time.
const RESERVE_MS: i64 = 16;
/// The share of the match's remaining time that one move may take.
const MOVES_AHEAD: i64 = 16;
/// The program, its tables and its stacks.
const OVERHEAD_BYTES: i64 = 12 << 20;
const TABLE_BYTES: i64 = 32 << 20;
/// A table that a short move cannot fill is only slower to reach.
const TABLE_BYTES_A_MS: i64 = 40 << 10;

pub struct Limits {
    turn_ms: i64,
    match_ms: i64,
    left_ms: Option<i64>,
    memory: i64,
    rule_bits: i64,
    pub nodes: u64,
    pub threads: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            turn_ms: 5_000,
            match_ms: 0,
            left_ms: None,
            memory: 0,
            rule_bits: 0,
            nodes: u64::MAX,
            threads: 1,
        }
    }
}

impl Limits {
    /// The protocol has unknown keys ignored. The last two here are common extensions.
    pub fn note(&mut self, info: &str) {
        let mut words = info.split_whitespace();
        let (Some(key), Some(Ok(value))) = (words.next(), words.next().map(str::parse::<i64>))
        else {
            return;
        };
        let positive = u64::try_from(value).ok().filter(|&value| value > 0);
        match key {
            "TIMEOUT_TURN" => self.turn_ms = value,
            "TIMEOUT_MATCH" => {
                self.match_ms = value;
                self.reset_clock();
            }
            "TIME_LEFT" => self.left_ms = Some(value),
            "MAX_MEMORY" => self.memory = value,
            "RULE" => self.rule_bits = value,
            "MAX_NODE" => self.nodes = positive.unwrap_or(u64::MAX),
            "THREAD_NUM" => self.threads = positive.unwrap_or(1) as usize,
            _ => {}
        }
    }

    pub fn reset_clock(&mut self) {
        self.left_ms = (self.match_ms > 0).then_some(self.match_ms);
    }

    /// Keeps the match clock, for a manager that does not send it.
    pub fn charge(&mut self, spent: Duration) {
        self.left_ms = self.left_ms.map(|left| left.saturating_sub(spent.as_millis() as i64 + 1));
    }

    pub fn move_time(&self) -> Duration {
        let allowed =
            self.left_ms.map_or(self.turn_ms, |left| self.turn_ms.min(left / MOVES_AHEAD));
        let allowed = allowed.max(0);
        Duration::from_millis((allowed - allowed / 50 - RESERVE_MS).max(allowed / 4) as u64)
    }

    pub fn table_bytes(&self) -> usize {
        let spare = if self.memory > 0 { (self.memory - OVERHEAD_BYTES) / 2 } else { TABLE_BYTES };
        let useful = self.turn_ms.max(50).saturating_mul(TABLE_BYTES_A_MS);
        spare.min(useful).clamp(1 << 16, TABLE_BYTES) as usize
    }

    pub fn rule(&self) -> Result<Rule, String> {
        match self.rule_bits {
            0 => Ok(Rule::Freestyle),
            1 => Ok(Rule::Standard),
            4 | 5 => Ok(Rule::Renju),
            bits => Err(format!("rule {bits} is not supported; 0, 1 and 4 are")),
        }
    }
}
