//! Putting packs on the sidebar, where none replaces another without leave, and taking them off.

use glassbox_core::Pack;
use glassbox_core::sharing::Correspondence;

use super::{Page, Play, Resumption, Source};
use crate::platform::i18n;
use crate::tab::PackEntry;
use crate::ui::services::Services;
use crate::ui::widgets::{self, DialogState};

/// A pack on its way to the sidebar.
pub(super) struct Arrival {
    entry: PackEntry,
    /// The editor's document, if it comes from there.
    document: Option<u64>,
    /// Whether to go to it.
    visit: bool,
}

#[derive(Clone, Copy)]
enum Answer {
    KeepBoth,
    Replace,
    Cancel,
}

impl Play {
    /// Adds a pack to the sidebar and goes to it.
    pub(crate) fn open(&mut self, pack: Pack, services: &mut Services) {
        let entry = PackEntry::opened(pack);
        match entry.correspondence() {
            Some(game) => self.receive_move(&game, entry, services),
            None => self.receive(Arrival { entry, document: None, visit: true }, services),
        }
    }

    /// Shows the pack that this page was published for.
    pub(crate) fn open_published(&mut self, pack: Pack, services: &mut Services) {
        let mut entry = PackEntry::opened(pack);
        entry.is_published = true;
        let index = self.packs.add(entry, &mut services.storage);
        self.select(index, services);
        self.page = Page::Picker;
    }

    /// Goes on with the stored game by correspondence, unless what came tells another story.
    fn receive_move(&mut self, game: &Correspondence, entry: PackEntry, services: &mut Services) {
        let (stored, received) =
            (services.storage.load_game(&game.pack_id()), entry.pack.levels[0].clone());
        let level = match (Correspondence::is_news(stored.as_ref(), &received), stored) {
            (Err(fault), _) => {
                let text = tr!("move-refused-text", cause = i18n::describe(&fault));
                return services.notices.alert(tr!("move-refused"), text);
            }
            (Ok(false), Some(stored)) => {
                services.notices.toast(tr!("move-known"));
                stored
            }
            _ => {
                services.storage.save_game(&game.pack_id(), received.clone());
                received
            }
        };
        let entry = PackEntry::opened(Pack { id: Some(game.pack_id()), ..Pack::of(vec![level]) });
        self.entry = self.packs.add(entry, &mut services.storage);
        self.enter(Source::Level(0), Resumption::Resume, services);
    }

    /// Puts a pack from the editor on the sidebar, and goes to it only if `visit` is set.
    pub(crate) fn add_edited_pack(
        &mut self,
        pack: Pack,
        document: u64,
        visit: bool,
        services: &mut Services,
    ) {
        let (entry, document) = (PackEntry::opened(pack), Some(document));
        self.arrivals.retain(|waiting| waiting.document != document);
        self.receive(Arrival { entry, document, visit }, services);
    }

    /// The key of the entry that holds an earlier version of the editor's `document`.
    fn entry_of(&self, document: Option<u64>) -> Option<&String> {
        self.edited.as_ref().filter(|(edited, _)| Some(*edited) == document).map(|(_, key)| key)
    }

    /// A file does not say whether it is the newer copy, so the user is asked whenever two differ.
    fn receive(&mut self, mut arrival: Arrival, services: &mut Services) {
        let own_key = self.entry_of(arrival.document);
        if let Some(rival) = self.packs.get(&arrival.entry.key)
            && own_key != Some(&rival.key)
            && rival.pack.id.is_some()
            && rival.design() != arrival.entry.design()
        {
            // The user may have chosen to keep both before.
            let apart = arrival.entry.kept_apart();
            if own_key.is_none() && self.packs.get(&apart.key).is_none() {
                return self.arrivals.push(arrival);
            }
            arrival.entry = apart;
        }
        self.admit(arrival, services);
    }

    fn admit(&mut self, Arrival { entry, document, visit }: Arrival, services: &mut Services) {
        let in_view = self.entry().key.clone();
        // A pack with no id gets another key with every change.
        if let Some(old) = self.entry_of(document).cloned() {
            self.packs.remove(&old, &services.storage);
        }
        self.edited.take_if(|(_, key)| *key == entry.key);
        if let Some(document) = document {
            self.edited = Some((document, entry.key.clone()));
        }
        let is_saved_game = matches!(&entry.pack.levels[..], [level] if !level.moves.is_empty());
        let index = self.packs.add(entry, &mut services.storage);
        match self.packs.entries.iter().position(|entry| entry.key == in_view) {
            Some(other) if other != index && !visit => self.entry = other,
            _ if is_saved_game && document.is_none() => {
                self.entry = index;
                self.enter(Source::Level(0), Resumption::Afresh, services);
            }
            _ => self.select(index, services),
        }
        if visit && self.entry().pack.levels.len() > 1 {
            self.page = Page::Picker;
        }
    }

    pub(super) fn ask_before_replacing(&mut self, services: &mut Services) {
        let Some(Arrival { entry, .. }) = self.arrivals.first() else { return };
        let answer = match self.packs.get(&entry.key) {
            None => DialogState::Done(Answer::Replace),
            Some(rival) => {
                let text = tr!(
                    "two-copies-text",
                    old = rival.title(),
                    oldLevels = rival.pack.levels.len(),
                    new = entry.title(),
                    newLevels = entry.pack.levels.len(),
                    lost = rival.levels_missing_from(entry)
                );
                let answers = [
                    (Answer::KeepBoth, tr!("keep-both-packs")),
                    (Answer::Replace, tr!("replace")),
                    (Answer::Cancel, tr!("cancel")),
                ];
                widgets::ask(&services.context, &tr!("two-copies"), &text, answers)
            }
        };
        if answer.is_open() {
            return;
        }
        services.context.request_repaint();
        let mut arrival = self.arrivals.remove(0);
        match answer {
            DialogState::Done(Answer::KeepBoth) => arrival.entry = arrival.entry.kept_apart(),
            DialogState::Done(Answer::Replace) => {}
            _ => return,
        }
        self.admit(arrival, services);
    }

    /// Takes an opened pack off the sidebar. Its file and the progress in it stay.
    pub(super) fn close_pack(&mut self, services: &mut Services) {
        let key = self.entry().key.clone();
        self.packs.remove(&key, &services.storage);
        services.settings.places.remove(&key);
        let published = self.packs.entries.iter().position(|entry| entry.is_published);
        self.select(published.unwrap_or(0), services);
    }
}
