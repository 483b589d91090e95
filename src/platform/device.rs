//! The language and the theme that a window starts with: those last chosen, or else the system's.

use std::path::PathBuf;

use crate::choice::Choice;
use crate::lab::{Abilities, Host};
use crate::settings::{Key, Preferences, Setting};

/// A file for each setting, named after it.
fn file(key: Key) -> Option<PathBuf> {
    Some(dirs::config_dir()?.join(env!("CARGO_PKG_NAME")).join(key.name()))
}

pub fn host() -> Host {
    let is_dark = dark_light::detect().is_ok_and(|mode| mode == dark_light::Mode::Dark);
    let recall = |key| std::fs::read_to_string(file(key)?).ok();
    Host {
        entropy: std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_nanos()),
        ambient: Preferences::of_device(sys_locale::get_locales(), is_dark, recall),
        can: Abilities { drop_files: std::env::var_os("WAYLAND_DISPLAY").is_none(), ..Abilities::default() },
    }
}

/// Where nothing can be written, the choice lasts until the window closes.
pub fn remember(setting: &Setting) {
    if let Some(file) = file(setting.key()) {
        file.parent().map(std::fs::create_dir_all);
        std::fs::write(file, setting.text()).ok();
    }
}
