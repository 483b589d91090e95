//! Links and settings.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use overfit_lab::data::table::{self, Request};
use overfit_lab::math::random::{Purpose, Random};
use overfit_lab::settings::{SPECS, Settings};
use overfit_lab::ui::screen::Screen;
use overfit_lab::views::action::{Action, Dialog, ImportAction};
use overfit_lab::views::content::Item;
use overfit_lab::views::report::report;
use overfit_lab::workbench::Workbench;

fn with_table(rows: usize) -> Workbench {
    let text: String = (0..rows).map(|row| format!("{row},{}\n", (row as f64).sin())).collect();
    let reading = table::read(format!("secret,b\n{text}").as_bytes(), &Request::default());
    let mut bench = Workbench::at("");
    bench.act(Action::OpenedTable("secret.csv".into(), Box::new(reading)));
    bench.act(Action::Import(ImportAction::Use));
    bench
}

fn assert_reopens(bench: &Workbench) {
    let link = bench.session.address(&bench.settings);
    let again = Workbench::at(&format!("https://example.org/lab/{}", link.text));
    assert_eq!((link.left_out, &again.session.notices), (None, &Vec::new()));
    assert_eq!(report(&again.context()), report(&bench.context()), "{}", link.text);
    assert!(SPECS.iter().all(|spec| again.settings.get(spec.name) == bench.settings.get(spec.name)), "{}", link.text);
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
        let bench = Workbench::at(&format!("?{query}"));
        assert_eq!(bench.session.notices, []);
        assert_reopens(&bench);
    }
    assert_eq!(Workbench::at("").session.address(&Settings::default()).text, "?seed=26330");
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
        let errors = Workbench::at(address).context().model().errors;
        assert!(
            (errors.train / train - 1.0).abs() < 1e-5 && (errors.validation / validation - 1.0).abs() < 1e-5,
            "{address}: {errors:?}"
        );
    }
}

#[test]
fn own_data_travels_after_the_hash_which_no_server_sees() {
    let bench = with_table(40);
    assert_reopens(&bench);
    let link = bench.session.address(&bench.settings).text;
    assert_eq!(link.split('#').next(), Some("?seed=26330"));
}

#[test]
fn data_too_large_for_a_link_is_said_to_be_so_at_both_ends() {
    let bench = with_table(5000);
    let link = bench.session.address(&bench.settings);
    assert_eq!(link.left_out.map(|message| message.id), Some("link-data-too-large".to_owned()));
    assert_eq!(Workbench::at(&link.text).session.notices[0].id, "data-not-here");
}

#[test]
fn loading_can_be_undone_and_a_bad_file_changes_nothing() {
    let mut bench = with_table(40);
    let loaded = bench.settings.clone();
    bench.act(Action::OpenedTable(
        "bad.csv".into(),
        Box::new(table::read(b"a,b\n1,2\n2,x7\n3,4\n4,5\n", &Request::default())),
    ));
    bench.act(Action::Import(ImportAction::Use));
    assert_eq!(bench.settings, loaded);
    bench.act(Action::Undo);
    assert_eq!(bench.settings, Settings::default());
}

#[test]
fn a_bad_setting_is_named_and_the_rest_still_open() {
    let bench = Workbench::at("?degre=4&lambda=-1&points=42&degree=13");
    let said: Vec<String> = bench.session.notices.iter().map(|notice| bench.settings.lang.say(notice)).collect();
    assert!(said[0].contains("“degre”") && said[1].contains("0 to 12") && said[2].contains("lambda"), "{said:?}");
    assert_eq!((bench.settings.points, bench.settings.degree), (42, 3));
}

#[test]
fn mangled_links_never_panic() {
    let (mut random, bench) = (Random::new(5, Purpose::Game), with_table(12));
    let table = bench.session.address(&bench.settings).text;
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
    for _ in 0..1500 {
        let pair = |_| format!("{}={}&", SPECS[random.below(SPECS.len())].name, values[random.below(values.len())]);
        let query: String = (0..6).map(pair).collect();
        let address = format!("?{query}{}", &table[..random.below(3 * table.len()).min(table.len())]);
        let bench = Workbench::start(overfit_lab::settings::link::read(&address), 0);
        assert!(!bench.context().content().charts.is_empty(), "{address}");
    }
}

#[test]
fn any_changed_character_or_cut_in_the_data_is_noticed() {
    let mut bench = with_table(12);
    bench.act(Action::set("edits", "t1_0.25_0.5"));
    let link = bench.session.address(&bench.settings).text;
    let is_refused = |address: &str| {
        let opened = Workbench::at(address);
        opened.settings.table.is_none() && opened.session.notices.iter().map(|notice| &notice.id).eq(["link-damaged"])
    };
    for place in link.find("t1_").unwrap()..link.len() {
        let other = if &link[place..=place] == "1" { "2" } else { "1" };
        assert!(is_refused(&format!("{}{other}{}", &link[..place], &link[place + 1..])), "changed at {place}");
    }
    assert!((link.find("check=").unwrap() + 6..link.len()).all(|end| is_refused(&link[..end])));
    let said = crate::commands::refusal(&["report", &link[..link.len() - 9]]);
    assert!(said.contains("link is damaged") && !said.contains("Cannot read"), "{said}");
    // The readable settings are still the user's to change.
    assert_eq!(Workbench::at(&link.replace("?seed", "?degree=5&seed")).session.notices, []);
}

#[test]
fn a_link_holds_a_table_only_while_the_screen_uses_it_and_share_says_so() {
    let mut bench = with_table(40);
    bench.act(Action::set("site", "https://example.org/"));
    for (view, holds) in [("fit", true), ("play", false), ("fit", true)] {
        bench.act(Action::set("view", view));
        bench.act(Action::Show(Some(Dialog::Share)));
        for link in [bench.session.address(&bench.settings), bench.session.shared_link(&bench.settings)] {
            assert_eq!([link.text.contains("table="), link.text.contains("secret")], [holds; 2], "{view}");
        }
        let items = Screen::new(&bench.context(), &bench.session).dialog.unwrap().items;
        assert_eq!(
            items
                .iter()
                .any(|item| matches!(item, Item::Text(text, _) if text.contains("holds your data from “secret.csv”"))),
            holds
        );
        assert_eq!(bench.data.table().is_some(), holds, "nor do its exports");
        let reloaded = bench
            .session
            .unseen_address(&bench.settings)
            .unwrap_or_else(|| bench.session.address(&bench.settings).text);
        assert!(Workbench::at(&reloaded).settings.table.is_some());
    }
}

/// A link of format 1, to a table with a code in its last row.
#[test]
fn a_stored_link_drops_codes_unless_its_edits_count_on_them() {
    let json = r#"{"x_name":"a","y_name":"b","x":[1,2,3,4,5],"y":[1,2,3,4,-999],"x_is_date":false,"left_out":0}"#;
    let packed = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(json.as_bytes(), 6));
    let rows = |edits| {
        Workbench::at(&format!("?seed=3#data=own.csv{edits}&table={packed}")).data.split_sizes().iter().sum::<usize>()
    };
    assert_eq!([rows(""), rows("&edits=t0")], [4, 5]);
}
