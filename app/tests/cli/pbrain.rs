//! `pbrain-glassbox` as a manager sees it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

struct Manager {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Manager {
    fn start() -> io::Result<Self> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-glassbox"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let mut manager = Self { child, input, output: BufReader::new(output) };
        manager.tell("INFO max_node 2000")?;
        Ok(manager)
    }

    /// Sends the lines that `;` separates.
    fn tell(&mut self, lines: &str) -> io::Result<()> {
        write!(self.input, "{}\r\n", lines.replace(';', "\r\n"))
    }

    fn ask(&mut self, lines: &str) -> io::Result<String> {
        self.tell(lines)?;
        let mut answer = String::new();
        self.output.read_line(&mut answer)?;
        Ok(answer.trim_end().to_owned())
    }
}

const ENDLESS: &str = "INFO max_node 0;INFO timeout_turn 100000000";
const OWN_FOUR: &str = "BOARD;0,0,1;1,0,1;9,9,2;2,0,1;3,0,1;9,7,2;7,9,2;5,9,2";

#[test]
fn it_answers_every_command_of_the_protocol() -> io::Result<()> {
    let mut manager = Manager::start()?;
    assert!(manager.ask("ABOUT")?.starts_with(r#"name="Glassbox", version=""#));
    assert_eq!(manager.ask(";info folder /a b;start 20")?, "OK");
    assert_eq!(manager.ask("BEGIN")?, "10,10");
    let reply = manager.ask("TURN 9,9")?;
    assert!(reply.contains(',') && reply != "9,9" && reply != "10,10");
    assert_eq!(manager.ask(&format!("TAKEBACK {reply}"))?, "OK");
    assert_eq!(manager.ask("TAKEBACK 9,9")?, "OK");
    assert!(!manager.ask("TURN 9,9")?.starts_with("ERROR"));
    assert_eq!(manager.ask("RESTART")?, "OK");
    assert_eq!(manager.ask(&format!("{OWN_FOUR};DONE"))?, "4,0");
    assert!(manager.ask("YXSHOWFORBID")?.starts_with("UNKNOWN"));
    assert_eq!(manager.ask("END")?, "");
    assert!(manager.child.wait()?.success());
    Ok(())
}

#[test]
fn a_square_board_may_be_given_by_both_sides() -> io::Result<()> {
    let mut manager = Manager::start()?;
    for start in ["START 15 15", "START 15,15", "RECTSTART 15, 15"] {
        assert_eq!([manager.ask(start)?, manager.ask("BEGIN")?], ["OK", "7,7"], "{start}");
    }
    Ok(())
}

#[test]
fn it_opens_and_chooses_under_swap2() -> io::Result<()> {
    let mut manager = Manager::start()?;
    manager.ask("INFO rule 1;START 15")?;
    assert_eq!(manager.ask("SWAP2BOARD;DONE")?.split(' ').count(), 3);
    assert_eq!(manager.ask("SWAP2BOARD;7,7;0,0;7,8;DONE")?, "SWAP");
    assert!(manager.ask("TURN 7,8")?.starts_with("ERROR"));
    let as_white = manager.ask("SWAP2BOARD;0,0;7,7;14,0;DONE")?;
    assert!(as_white.contains(',') && !as_white.contains(' '), "{as_white}");
    assert_eq!(manager.ask("SWAP2BOARD;7,7;0,0;7,8;14,0;8,8;DONE")?, "SWAP");
    for bad in ["SWAP2BOARD;1,1;DONE", "SWAP2BOARD;1,1;1,1;2,2;DONE", "SWAP2BOARD;1,1;x;2,2;DONE"] {
        assert!(manager.ask(bad)?.starts_with("ERROR"), "{bad}");
    }
    assert_eq!(manager.ask("TAKEBACK 8,8")?, "OK");
    Ok(())
}

#[test]
fn bad_commands_get_an_error_and_change_nothing() -> io::Result<()> {
    let mut manager = Manager::start()?;
    for bad in
        ["BEGIN", "RESTART", "START 4", "START 23", "START x", "START 15 20", "RECTSTART 20,15"]
    {
        assert!(manager.ask(bad)?.starts_with("ERROR"), "{bad}");
    }
    assert_eq!([manager.ask("START 15")?, manager.ask("BEGIN")?], ["OK", "7,7"]);
    let boards = ["BOARD;1,1,1;1,1,2;DONE", "BOARD;1,1;DONE", "INFO rule 8;BEGIN"];
    for bad in ["TURN 7,7", "TURN 15,0", "TURN -1,2", "TURN", "TAKEBACK 0,0"].iter().chain(&boards)
    {
        assert!(manager.ask(bad)?.starts_with("ERROR"), "{bad}");
    }
    assert_eq!(manager.ask("TAKEBACK 7,7")?, "OK");
    Ok(())
}

#[test]
fn a_second_start_leaves_nothing_of_the_first_game() -> io::Result<()> {
    let game = |manager: &mut Manager| {
        ["START 15", "TURN 3,3", "TURN 0,14", "TURN 14,0"].map(|line| manager.ask(line).ok())
    };
    let mut used = Manager::start()?;
    used.ask("START 20")?;
    used.ask(&format!("{OWN_FOUR};DONE"))?;
    let expected = game(&mut Manager::start()?);
    assert_eq!([game(&mut used), game(&mut used)], [expected.clone(), expected]);
    Ok(())
}

#[test]
fn the_rule_bits_are_followed() -> io::Result<()> {
    let mut manager = Manager::start()?;
    manager.ask("START 15")?;
    let six_or_block = format!("{OWN_FOUR};5,0,1;14,0,2;14,1,2;14,2,2;14,3,2;0,14,1;2,14,1;4,14,1");
    for (rule, expected) in [(0, "4,0"), (1, "14,4"), (4, "14,4")] {
        assert_eq!(manager.ask(&format!("INFO rule {rule};{six_or_block};DONE"))?, expected);
    }
    // One more stone for the opponent makes the brain White, whose six wins.
    assert_eq!(manager.ask(&format!("{six_or_block};7,12,2;DONE"))?, "4,0");
    Ok(())
}

#[test]
fn each_limit_and_stop_ends_an_endless_search() -> io::Result<()> {
    let mut manager = Manager::start()?;
    for lines in
        ["TURN 2,2;INFO x 1;STOP", "INFO time_left -5;TURN 2,2", "INFO timeout_turn 0;TURN 2,2"]
    {
        manager.ask("START 15")?;
        assert!(manager.ask(&format!("{ENDLESS};{lines}"))?.contains(','), "{lines}");
    }
    manager.tell(&format!("{ENDLESS};TURN 12,12;END"))?;
    manager.output.read_to_end(&mut Vec::new())?;
    assert!(manager.child.wait()?.success());
    Ok(())
}
