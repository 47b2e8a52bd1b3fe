//! Which levels of the pack are not fit to be handed to a player.

use glassbox_core::design;

use super::document::LevelEntry;
use super::verdict_cache::VerdictCache;
use crate::game_ui::editor::Finding;
use crate::games;

/// Level numbers that are spelled out in one sentence.
const MOST_NUMBERS: usize = 8;

/// Why a level is not known to be fit to play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flaw {
    Draft,
    Unwinnable,
    Undecided,
}

impl Flaw {
    pub(super) fn of(finding: &Finding) -> Option<Self> {
        match finding {
            Finding::Invalid(_) => Some(Self::Draft),
            Finding::Loss(_) => Some(Self::Unwinnable),
            Finding::Unknown => Some(Self::Undecided),
            Finding::Open | Finding::Win(_) => None,
        }
    }

    /// The flaw of a level that the solver may not have come to yet. It searches nothing.
    pub(super) fn now(entry: &LevelEntry, verdicts: &VerdictCache) -> Option<Self> {
        let level = &entry.level;
        let proves = |line: &String| (games::of(&level.board).editor.proof)(level, line).is_some();
        match verdicts.finding(entry) {
            Some(finding) => Self::of(finding),
            None if !level.board.problems().is_empty() => Some(Self::Draft),
            None => (!level.solution.as_ref().is_some_and(proves)).then_some(Self::Undecided),
        }
    }

    /// What to say when a level with this flaw has been copied as a share line.
    pub(super) fn shared_text(self) -> String {
        match self {
            Self::Draft => tr!("shared-draft"),
            Self::Unwinnable => tr!("shared-unwinnable"),
            Self::Undecided => tr!("shared-undecided"),
        }
    }

    /// The sign by which the list and the curve mark it.
    pub(super) fn sign(self) -> &'static str {
        match self {
            Self::Draft => "!",
            Self::Unwinnable => "×",
            Self::Undecided => "?",
        }
    }
}

/// The numbers of the levels for which `flags` holds, cut short if they are many.
fn numbers(flags: impl Iterator<Item = bool>) -> Option<String> {
    let all: Vec<usize> = flags.zip(1..).filter(|(flag, _)| *flag).map(|(_, at)| at).collect();
    let shown: Vec<String> = all.iter().take(MOST_NUMBERS).map(usize::to_string).collect();
    match all.len() - shown.len() {
        _ if all.is_empty() => None,
        0 => Some(shown.join(", ")),
        more => Some(tr!("numbers-and-more", numbers = shown.join(", "), more = more)),
    }
}

/// A sentence for each sort of flaw among `flaws`, which has an item for every level of the pack.
pub(super) fn flaw_sentences(flaws: &[Option<Flaw>]) -> Vec<String> {
    let with = |wanted| numbers(flaws.iter().map(|flaw| *flaw == Some(wanted)));
    let sentences = [
        with(Flaw::Draft).map(|numbers| tr!("flaws-drafts", numbers = numbers)),
        with(Flaw::Unwinnable).map(|numbers| tr!("flaws-unwinnable", numbers = numbers)),
        with(Flaw::Undecided).map(|numbers| tr!("flaws-undecided", numbers = numbers)),
    ];
    sentences.into_iter().flatten().collect()
}

/// What to say of the pack as it leaves the editor, if anything.
pub(super) fn warning(
    entries: &[std::sync::Arc<LevelEntry>],
    verdicts: &VerdictCache,
) -> Option<String> {
    let flaws: Vec<_> = entries.iter().map(|entry| Flaw::now(entry, verdicts)).collect();
    Some(flaw_sentences(&flaws).join(" ")).filter(|text| !text.is_empty())
}

/// A sentence on the levels that repeat an earlier one.
pub(super) fn duplicates_sentence(originals: &[Option<usize>]) -> Option<String> {
    numbers(originals.iter().map(Option::is_some)).map(|it| tr!("flaws-duplicates", numbers = it))
}

/// For each of the levels' identities, the index of the earlier level that it repeats. A level
/// with none, which is a draft or is not yet checked, repeats nothing.
pub(super) fn originals<'a>(
    identities: impl Iterator<Item = Option<&'a str>>,
) -> Vec<Option<usize>> {
    let identities: Vec<Option<&str>> = identities.collect();
    let found = design::duplicates(identities.iter().map(|identity| identity.unwrap_or_default()));
    found.into_iter().zip(&identities).map(|(original, identity)| identity.and(original)).collect()
}
