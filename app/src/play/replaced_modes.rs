//! Brings what earlier releases stored for a mode into the mode that has replaced it.

use glassbox_core::{Level, Pack};

use super::made_record_key;
use super::new_game::is_unfinished;
use crate::game_ui::{Mode, ModeOption};
use crate::games::GAMES;
use crate::platform::storage::Place;
use crate::tab::{PackEntry, PackList};
use crate::ui::services::Services;

pub(super) fn adopt_games(packs: &mut PackList, services: &mut Services) {
    for game in GAMES {
        for mode in game.modes {
            for old in mode.replaces.iter().map(|name| Mode::of_club(name)) {
                // Of two games, the one that loses the mode's one place goes to the sidebar.
                if let Some(mut level) = adopt(game.name, mode, &old, services) {
                    level.title = format!("{} · {}", game.title(), mode.title());
                    let pack = Pack { title: level.title.clone(), ..Pack::of(vec![level]) };
                    packs.add(PackEntry::opened(pack), &mut services.storage);
                }
                let key = old.key(game.name);
                if services.storage.has_game(&key) {
                    services.storage.forget_game(&key);
                }
            }
        }
    }
}

/// Gives the game in progress for which there is no room, if there is one.
fn adopt(game: &str, mode: &Mode, old: &Mode, services: &mut Services) -> Option<Level> {
    let Services { storage, settings, .. } = services;
    let (old_key, key) = (old.key(game), mode.key(game));
    for stage in 1..=mode.rounds.unwrap_or(0) {
        let (from, to) = (made_record_key(old, game, stage), made_record_key(mode, game, stage));
        if let (Some(record), None) = (storage.progress.get(&from), storage.progress.get(&to)) {
            storage.record_win(to, record);
        }
    }
    let was_in_view = settings.places.get(game) == Some(&Place::Made(old.name.to_owned()));
    if was_in_view {
        settings.places.insert(game.to_owned(), Place::Made(mode.name.to_owned()));
    }
    let (old_round, old_setup) =
        (settings.rounds.remove(&old_key), settings.setups.remove(&old_key));
    for (option, value) in old_setup.iter().flatten() {
        settings.setups.entry(key.clone()).or_default().entry(option.clone()).or_insert(*value);
    }

    let mut level = storage.load_game(&old_key)?;
    level.difficulty = None;
    let (round, old_round) =
        (settings.rounds.get(&key).copied().unwrap_or(0), old_round.unwrap_or(0));
    let rival = storage.load_game(&key).filter(|rival| is_unfinished(mode, round, rival));
    if rival.is_some() && !was_in_view {
        return Some(level).filter(|level| is_unfinished(mode, old_round, level));
    }
    storage.save_game(&key, level);
    settings.rounds.insert(key.clone(), old_round);
    if let Some(mut setup) = old_setup.filter(|setup| !setup.is_empty()) {
        setup.insert(ModeOption::CUSTOM.name.to_owned(), 1);
        settings.setups.insert(key, setup);
    }
    rival
}
