//! What a user typed to name an engine, as a program, its arguments and its folder.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const PYTHONS: [&str; 3] = ["python", "pypy", "py"];
/// Other programs that only run an engine, whose file follows them.
const RUNNERS: [&str; 7] = ["sh", "bash", "node", "java", "mono", "dotnet", "wine"];
/// Runs a bot with its folder last in the search for modules. Python would put it first, and a bot
/// named `random.py` would then stand in for the library's module, for every bot beside it.
const RUN_BOT: &str = "import os, sys; del sys.argv[0]; __file__ = sys.argv[0]; \
    sys.path = [path for path in sys.path if path] + [os.path.dirname(__file__)]; \
    exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))";

/// Gomocup engines expect to run in their own folder, where their data is.
pub(super) fn parse(text: &str) -> io::Result<Command> {
    let words = command_words(text);
    let first = Path::new(words.first().ok_or(io::ErrorKind::InvalidInput)?);
    let name = first.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let name = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
    let is_python = PYTHONS.contains(&name);
    let has_runner = words.len() > 1 && (is_python || RUNNERS.contains(&name));

    let mut arguments: Vec<OsString> = Vec::new();
    let mut folder = None;
    for (index, word) in words.iter().enumerate() {
        if !Path::new(word).is_file() {
            arguments.push(word.into());
            continue;
        }
        // The folder is about to change.
        let file = std::path::absolute(word)?;
        if folder.is_none() && (index > 0 || !has_runner) {
            folder = file.parent().map(Path::to_owned);
            if is_bot(&file) && (index == 0 || is_python) {
                arguments.extend((index == 0).then(|| PYTHON.into()));
                // With -u, a bot that forgets to flush is still heard.
                arguments.extend(["-u", "-c", RUN_BOT].map(OsString::from));
            }
        }
        arguments.push(file.into());
    }
    let mut command = Command::new(&arguments[0]);
    command.args(&arguments[1..]);
    if let Some(folder) = folder {
        command.current_dir(folder);
    }
    Ok(command)
}

fn is_bot(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("py"))
}

/// Splits at spaces, except within quotes or the path of a file. A backslash escapes nothing,
/// since Windows has it in every path.
pub fn command_words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let quoted = ['"', '\''].iter().find_map(|&mark| rest.strip_prefix(mark)?.split_once(mark));
        let (word, after) = quoted.unwrap_or_else(|| {
            let spaces = rest.match_indices(char::is_whitespace).map(|(at, _)| at);
            let ends: Vec<usize> = spaces.chain([rest.len()]).collect();
            let file_end = ends.iter().rfind(|&&end| Path::new(&rest[..end]).is_file());
            rest.split_at(*file_end.unwrap_or(&ends[0]))
        });
        words.push(word);
        rest = after.trim_start();
    }
    words
}
