//! Which levels of the pack are not fit to be handed to a player.

use glassbox_core::design::{self, Judgement, Standing};

use super::document::LevelEntry;
use super::verdict_cache::{VerdictCache, replayed};

/// Level numbers that are spelled out in one sentence.
const MOST_NUMBERS: usize = 8;

/// Why a level is not known to be fit to play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flaw {
    Draft,
    Unwinnable,
    BrokenPin,
    Undecided,
}

impl Flaw {
    pub(super) fn of(judgement: &Judgement) -> Option<Self> {
        match judgement.standing {
            Standing::Invalid(_) => Some(Self::Draft),
            Standing::Loss { .. } => Some(Self::Unwinnable),
            _ if judgement.has_broken_pin() => Some(Self::BrokenPin),
            Standing::Unknown => Some(Self::Undecided),
            Standing::Open | Standing::Win(_) => None,
        }
    }

    /// The flaw of a level that the solver may not have come to yet. It searches nothing.
    pub(super) fn now(entry: &LevelEntry, verdicts: &VerdictCache) -> Option<Self> {
        verdicts.judgement(entry).map_or_else(|| Self::of(&replayed(&entry.level)), Self::of)
    }

    /// What to say when a level with this flaw has been copied as a share line.
    pub(super) fn shared_text(self) -> String {
        match self {
            Self::Draft => tr!("shared-draft"),
            Self::Unwinnable => tr!("shared-unwinnable"),
            Self::BrokenPin => tr!("shared-broken-pin"),
            Self::Undecided => tr!("shared-undecided"),
        }
    }

    /// The sign by which the list and the curve mark it.
    pub(super) fn sign(self) -> &'static str {
        match self {
            Self::Draft | Self::BrokenPin => "!",
            Self::Unwinnable => "×",
            Self::Undecided => "?",
        }
    }
}

/// The numbers of the levels for which `flags` holds, cut short if they are many, and their count.
fn numbers(flags: impl Iterator<Item = bool>) -> Option<(String, usize)> {
    let all: Vec<usize> = flags.zip(1..).filter(|(flag, _)| *flag).map(|(_, at)| at).collect();
    let shown: Vec<String> = all.iter().take(MOST_NUMBERS).map(usize::to_string).collect();
    let list = match all.len() - shown.len() {
        0 => shown.join(", "),
        more => tr!("numbers-and-more", numbers = shown.join(", "), more = more),
    };
    (!all.is_empty()).then_some((list, all.len()))
}

/// A sentence for each sort of flaw among `flaws`, which has an item for every level of the pack.
pub(super) fn flaw_sentences(flaws: &[Option<Flaw>]) -> Vec<String> {
    let sentence = |wanted| {
        let (numbers, count) = numbers(flaws.iter().map(|flaw| *flaw == Some(wanted)))?;
        let levels = tr!("numbered-levels", numbers = numbers, count = count);
        Some(match wanted {
            Flaw::Draft => tr!("flaws-drafts", levels = levels),
            Flaw::Unwinnable => tr!("flaws-unwinnable", levels = levels),
            Flaw::BrokenPin => tr!("flaws-broken-pins", levels = levels),
            Flaw::Undecided => tr!("flaws-undecided", levels = levels),
        })
    };
    let all = [Flaw::Draft, Flaw::Unwinnable, Flaw::BrokenPin, Flaw::Undecided];
    all.into_iter().filter_map(sentence).collect()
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
    let (numbers, count) = numbers(originals.iter().map(Option::is_some))?;
    Some(tr!("flaws-duplicates", levels = tr!("numbered-levels", numbers = numbers, count = count)))
}

/// For each of the levels' identities, the index of the earlier level that it repeats. A level
/// with none, which is a draft or is not yet checked, repeats nothing.
pub(super) fn originals<'a>(
    identities: impl Iterator<Item = Option<&'a str>>,
) -> Vec<Option<usize>> {
    let identities: Vec<Option<&str>> = identities.collect();
    let (places, known): (Vec<usize>, Vec<&str>) =
        identities.iter().enumerate().filter_map(|(place, it)| Some((place, (*it)?))).unzip();
    let mut originals = vec![None; identities.len()];
    for (&place, original) in places.iter().zip(design::duplicates(known)) {
        originals[place] = original.map(|first| places[first]);
    }
    originals
}
