//! Reading `[keys]`. The player's own keys come first, then a preset's, and then the defaults.

use super::entry::{Complaint, Entry};
use super::error::Mistake;
use super::{BINDINGS, Binding, Keymap, KeysPreset, Scope};

/// There are several `tables` if the file spells `keys` in several ways.
pub fn read_keys(tables: &[Entry], preset: KeysPreset) -> Result<Keymap, Complaint> {
    let mut own = own_bindings(tables)?;
    let mut preset = preset.bindings();
    // A file made by `config --defaults` names every command, and would leave a preset nothing
    // to do. In such a file, only the keys that were changed are the player's own.
    if !preset.is_empty() && preset.iter().all(|&(binding, _)| includes(&own, binding)) {
        own.retain(|&(binding, entry)| !gives_default_keys(entry, binding));
    }
    preset.retain(|&(binding, _)| !includes(&own, binding));
    let has_default_keys = |other: &Binding| !includes(&own, other) && !includes(&preset, other);

    let mut keymap = Keymap::default();
    for binding in BINDINGS.iter().filter(|binding| !has_default_keys(binding)) {
        keymap.unbind(binding);
    }
    for &(binding, entry) in &own {
        for name in entry.texts()? {
            let key = name.parse().map_err(|cause| entry.complain(Mistake::Key(cause)))?;
            let bound = keymap.bind(binding, key, has_default_keys);
            bound.map_err(|cause| entry.complain(Mistake::Clash(cause)))?;
        }
    }
    for &(binding, names) in &preset {
        for key in names.split(' ').flat_map(str::parse) {
            // A key that the player has put to another use is left out.
            _ = keymap.bind(binding, key, has_default_keys);
        }
    }
    Ok(keymap)
}

/// The commands that the file names, in its order, each with its entry.
fn own_bindings<'a>(tables: &[Entry<'a>]) -> Result<Vec<(&'static Binding, Entry<'a>)>, Complaint> {
    let mut own = Vec::new();
    for (entry, scope) in scoped_entries(tables)? {
        let binding = entry.binding(scope)?;
        if includes(&own, binding) {
            return Err(entry.set_twice());
        }
        own.push((binding, entry));
    }
    Ok(own)
}

/// The entries of `[keys]` and of the tables within it, in the order of the file.
fn scoped_entries<'a>(tables: &[Entry<'a>]) -> Result<Vec<(Entry<'a>, Scope)>, Complaint> {
    let mut entries = Vec::new();
    for table in tables {
        for entry in table.table()? {
            match Scope::nested().find(|&scope| entry.is(scope.into())) {
                Some(scope) => entries.extend(entry.table()?.into_iter().map(|e| (e, scope))),
                None => entries.push((entry, Scope::Everywhere)),
            }
        }
    }
    entries.sort_by_key(|(entry, _)| entry.at);
    Ok(entries)
}

fn includes<T>(list: &[(&Binding, T)], wanted: &Binding) -> bool {
    list.iter().any(|&(binding, _)| binding == wanted)
}

fn gives_default_keys(entry: Entry, binding: &Binding) -> bool {
    entry.texts().is_ok_and(|keys| keys.join(" ") == binding.default_keys)
}
