//! Languages.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use overfit_lab::choice::Choice;
use overfit_lab::text::{Lang, font};

/// Each message's id, with the arguments that it uses.
fn messages(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in lang.source().lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split(' ').next().unwrap();
            assert!(!messages.contains_key(id), "{id} is defined twice");
        }
        let names =
            line.split('$').skip(1).filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next());
        messages.entry(id).or_default().extend(names);
    }
    messages
}

fn sources(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { sources(path) } else { std::fs::read_to_string(path).unwrap() };
    folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_language_has_every_string_with_the_same_arguments() {
    let english = messages(Lang::default());
    for &lang in Lang::ALL {
        let other = messages(lang);
        let differing: Vec<_> =
            english.keys().chain(other.keys()).filter(|id| english.get(*id) != other.get(*id)).collect();
        assert!(differing.is_empty(), "{}: {differing:?}", lang.name());
    }
}

#[test]
fn every_string_that_the_code_names_exists() {
    let (code, english) = (sources(Path::new("src")), messages(Lang::default()));
    for opening in ["msg!(\"", "lang, \"", ".word(\"", ".button(\"", ".readout(\""] {
        let ids = code.split(opening).skip(1).filter_map(|rest| rest.split('"').next());
        let missing: Vec<_> = ids.filter(|id| !english.contains_key(id)).collect();
        assert!(missing.is_empty(), "{missing:?}");
    }
}

#[test]
fn the_font_has_every_character() {
    for &lang in Lang::ALL {
        let missing: String =
            lang.source().chars().filter(|&character| character != '\n' && !font::has(character)).collect();
        assert_eq!(missing, "", "{}", lang.name());
    }
}

#[test]
fn numbers_follow_the_language() {
    let values = [0.0, -0.004_26, 0.256, 2927.74, 12_345.6, 1.8e-6, f64::NAN];
    let written = |code| values.map(|value| Lang::named(code).unwrap().number(value));
    assert_eq!(written("en"), ["0", "−0.0043", "0.26", "2,928", "12,346", "1.8×10⁻⁶", "–"]);
    assert_eq!([1.7e9, 1_700_000_010.0].map(|value| Lang::default().exact(value)), ["1.7×10⁹", "1,700,000,010"]);
    assert_eq!(written("es"), ["0", "−0,0043", "0,26", "2928", "12\u{202F}346", "1,8×10⁻⁶", "–"]);
}
