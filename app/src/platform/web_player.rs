//! Finding the web player, which a published page is made from.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const PAGE: &str = "index.html";
/// Where the packages keep it, from the folder of the programs.
const PACKAGED: [&str; 3] = ["web", "../share/glassbox/web", "../Resources/web"];
const BUILD_SCRIPT: &str = "packaging/web.sh";

/// Where the player comes from.
pub enum WebPlayer {
    Built(PathBuf),
    /// The checkout that this program was built in.
    Source(PathBuf),
}

impl WebPlayer {
    /// The error says how to get one.
    pub fn find() -> Result<Self, String> {
        if let Some(folder) = std::env::var_os("GLASSBOX_WEB").filter(|it| !it.is_empty()) {
            return Ok(Self::Built(folder.into()));
        }
        let program =
            std::env::current_exe().and_then(|path| path.canonicalize()).unwrap_or_default();
        let folder = program.parent().unwrap_or(Path::new(""));
        let packaged = PACKAGED.iter().map(|it| folder.join(it)).find(|it| it.join(PAGE).is_file());
        let target = folder.parent().filter(|target| target.ends_with("target"));
        let checkout =
            target.and_then(Path::parent).filter(|root| root.join(BUILD_SCRIPT).is_file());
        let checkout = || checkout.map(|root| Self::Source(root.to_owned()));
        packaged.map(Self::Built).or_else(checkout).ok_or_else(|| tr!("player-missing"))
    }

    /// Its page. From source that takes minutes the first time, and a moment afterwards.
    pub fn page(&self) -> Result<String, String> {
        let path = match self {
            Self::Built(folder) => folder.join(PAGE),
            Self::Source(root) => {
                build(root).map_err(|cause| tr!("player-not-built", cause = cause))?;
                root.join("dist/web").join(PAGE)
            }
        };
        std::fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))
    }
}

/// The error is the end of what the script printed.
fn build(root: &Path) -> Result<(), String> {
    let script =
        Command::new("sh").arg(BUILD_SCRIPT).current_dir(root).stdin(Stdio::null()).output();
    let output = script.map_err(|error| format!("sh: {error}"))?;
    let printed = String::from_utf8_lossy(&output.stderr);
    let lines: Vec<&str> = printed.lines().collect();
    if output.status.success() {
        Ok(())
    } else {
        Err(lines[lines.len().saturating_sub(4)..].join("\n"))
    }
}
