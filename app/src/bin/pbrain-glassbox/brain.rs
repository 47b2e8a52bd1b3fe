//! The game as the manager has described it, and the answer to each command.

use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use glassbox_core::gomoku::{Board, Engine, Gomoku, Move, Point, Rule, Stone};
use glassbox_core::limits::GOMOKU_SIDE;
use glassbox_core::{Budget, Cancel, Cell, Game};

use crate::limits::Limits;
use crate::swap2::{self, Reply};

type Answer = Result<String, String>;

/// One line from the manager.
pub struct Order {
    /// In upper case.
    pub text: String,
    /// The clock for a move runs from here, not from when its turn in the queue comes.
    pub received: Instant,
    /// Set by a later STOP or END.
    pub stop: Cancel,
}

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Brain,
    Opponent,
}

/// The lines since BOARD or SWAP2BOARD.
struct Listing {
    is_swap2: bool,
    lines: Vec<String>,
    began: Instant,
}

#[derive(Default)]
pub struct Brain {
    limits: Limits,
    /// With the table size and thread count that it was made for.
    engine: Option<(Engine, (usize, usize))>,
    size: Option<u8>,
    stones: Vec<(Point, Owner)>,
    listing: Option<Listing>,
}

impl Brain {
    /// The line to send back, if the order calls for one.
    pub fn execute(&mut self, order: &Order) -> Option<String> {
        let text = order.text.as_str();
        let (command, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let answer = match (command, &mut self.listing) {
            ("INFO", _) => {
                self.limits.note(rest);
                return None;
            }
            ("DONE", Some(_)) => self.finish_board(order),
            ("START" | "RECTSTART", _) => self.start(rest),
            ("RESTART", _) => self.restart(),
            ("BOARD" | "SWAP2BOARD", _) => {
                let is_swap2 = command == "SWAP2BOARD";
                self.listing = Some(Listing { is_swap2, lines: Vec::new(), began: order.received });
                return None;
            }
            (_, Some(listing)) => {
                listing.lines.push(text.to_owned());
                return None;
            }
            ("BEGIN", _) => self.answer(order, order.received),
            ("TURN", _) => {
                self.put(rest, Owner::Opponent).and_then(|()| self.answer(order, order.received))
            }
            ("PLAY", _) => self.put(rest, Owner::Brain).map(|()| rest.trim().to_owned()),
            ("TAKEBACK", _) => self.take_back(rest),
            ("ABOUT", _) => {
                Ok(format!(r#"name="Glassbox", version="{}""#, env!("CARGO_PKG_VERSION")))
            }
            _ => Ok("UNKNOWN command".to_owned()),
        };
        Some(answer.unwrap_or_else(|cause| format!("ERROR {cause}")))
    }

    /// Managers give the size as `15`, `15 15` or `15,15`.
    fn start(&mut self, sides: &str) -> Answer {
        let mut sides = sides.split([',', ' ', '\t']).filter(|side| !side.is_empty());
        let width = sides.next().unwrap_or_default();
        if sides.any(|height| height != width) {
            return Err("the board must be square".to_owned());
        }
        let size = width.parse().ok().filter(|size| GOMOKU_SIDE.contains(size));
        let (least, most) = GOMOKU_SIDE.into_inner();
        self.size = Some(size.ok_or(format!("the size must be from {least} to {most}"))?);
        self.restart()
    }

    fn restart(&mut self) -> Answer {
        let size = self.size()?;
        (self.stones, self.listing) = (Vec::new(), None);
        self.limits.reset_clock();
        // Starting is off the clock, so every rule's tables are built now: the rule may come later.
        for &rule in Rule::ALL {
            let mut board = Board::default();
            (board.size, board.rule) = (size, rule);
            let game = Gomoku::start(&board).map_err(|fault| fault.to_string())?;
            Engine::new(0, 1).think(&game, &Budget::of_nodes(0), 1, |_| {});
        }
        self.engine().forget();
        Ok("OK".to_owned())
    }

    fn size(&self) -> Result<u8, String> {
        self.size.ok_or_else(|| "START must come first".to_owned())
    }

    fn engine(&mut self) -> &mut Engine {
        let wanted = (self.limits.table_bytes(), self.limits.threads);
        self.engine.take_if(|(_, made_for)| *made_for != wanted);
        &mut self.engine.get_or_insert_with(|| (Engine::new(wanted.0, wanted.1), wanted)).0
    }

    fn point(&self, text: &str) -> Result<Point, String> {
        let size = self.size()?;
        let number = |text: &str| text.trim().parse().ok();
        let cell = text.split_once(',').and_then(|(x, y)| Some(Cell::new(number(x)?, number(y)?)));
        cell.and_then(|cell| Point::at_cell(cell, size))
            .ok_or_else(|| format!("expected X,Y, each from 0 to {}", size - 1))
    }

    fn put(&mut self, text: &str, owner: Owner) -> Result<(), String> {
        let point = self.point(text)?;
        if self.stones.iter().any(|stone| stone.0 == point) {
            return Err(format!("{} already has a stone", text.trim()));
        }
        self.stones.push((point, owner));
        Ok(())
    }

    fn take_back(&mut self, text: &str) -> Answer {
        let point = self.point(text)?;
        let index = self.stones.iter().position(|stone| stone.0 == point);
        self.stones.remove(index.ok_or_else(|| format!("{} has no stone", text.trim()))?);
        Ok("OK".to_owned())
    }

    /// A listing with a bad line changes nothing.
    fn finish_board(&mut self, order: &Order) -> Answer {
        let Listing { is_swap2, lines, began } =
            self.listing.take().ok_or("BOARD must come first")?;
        let before = std::mem::take(&mut self.stones);
        if is_swap2 {
            return self.answer_swap2(&lines, order, began).inspect_err(|_| self.stones = before);
        }
        let listed = lines.iter().try_for_each(|line| {
            match line.rsplit_once(',').map(|(point, field)| (point, field.trim())) {
                Some((point, "1")) => self.put(point, Owner::Brain),
                Some((point, "2")) => self.put(point, Owner::Opponent),
                _ => Err("expected X,Y,1 or X,Y,2".to_owned()),
            }
        });
        listed.inspect_err(|_| self.stones = before)?;
        self.answer(order, began)
    }

    fn answer_swap2(&mut self, lines: &[String], order: &Order, began: Instant) -> Answer {
        if ![0, 3, 5].contains(&lines.len()) {
            return Err("SWAP2BOARD takes 0, 3 or 5 stones".to_owned());
        }
        let mut points =
            lines.iter().map(|line| self.point(line)).collect::<Result<Vec<_>, _>>()?;
        let mut board = Board::default();
        board.size = self.size()?;
        board.rule = self.limits.rule()?;
        let mut budget = Budget::of_nodes(self.limits.nodes).stopped_by(&order.stop);
        budget.time = Some(self.limits.move_time() / 2 / swap2::POSITIONS_WEIGHED);
        // An opener who always placed the same stones would be easy to prepare against.
        let seed = RandomState::new().hash_one(());
        let reply = swap2::reply(&board, &points, &budget, seed).map_err(|it| it.to_string())?;
        // After added stones, a TURN means that the opponent took White.
        let (colour, added) = match reply {
            Reply::Take(colour) => (colour, Vec::new()),
            Reply::Add(added) => (Stone::Black, added),
        };
        points.extend(&added);
        let owner = |stone| if stone == colour { Owner::Brain } else { Owner::Opponent };
        let owners = [owner(Stone::Black), owner(Stone::White)].into_iter().cycle();
        self.stones = points.into_iter().zip(owners).collect();
        if colour == Stone::White {
            return self.answer(order, began);
        }
        self.limits.charge(began.elapsed());
        let cells = added.iter().filter_map(|point| point.cell(board.size));
        let written: Vec<_> = cells.map(|cell| format!("{},{}", cell.x, cell.y)).collect();
        Ok(if written.is_empty() { "SWAP".to_owned() } else { written.join(" ") })
    }

    /// Colour matters only under Renju. The counts tell it, unless a side has passed.
    fn game(&self) -> Result<Gomoku, String> {
        let of =
            |owner| self.stones.iter().filter(move |stone| stone.1 == owner).map(|stone| stone.0);
        let (own, other): (Vec<_>, Vec<_>) =
            (of(Owner::Brain).collect(), of(Owner::Opponent).collect());
        let began = self.stones.first().is_some_and(|stone| stone.1 == Owner::Brain);
        let mut board = Board::default();
        (board.size, board.rule) = (self.size()?, self.limits.rule()?);
        (board.to_move, board.black, board.white) =
            if own.len() == other.len() || began && own.len() + 1 != other.len() {
                (Stone::Black, own, other)
            } else {
                (Stone::White, other, own)
            };
        Gomoku::start(&board).map_err(|_| "the game is over".to_owned())
    }

    fn answer(&mut self, order: &Order, began: Instant) -> Answer {
        let game = self.game()?;
        let mut budget = Budget::of_nodes(self.limits.nodes).stopped_by(&order.stop);
        let allowed = self.limits.move_time();
        let engine = self.engine();
        // A first look shows whether there is anything to think about.
        let mut thought = engine.think(&game, &Budget::of_nodes(200), 1, |_| {});
        budget.time = allowed.checked_sub(began.elapsed());
        if !thought.forced && budget.time.is_some() && !order.stop.is_cancelled() {
            thought = engine.think(&game, &budget, 1, |_| {});
        }
        self.limits.charge(began.elapsed());
        let point = match thought.best() {
            Some(Move::Place(point)) => Some(point),
            // The protocol has no pass, so with only forbidden points left one must be played.
            _ => game.forbidden().first().copied(),
        };
        let placed = point.and_then(|point| Some((point, point.cell(game.size())?)));
        let (point, cell) = placed.ok_or("the board is full")?;
        self.stones.push((point, Owner::Brain));
        Ok(format!("{},{}", cell.x, cell.y))
    }
}
