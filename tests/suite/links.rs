//! Links and settings.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use overfit_lab::choice::Choice;
use overfit_lab::data::table::{self, Request};
use overfit_lab::lab::Host;
use overfit_lab::lab::Lab;
use overfit_lab::math::random::{Purpose, Random};
use overfit_lab::modes;
use overfit_lab::settings::link::Audience;
use overfit_lab::settings::{Key, Settings, link};
use overfit_lab::ui::screen::Screen;
use overfit_lab::views::action::{Action, Dialog, ImportAction};
use overfit_lab::views::content::Item;

use crate::rig::at;
use crate::rig::report;
use crate::rig::set;

fn with_table(rows: usize) -> Lab {
    let text: String = (0..rows).map(|row| format!("{row},{}\n", (row as f64).sin())).collect();
    let reading = table::read(format!("secret,b\n{text}").as_bytes(), &Request::default());
    let mut lab = at("");
    lab.act(Action::OpenedTable("secret.csv".into(), Box::new(reading)));
    lab.act(Action::Import(ImportAction::Use));
    lab
}

fn assert_reopens(lab: &Lab) {
    let link = lab.link(Audience::AddressBar);
    let again = at(&format!("https://example.org/lab/{}", link.text));
    assert_eq!((&link.left_out, again.notices()), (&None, &[][..]));
    assert_eq!(report(&again.context()), report(&lab.context()), "{}", link.text);
    assert!(Key::ALL.iter().all(|key| key.of(again.settings()) == key.of(lab.settings())), "{}", link.text);
}

#[test]
fn a_link_restores_the_screen() {
    for query in [
        "",
        "degree=12&lambda=0.0018&penalty=lasso&theme=dark&lang=es#edits=t3_0.5_1.2*v0*T0_-0.1_0",
        "view=double-descent&degree=3",
        "view=bias-variance&degree=3&at=7",
        "view=learning-curve&data=engel&x=food&pin=degree:1&at=30",
        "lesson=overfitting&step=5&degree=2",
    ] {
        let lab = at(&format!("?{query}"));
        assert_eq!(lab.notices(), []);
        assert_reopens(&lab);
    }
    assert_eq!(at("").link(Audience::AddressBar).text, "?seed=26330");
}

/// Links that were given out must keep giving these numbers.
#[test]
fn stored_links_keep_their_meaning() {
    for (address, train, validation) in [
        ("?degree=12&seed=26330", 0.014_968, 4.361_45),
        ("?degree=5&seed=1#edits=t3_0.5_1.2*v0*T0_-0.1_0", 0.0863398, 0.367311),
        ("?seed=9&data=engel", 109.121, 78.873),
        (
            "?degree=1&seed=3#data=own.csv&table=q1aqiM9LzE1VslJKVNJRqoRxkoCcCiWraEMdIx1jHRMdUx2zWKA0UATENwWKmOtYAkUq4jOL41MSS4B60hJzilN1lHJS00ri80tLlKwMagE",
            0.896421,
            0.214286,
        ),
    ] {
        let errors = at(address).context().model().errors;
        assert!(
            (errors.train / train - 1.0).abs() < 1e-5 && (errors.validation / validation - 1.0).abs() < 1e-5,
            "{address}: {errors:?}"
        );
    }
}

#[test]
fn own_data_travels_after_the_hash_which_no_server_sees() {
    let lab = with_table(40);
    assert_reopens(&lab);
    let link = lab.link(Audience::AddressBar).text;
    assert_eq!(link.split('#').next(), Some("?seed=26330"));
}

#[test]
fn data_too_large_for_a_link_is_said_to_be_so_at_both_ends() {
    let lab = with_table(5000);
    let link = lab.link(Audience::AddressBar);
    assert_eq!(link.left_out.map(|message| message.id), Some("link-data-too-large".to_owned()));
    assert_eq!(at(&link.text).notices()[0].id, "data-not-here");
}

#[test]
fn loading_can_be_undone_and_a_bad_file_changes_nothing() {
    let mut lab = with_table(40);
    let loaded = lab.settings().copied();
    lab.act(Action::OpenedTable(
        "bad.csv".into(),
        Box::new(table::read(b"a,b\n1,2\n2,x7\n3,4\n4,5\n", &Request::default())),
    ));
    lab.act(Action::Import(ImportAction::Use));
    assert_eq!(lab.settings().copied(), loaded);
    lab.act(Action::Undo);
    assert_eq!(lab.settings().copied(), Settings::default());
}

#[test]
fn a_bad_setting_is_named_and_the_rest_still_open() {
    let lab = at("?degre=4&lambda=-1&points=42&degree=13");
    let said: Vec<String> = lab.notices().iter().map(|notice| lab.settings().prefs.lang.say(notice)).collect();
    assert!(said[0].contains("“degre”") && said[1].contains("0 to 12") && said[2].contains("lambda"), "{said:?}");
    assert_eq!((lab.settings().data.points, lab.settings().model.degree), (42, 3));
}

#[test]
fn mangled_links_never_panic() {
    let (mut random, lab) = (Random::new(5, Purpose::Game), with_table(12));
    let table = lab.link(Audience::AddressBar).text;
    let values = [
        "",
        "0",
        "1",
        "2",
        "-1",
        "1e999",
        "NaN",
        "100",
        "4294967296",
        "%FF",
        "é",
        "play",
        "overfitting",
        "co2",
        "double-descent",
        "t1_1",
        "degree:99",
        "9.9.9.9.9",
        "true",
    ];
    let names: Vec<_> = overfit_lab::lab::flags(lab.world()).map(|flag| flag.name).collect();
    for _ in 0..1500 {
        let pair = |_| format!("{}={}&", names[random.below(names.len())], values[random.below(values.len())]);
        let query: String = (0..6).map(pair).collect();
        let address = format!("?{query}{}", &table[..random.below(3 * table.len()).min(table.len())]);
        let lab = Lab::launch(modes::app(), link::read(&address), Host::default());
        assert!(!lab.context().content().charts.is_empty(), "{address}");
    }
}

#[test]
fn any_changed_character_or_cut_in_the_data_is_noticed() {
    let mut lab = with_table(12);
    lab.act(set("edits", "t1_0.25_0.5"));
    let link = lab.link(Audience::AddressBar).text;
    let is_refused = |address: &str| {
        let opened = at(address);
        opened.settings().data.table.is_none() && opened.notices().iter().map(|notice| &notice.id).eq(["link-damaged"])
    };
    for place in link.find("t1_").unwrap()..link.len() {
        let other = if &link[place..=place] == "1" { "2" } else { "1" };
        assert!(is_refused(&format!("{}{other}{}", &link[..place], &link[place + 1..])), "changed at {place}");
    }
    assert!((link.find("check=").unwrap() + 6..link.len()).all(|end| is_refused(&link[..end])));
    let said = crate::commands::refusal(&["report", &link[..link.len() - 9]]);
    assert!(said.contains("link is damaged") && !said.contains("Cannot read"), "{said}");
    // The readable settings are still the user's to change.
    assert_eq!(at(&link.replace("?seed", "?degree=5&seed")).notices(), []);
}

#[test]
fn a_link_holds_a_table_only_while_the_screen_uses_it_and_share_says_so() {
    let mut lab = with_table(40);
    lab.act(set("site", "https://example.org/"));
    for (view, holds) in [("fit", true), ("play", false), ("fit", true)] {
        lab.act(set("view", view));
        lab.act(Action::Show(Some(Dialog::Share)));
        for link in [lab.link(Audience::AddressBar), lab.link(Audience::Others)] {
            assert_eq!([link.text.contains("table="), link.text.contains("secret")], [holds; 2], "{view}");
        }
        let items = Screen::new(lab.world()).dialog.unwrap().items;
        assert_eq!(
            items
                .iter()
                .any(|item| matches!(item, Item::Text(text, _) if text.contains("holds your data from “secret.csv”"))),
            holds
        );
        assert_eq!(lab.context().data.table().is_some(), holds, "nor do its exports");
        assert!(crate::rig::reloaded(&lab).settings().data.table.is_some());
    }
}

/// A link of format 1, to a table with a code in its last row.
#[test]
fn a_stored_link_drops_codes_unless_its_edits_count_on_them() {
    let json = r#"{"x_name":"a","y_name":"b","x":[1,2,3,4,5],"y":[1,2,3,4,-999],"x_is_date":false,"left_out":0}"#;
    let packed = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(json.as_bytes(), 6));
    let rows = |edits| {
        at(&format!("?seed=3#data=own.csv{edits}&table={packed}")).context().data.split_sizes().iter().sum::<usize>()
    };
    assert_eq!([rows(""), rows("&edits=t0")], [4, 5]);
}
