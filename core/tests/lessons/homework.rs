//! Practice, assignments and their marks.

use std::collections::BTreeSet;

use glassbox_core::lesson::{self, Assignment, Input, Practice, Slide};
use glassbox_core::sharing::{PlayerReport, read_reports};
use glassbox_core::{Cancel, Level};

use crate::graphs::open;
use crate::sample;

fn practice(method: &str, level: &Level, answers: &str) -> Practice {
    let method = lesson::method_named(method).unwrap().1;
    let mut practice =
        Practice::new(method, level, &Default::default(), &Cancel::default()).unwrap();
    practice.replay(answers).unwrap();
    practice
}

fn mistakes(practice: &Practice) -> Vec<&str> {
    practice
        .replies
        .iter()
        .filter_map(|reply| Some(reply.mistake.as_ref()?.kind.as_str()))
        .collect()
}

/// Gives the right answer to each step but those with the indices in `wrong`.
fn finish(practice: &mut Practice, wrong: &[usize]) {
    while let Some((_, question)) = practice.next() {
        match (wrong.contains(&practice.replies.len()), question.input) {
            (true, Input::Number) => practice.answer("999"),
            (is_wrong, _) => {
                practice.choose((question.right + usize::from(is_wrong)) % question.choices.len())
            }
        }
        .unwrap();
    }
}

fn assignment() -> Assignment {
    let file = include_bytes!("../../../assets/plans/roads-homework.glassbox");
    Assignment::read(glassbox_core::open(file, &Default::default()).unwrap().pack).unwrap()
}

fn report(assignment: &Assignment, name: &str, questions: usize, wrong: &[usize]) -> PlayerReport {
    let mut report =
        PlayerReport { name: name.to_owned(), ..PlayerReport::new(&assignment.plan.cover) };
    for (index, slide) in assignment.plan.slides.iter().enumerate().take(questions) {
        let mut practice =
            slide.practise(assignment.seed(index, name), &Cancel::default()).unwrap();
        finish(&mut practice, wrong);
        assignment.note(index, &practice, &mut report);
    }
    read_reports(report.to_line().as_bytes()).remove(0).unwrap()
}

#[test]
fn each_wrong_step_is_named_for_what_it_is() {
    let roads = sample("graph-dijkstra");
    for (method, answers, expected) in [
        ("dijkstra", "3 2 9 4 11 C 3 4 B 8 E 9 16 D 9 16 F 13 G", ""),
        (
            "dijkstra",
            "3 2 9 4 11 B 8 4 G 5 A 11 16 G",
            "not-least raised not-reached edge-only already-done not-lowered early-goal",
        ),
        ("dijkstra", "3 2 9 4 11 c 3.0 4 b 8 e 7", "new-distance"),
        ("a-star", "14 2 9 4 11 C 2 11 16 G", "added-h ignored-h not-lowered early-goal"),
        ("a-star", "3 2 9 4 11 F", "ignored-g"),
        ("breadth-first", "B C D G", "early-goal"),
        ("depth-first", "G A", "not-neighbour already-visited"),
        ("spanning-tree", "FG c-a BC AB", "not-touching edge-kept closes-cycle edge-kept"),
        ("kruskal", "A–D", "not-lightest"),
    ] {
        assert_eq!(
            mistakes(&practice(&format!("graph-{method}"), &roads, answers)).join(" "),
            expected,
            "{method}: {answers}"
        );
    }
    let tempting = open("start A\nA B 5\nA C 6\nB D 2").unwrap();
    assert_eq!(mistakes(&practice("graph-dijkstra", &tempting, "5 6 B 7 D")), ["lightest-edge"]);
    let mut never_cuts = practice("alpha-beta", &sample("alpha-beta"), "");
    while let Some((_, question)) = never_cuts.next() {
        if question.key == "cut" {
            never_cuts.answer("no")
        } else {
            never_cuts.choose(question.right)
        }
        .unwrap();
    }
    assert_eq!(BTreeSet::from_iter(mistakes(&never_cuts)), ["missed-cut"].into());

    let mut refused = practice("graph-dijkstra", &roads, "3 2 9 4 11");
    assert_eq!(
        (refused.answer("Z").unwrap_err().code(), refused.replies.len()),
        ("practice-answer", 5)
    );
}

#[test]
fn a_step_that_ties_is_right_and_the_run_follows_it() {
    let diamond = open("start A\ngoal D\nA B 1\nA C 1\nB D 1\nC D 1").unwrap();
    for (method, answers, ending) in [
        ("dijkstra", "1 1 C 2 B 2 D", r#"["A", "C", "D"]"#),
        ("dijkstra", "1 1 B 2 C 2 D", r#"["A", "B", "D"]"#),
        ("breadth-first", "C B D", r#"["A", "C", "D"]"#),
        ("depth-first", "C D", r#"["A", "C", "D"]"#),
        ("spanning-tree", "AC CD BD", "Tree"),
        ("kruskal", "CD BD AC", "Tree"),
    ] {
        let done = practice(&format!("graph-{method}"), &diamond, answers);
        assert!(
            mistakes(&done).is_empty() && done.next().is_none(),
            "{method}: {:?}",
            done.replies
        );
        assert!(
            format!("{:?}", done.recording.answer).contains(ending),
            "{method}: {:?}",
            done.recording.answer
        );
    }
}

#[test]
fn every_lesson_can_be_set_and_its_answers_replay() {
    for lesson in lesson::on_every_board() {
        for &method in lesson.methods {
            let slide = Slide::new(lesson, method, lesson.sample().unwrap());
            slide
                .check_as_question(&Cancel::default())
                .unwrap_or_else(|it| panic!("{}: {it}", method.name));
            let [mut one, mut again, other] =
                [1, 1, 2].map(|seed| slide.practise(seed, &Cancel::default()).unwrap());
            assert!(
                one.level != other.level && one.level.board != slide.level.board,
                "{}",
                method.name
            );
            finish(&mut one, &[0]);
            again.replay(&one.answers()).unwrap();
            assert_eq!(again.replies, one.replies, "{}", method.name);
        }
    }
}

/// Pupils' stored work and their reports are answers on these very boards.
#[test]
fn a_name_gives_its_own_boards_in_every_release() {
    let assignment = assignment();
    let boards = |name: &str| -> Vec<String> {
        let slides = assignment.plan.slides.iter().enumerate();
        slides
            .map(|(index, it)| {
                it.practise(assignment.seed(index, name), &Cancel::default())
                    .unwrap()
                    .level
                    .fingerprint()
            })
            .collect()
    };
    assert_eq!(
        boards("Kim Lee"),
        ["4300f58998292988", "42a0a89eb5efa487", "21610528f7b79c70", "a3b77818f8267142"]
    );
    assert_eq!(boards("  kim   LEE "), boards("Kim Lee"));
    let class: BTreeSet<String> =
        (0..40).map(|number| boards(&format!("Pupil {number}")).remove(0)).collect();
    assert_eq!(class.len(), 40);
}

#[test]
fn marks_come_from_the_answers_and_a_bad_report_costs_only_itself() {
    let assignment = assignment();
    let stray = PlayerReport { pack: "another".to_owned(), ..report(&assignment, "Dee", 1, &[]) };
    let copied = PlayerReport { name: "Eve".to_owned(), ..report(&assignment, "Ann", 4, &[]) };
    let mut kept = Vec::new();
    let codes = [
        report(&assignment, "Ann", 4, &[]),
        report(&assignment, "Bo", 1, &[0]),
        report(&assignment, "ann", 4, &[]),
        report(&assignment, "Bo", 2, &[0]),
        report(&assignment, "Bo", 4, &[]),
        report(&assignment, "Cy", 1, &[0, 1]),
        stray,
        copied,
    ]
    .map(|report| assignment.accept(&mut kept, report).err().map_or("", |fault| fault.code()));
    assert_eq!(
        codes,
        [
            "",
            "",
            "report-twice",
            "report-twice-more",
            "report-twice-differently",
            "",
            "report-other-assignment",
            ""
        ]
    );

    let table = assignment.mark(&kept, &Cancel::default()).unwrap();
    let [ann, bo, _, eve] = &table.pupils[..] else { panic!("{:?}", table.pupils) };
    assert_eq!((ann.percent(), ann.first_wrong(), eve.percent()), (100, None, 0));
    assert_eq!(eve.marks[0].problem.as_ref().unwrap().code(), "assignment-board");
    assert_eq!(
        bo.marks
            .iter()
            .map(|it| (it.answered - it.right, it.answered == it.steps))
            .collect::<Vec<_>>(),
        [(1, true), (1, true), (0, false), (0, false)]
    );
    let commonest = &table.mistakes[0];
    assert_eq!(
        (commonest.question, commonest.kind.as_str(), commonest.pupils.join(" "), commonest.times),
        (0, "new-distance", "Bo Cy".to_owned(), 3)
    );
    let taught = Slide::read(&commonest.slide.to_level()).unwrap();
    assert_eq!(
        taught.record(&Cancel::default()).unwrap()[0].steps[taught.setup.step].sentence,
        commonest.example.sentence
    );

    let line = report(&assignment, "Flo", 4, &[]).to_line();
    let column = format!("Report\r\n\"{}\"\r\n{line}\r\n", &line[..line.len() - 60]);
    let read = read_reports(column.as_bytes());
    assert_eq!(
        read[0].as_ref().unwrap_err().to_string(),
        "line 2: the report of “Flo” is damaged or cut short; copy all of it again"
    );
    assert!(read[1].is_ok());
}
