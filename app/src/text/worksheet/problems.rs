//! A handout of Gomoku problems, and its answers.

use glassbox_core::Game;
use glassbox_core::gomoku::study::{Problem, diagram};
use glassbox_core::gomoku::{Gomoku, Move};
use maud::{Markup, html};

use super::{document, svg};
use crate::platform::i18n;

pub const ON_A_PAGE: usize = 6;

/// The file to hand out.
pub fn pages(problems: &[Problem], title: &str) -> String {
    let task = |problem: &Problem| {
        let side = side_to_move(problem);
        let task = if problem.proof.is_some() {
            tr!("gomoku-goal-puzzle", side = side)
        } else {
            tr!("gomoku-to-move", side = side)
        };
        (
            Vec::new(),
            html! { (task) " · " (i18n::get(&format!("rule-{}", problem.board.rule.name()))) },
        )
    };
    sheets(problems, title, task)
}

/// The coach's file, in which only a proven win is called one.
pub fn answers(problems: &[Problem], title: &str) -> String {
    let answer = |problem: &Problem| {
        let side = side_to_move(problem);
        let (line, verdict) = match &problem.proof {
            Some(proof) => (&proof.line, tr!("review-proven", side = side)),
            None if problem.line.is_empty() => (&problem.line, tr!("handout-no-answer")),
            None => (&problem.line, tr!("handout-claimed")),
        };
        (
            line.clone(),
            html! { (verdict) " " (Gomoku::write_moves(line)) @if !problem.comment.is_empty() { br; i { (problem.comment) } } },
        )
    };
    sheets(problems, &format!("{title} · {}", tr!("worksheet-key")), answer)
}

fn side_to_move(problem: &Problem) -> String {
    i18n::get(&format!("stone-{}", problem.board.to_move.name()))
}

/// `caption` gives the moves to number on a problem's board, and the words under it.
fn sheets(
    problems: &[Problem],
    title: &str,
    caption: impl Fn(&Problem) -> (Vec<Move>, Markup),
) -> String {
    let figure = |problem: &Problem, number: usize| {
        let (line, words) = caption(problem);
        html! {
            figure {
                @if let Ok(position) = Gomoku::start(&problem.board) { (svg(&diagram(&position, &line, 1, &[]))) }
                figcaption { b { (number) ". " } (words) }
            }
        }
    };
    let body = html! {
        @for (page, problems) in problems.chunks(ON_A_PAGE).enumerate() {
            section {
                header { h1 { (title) } h2 { (page + 1) } }
                div.problems { @for (problem, number) in problems.iter().zip(page * ON_A_PAGE + 1..) { (figure(problem, number)) } }
            }
            "\n"
        }
    };
    document(title, body)
}
