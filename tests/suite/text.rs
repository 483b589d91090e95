//! Languages.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use overfit_lab::analysis::claim::Claim;
use overfit_lab::analysis::claim::verdict::Verdict;
use overfit_lab::choice::Choice;
use overfit_lab::data::bundled;
use overfit_lab::models::FamilyName;
use overfit_lab::modes::lesson::OFFERED;
use overfit_lab::settings::Key;
use overfit_lab::text::{Lang, font};
use overfit_lab::views::action::Format;
use overfit_lab::{lab, modes};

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

pub fn sources(folder: &Path) -> String {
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

/// What the braces may stand for, in each id that the code builds with `format!`.
fn fillings(pattern: &str) -> Option<Vec<String>> {
    let all = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect();
    let flags: Vec<_> = lab::flags(modes::app().world()).map(|flag| flag.name).collect();
    let without = |names: &[&str], others: &str| {
        names
            .iter()
            .filter(|name| !others.split(' ').any(|other| other == **name))
            .map(|&name| name.to_owned())
            .collect()
    };
    Some(match pattern {
        "{}-knob" | "{}-heading" | "{}-named" | "{}-best" | "{}-title" | "{}-picked" | "{}-in-full" => {
            all(FamilyName::NAMES)
        }
        "curve-{}-noisy" | "curve-{}-plain" => all(overfit_lab::data::generate::Curve::NAMES),
        "data-{}-name" | "data-{}-story" | "data-{}-credit" => all(bundled::NAMES),
        "column-{}" => all(&["year", "co2", "income", "food", "sunspots", "flow", "growth", "jobless"]),
        "figure-{}" => all(overfit_lab::figure::ChartName::NAMES),
        "flag-{}" => all(&flags),
        "lesson-{}" => all(&OFFERED),
        "save-{}" => all(Format::NAMES),
        "verdict-word-{}" => all(Verdict::NAMES),
        // A round's result has its score for a title.
        "claim-{}" => without(Claim::NAMES, "found-the-pattern chased-luck missed-the-pattern strayed"),
        // These have several sentences, which the code names in full.
        "why-{}" => without(
            Claim::NAMES,
            "no-curve no-verdict good overfit underfit slightly-overfit slightly-underfit nearly-chosen \
             more-data-helps more-data-will-not-help revealing",
        ),
        // These have no control.
        "setting-{}" => without(Key::NAMES, "view seed data edits pin more hide looks embed site figure"),
        "{}-{}" => {
            let options = Key::ALL.iter().filter(|&&key| key != Key::Lang).flat_map(|key| key.options());
            let arrows =
                ["move", "shape"].map(|verb| ["left", "up", "down", "right"].map(|way| format!("{verb}-{way}")));
            options.map(|option| format!("{}-{}", option.key().name(), option.text())).chain(arrows.concat()).collect()
        }
        _ => return None,
    })
}

fn is_id(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|character| matches!(character, 'a'..='z' | '0'..='9' | '-'))
}

/// The ids that this code builds. One that is built in a way not listed above is an error.
fn built_ids(code: &str) -> Result<BTreeSet<String>, String> {
    let mut ids = BTreeSet::new();
    for template in
        code.split("format!(").skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next())
    {
        let fixed: Vec<&str> = template.split('{').map(|part| part.rsplit('}').next().unwrap()).collect();
        if fixed.len() > 1 && fixed.concat().contains('-') && !template.contains(':') && is_id(&fixed.concat()) {
            let pattern = fixed.join("{}");
            let whole = |name: String| if fixed.len() > 2 { name } else { pattern.replace("{}", &name) };
            ids.extend(fillings(&pattern).ok_or(template)?.into_iter().map(whole));
        }
    }
    Ok(ids)
}

#[test]
fn every_string_that_the_code_names_or_builds_exists() {
    let (code, english) = (sources(Path::new("src")), messages(Lang::default()));
    let quoted = || code.split('"').filter(|text| is_id(text));
    let openings = ["msg!(\"", "lang, \"", ".word(\"", ".button(\"", "readout(\""];
    let direct =
        openings.iter().flat_map(|opening| code.split(opening).skip(1).filter_map(|rest| rest.split('"').next()));
    // These are often chosen by a `match`, far from the call.
    let chosen =
        quoted().filter(|text| ["why-", "note-", "title-", "table-"].iter().any(|start| text.starts_with(start)));
    let built = built_ids(&code).unwrap();
    let named: BTreeSet<&str> = direct.chain(chosen).chain(built.iter().map(String::as_str)).collect();
    let missing: Vec<_> = named.iter().filter(|id| !english.contains_key(*id)).collect();
    assert!(missing.is_empty(), "{missing:?}");
    let page = sources(Path::new("web/src"));
    let used: BTreeSet<&str> = named.into_iter().chain(quoted()).chain(page.split('"')).collect();
    let unused: Vec<_> = english.keys().filter(|id| !used.contains(*id) && !id.starts_with("page-")).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn an_id_that_is_built_in_a_new_way_is_noticed() {
    assert_eq!(built_ids(r#"word(&format!("hint-{name}"))"#), Err("hint-{name}".to_owned()));
    assert!(built_ids(r#"msg!(format!("{}-knob", name))"#).unwrap().contains("neighbours-knob"));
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
