//! Fingers and keys on the controls.

use egui::accesskit::Role;
use overfit_lab::choice::Choice;
use overfit_lab::figure::scene::vec2;
use overfit_lab::lab::{Effects, History, Host, Lab, Overlay};
use overfit_lab::modes::{self, lesson::Study};
use overfit_lab::msg;
use overfit_lab::settings::link::{self, Audience};
use overfit_lab::settings::{Key, Preferences};
use overfit_lab::text::emphasis::html;
use overfit_lab::theme::Theme;
use overfit_lab::ui::gui::Gui;
use overfit_lab::ui::input::Input;
use overfit_lab::ui::input::plots::Touch::{Cancel, Down, Move, Up};
use overfit_lab::views::action::{Action, Dialog, Effect};

use crate::layout::PHONES;
use crate::rig::{Rig, at, set, training};

fn says(rig: &Rig, words: &str) -> bool {
    rig.labels().any(|label| label.text.contains(words) && label.clip.contains_rect(label.rect))
}

fn type_into(rig: &mut Rig, setting: &str, text: &str, key: egui::Key) {
    rig.press(&format!("panel/{setting}:typed"));
    let key = egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Default::default() };
    for event in [egui::Event::Text(text.to_owned()), key] {
        rig.feed(Input::Typing(vec![event]));
        rig.draw(1.0);
    }
}

#[test]
fn any_number_can_be_typed() {
    let cases = [
        ("", "lambda", "0.037", "0.037"),
        ("lang=es", "lambda", "0,037", "0.037"),
        ("", "lambda", "1e-5", "0.00001"),
        ("", "lambda", "1,000", "1000"),
        ("", "lambda", "1,5", "1.5"),
        ("lang=es", "lambda", "1,000", "1"),
        ("", "points", "1,234", "1234"),
        ("lang=es", "points", "1.234", "1234"),
        ("data=engel&more", "holdout", "35 %", "0.35"),
        ("data=engel&more", "holdout", "35", "0.35"),
    ];
    for (address, setting, typed, expected) in cases {
        let mut rig = Rig::new(&format!("?{address}"));
        type_into(&mut rig, setting, typed, egui::Key::Enter);
        assert_eq!(Key::named(setting).unwrap().of(rig.lab.settings()).text(), expected, "{typed}");
        assert_eq!((rig.lab.get::<History>().depths(), &rig.layout().focus), ((1, 0), &None));
    }
}

#[test]
fn a_bad_number_or_escape_changes_nothing_and_letters_are_no_shortcuts() {
    let mut rig = Rig::new("");
    type_into(&mut rig, "degree", "7", egui::Key::Escape);
    for typed in ["13", "2.5", "many"] {
        type_into(&mut rig, "degree", typed, egui::Key::Enter);
        assert!(says(&rig, "for Degree: it takes a whole number from 0 to 12"), "{typed}");
    }
    rig.tap_widget("panel/degree:typed");
    rig.key("n");
    assert_eq!(rig.lab.get::<History>().depths(), (0, 0));
}

#[test]
fn a_field_that_was_not_typed_in_takes_nothing_back() {
    let mut rig = Rig::new("");
    for input in [
        Input::Focus(Some("panel/lambda:typed".into())),
        Input::Fill("panel/lambda:typed".into(), "0.5".into()),
        Input::Focus(None),
    ] {
        rig.feed(input);
        rig.draw(1.0);
    }
    rig.tap_widget("panel/degree:typed");
    rig.slide_to("panel/degree", 9);
    rig.tap_widget("panel/new-data");
    assert_eq!((rig.lab.settings().model.degree, rig.lab.settings().model.lambda), (9, 0.5));
}

#[test]
fn a_number_is_taken_when_the_hand_goes_to_another_field() {
    for (from, to) in [("degree", "points"), ("points", "degree")] {
        let mut rig = Rig::new("");
        rig.tap_widget(&format!("panel/{from}:typed"));
        rig.feed(Input::Typing(vec![egui::Event::Text("7".into())]));
        rig.draw(1.0);
        rig.feed(Input::Focus(Some(format!("panel/{to}:typed"))));
        (0..2).for_each(|_| rig.draw(1.0));
        assert_eq!(Key::named(from).unwrap().of(rig.lab.settings()).text(), "7");
    }
}

#[test]
fn a_finger_carries_on_after_a_palm_has_landed_and_two_taps_may_overlap() {
    let mut rig = Rig::new("?lambda=1");
    let (slider, new_data) = (rig.layout().widget("panel/degree").unwrap().rect, rig.widget("panel/new-data"));
    rig.touch(1, Down, slider.center());
    rig.wait(1.0);
    rig.touch(2, Down, slider.center() - vec2(0.0, 200.0));
    [Move, Up].into_iter().for_each(|touch| rig.touch(1, touch, slider.right_center()));
    assert_eq!(rig.lab.settings().model.degree, 12);

    let lasso = rig.widget("panel/penalty=lasso");
    [(3, Down, new_data), (4, Down, lasso), (3, Up, new_data), (4, Up, lasso)]
        .into_iter()
        .for_each(|(finger, touch, at)| rig.touch(finger, touch, at));
    assert_eq!((rig.lab.settings().data.seed, rig.lab.settings().model.penalty.name()), (26331, "lasso"));
}

#[test]
fn a_palm_that_shifts_on_a_button_as_it_lifts_presses_nothing() {
    let mut rig = Rig::new("?degree=9");
    let reset = rig.widget("panel/reset");
    rig.touch(1, Down, reset);
    rig.slide_to("panel/degree", 7);
    [Move, Up].into_iter().for_each(|touch| rig.touch(1, touch, reset + vec2(10.0, 0.0)));
    assert_eq!(rig.lab.settings().model.degree, 7);
}

#[test]
fn a_trembling_palm_on_a_phones_slider_blocks_nothing() {
    let mut rig = Rig::sized("", PHONES[2]);
    let (palm, button) = (rig.widget("panel/degree"), rig.widget("header/new-data"));
    rig.touch(1, Down, palm);
    rig.touch(1, Move, palm + vec2(2.0, 1.0));
    rig.tap_at_once(button);
    assert_eq!(rig.lab.settings().data.seed, 26331);
}

#[test]
fn a_slow_or_rolling_finger_presses_and_a_cancelled_one_does_not() {
    let mut rig = Rig::new("");
    let (button, seed) = (rig.widget("panel/new-data"), rig.lab.settings().data.seed);
    [Down, Cancel].into_iter().for_each(|touch| rig.touch(1, touch, button));
    assert_eq!(rig.lab.settings().data.seed, seed);
    rig.touch(1, Down, button);
    rig.wait(3.0);
    [Move, Up].into_iter().for_each(|touch| rig.touch(1, touch, button + vec2(18.0, 5.0)));
    assert_eq!(rig.lab.settings().data.seed, seed + 1);
}

#[test]
fn fingers_in_the_plot_and_on_a_slider_work_at_once_beside_a_palm() {
    let mut rig = Rig::new("");
    let (point, slider) = (rig.point(training(2)), rig.layout().widget("panel/degree").unwrap().rect);
    rig.touch(1, Down, slider.center() - vec2(0.0, 200.0));
    rig.touch(2, Down, point);
    rig.touch(3, Down, slider.center());
    rig.touch(3, Move, slider.center() + vec2(20.0, 0.0));
    // The heel of the hand lands on a button in mid-slide.
    rig.touch(4, Down, rig.widget("panel/reset"));
    rig.touch(2, Move, point + vec2(0.0, 40.0));
    rig.touch(3, Move, slider.right_center());
    rig.touch(4, Up, rig.widget("panel/reset"));
    [(3, slider.right_center()), (2, point + vec2(0.0, 40.0))]
        .into_iter()
        .for_each(|(finger, at)| rig.touch(finger, Up, at));
    assert_eq!((rig.lab.settings().model.degree, rig.lab.settings().data.edits.0.len()), (12, 1));
    assert!(!rig.lab.get::<History>().in_gesture());
}

#[test]
fn a_flick_that_starts_on_a_slider_scrolls_on_and_sets_nothing_and_the_verdict_stays() {
    let mut rig = Rig::new("?view=early-stopping&more");
    let (start, verdict) = (rig.widget("panel/patience"), rig.screen().verdict().unwrap().0.title.clone());
    rig.touch(1, Down, start);
    for step in 1..=8_u8 {
        rig.pause(0.016);
        rig.touch(1, Move, start - vec2(0.0, 14.0 * f32::from(step)));
    }
    rig.touch(1, Up, start - vec2(0.0, 112.0));
    let lifted = rig.widget("panel/patience").y;
    (0..10).for_each(|_| rig.wait(0.016));
    assert!(lifted < start.y - 100.0 && rig.widget("panel/patience").y < lifted - 30.0);
    assert_eq!(rig.lab.settings().view.patience, 200);
    assert!(says(&rig, &verdict));
}

#[test]
fn tab_reaches_every_control_and_brings_it_into_sight() {
    let mut rig = Rig::new("?view=early-stopping&more");
    let usable: Vec<String> =
        rig.layout().widgets.iter().filter(|widget| widget.is_usable()).map(|widget| widget.id.clone()).collect();
    for id in usable.iter().chain(&usable[..1]) {
        rig.key("Tab");
        let focused = rig.layout().focused().expect(id);
        assert!(focused.id == *id && focused.clip.contains_rect(focused.rect), "{id}: {focused:?}");
    }
    rig.key("Shift+Tab");
    assert_eq!(rig.layout().focus.as_ref(), usable.last());
}

#[test]
fn egui_asks_for_no_frames_at_rest() {
    let mut rig = Rig::new("");
    for id in ["panel/degree:typed", "header/share", "dialog/close"] {
        rig.tap_widget(id);
        (0..5).for_each(|_| rig.wait(0.016));
        assert!(!rig.lab.get::<Gui>().context.has_requested_repaint(), "{id}");
    }
}

#[test]
fn a_double_tap_counts_once() {
    let twice = |rig: &mut Rig, at| {
        rig.tap(at);
        rig.pause(0.15);
        rig.tap_at_once(at + vec2(3.0, 2.0));
    };
    let mut rig = Rig::new("?lesson=overfitting&step=4");
    let next = rig.widget("guide/next");
    twice(&mut rig, next);
    let study = Study::of(rig.lab.world()).unwrap();
    assert_eq!((study.number(), study.outcome().finished), (5, false));

    let mut rig = Rig::new("");
    let empty = rig.in_plot([0.5, 0.1]);
    twice(&mut rig, empty);
    assert_eq!((rig.lab.context().data.train.len(), rig.screen().has_selection), (15, false));
    rig.tap_widget("header/share");
    let save = rig.widget("dialog/save-png");
    twice(&mut rig, save);
    assert_eq!(rig.lab.get::<Effects>().0.len(), 1);

    let mut rig = Rig::new("?lesson=overfitting&step=1");
    rig.tap_widget("guide/next");
    rig.pause(0.6);
    rig.tap_at_once(rig.widget("guide/next"));
    assert_eq!(Study::of(rig.lab.world()).unwrap().number(), 2, "the second waited for a slow frame");

    let mut rig = Rig::new("?seed=1");
    let new_data = rig.widget("panel/new-data");
    twice(&mut rig, new_data);
    assert_eq!(rig.lab.settings().data.seed, 3, "a button that is meant for tapping away counts each");
}

#[test]
fn the_text_size_control_holds_still() {
    for pixels in [PHONES[0], vec2(1600.0, 900.0)] {
        let mut rig = Rig::sized("", pixels);
        rig.tap_widget("header/menu");
        let before = rig.widget("dialog/text-size");
        rig.act([set("text-size", 2)]);
        assert_eq!((rig.widget("dialog/text-size"), rig.layout().zoom), (before, 1.0));
        rig.tap_widget("dialog/close");
        assert!(rig.layout().zoom > 1.1);
    }
}

#[test]
fn a_selected_point_has_the_arrows_and_is_announced() {
    let mut rig = Rig::new("");
    rig.feed(Input::Focus(Some("panel/degree".into())));
    ["p", "ArrowUp"].iter().for_each(|key| rig.key(key));
    assert_eq!(rig.layout().focus.as_deref(), Some("panel/degree"));
    assert_eq!((rig.lab.settings().model.degree, rig.lab.settings().data.edits.0.len()), (3, 1));
    assert!(rig.screen().news.starts_with("Selected: a validation point, x −0.9"), "{}", rig.screen().news);
}

#[test]
fn past_the_data_a_tap_adds_its_point_where_it_lands_or_says_why_not() {
    let mut rig = Rig::new("?extend=0.5");
    for outside in [[0.05, 0.5], [0.5, 0.97]] {
        rig.tap(rig.in_plot(outside));
        assert!(says(&rig, "within the data's own range") && rig.lab.settings().data.edits.0.is_empty());
    }
    rig.tap(rig.in_plot([0.4, 0.75]));
    let (added, _) = rig.lab.settings().data.edits.0[0];
    assert!(rig.point(added).distance(rig.in_plot([0.4, 0.75])) < 1.0);
}

#[test]
fn a_toast_passes_and_covers_no_control() {
    let mut rig = Rig::new("?site=https://example.org/");
    rig.act([Action::Show(Some(Dialog::Share)), Action::Toast(msg!("copied"))]);
    assert!(says(&rig, "Copied."));
    rig.tap_widget("dialog/show-qr");
    assert_eq!(rig.lab.get::<Overlay>().dialog, Some(Dialog::Qr));
    rig.wait(3.0);
    assert!(!says(&rig, "Copied."));
}

#[test]
fn an_error_goes_with_its_cause() {
    let mut lab = at("?data=gone.csv");
    assert_eq!(lab.notices().len(), 1);
    lab.act(set("data", "engel"));
    assert_eq!(lab.notices(), []);
}

#[test]
fn the_first_screen_invites_until_something_is_done() {
    let mut rig = Rig::new("");
    assert!(says(&rig, "Drag this dot"));
    rig.act([set("degree", 4), Action::Undo]);
    assert!(!says(&rig, "Drag this dot"));
    assert!(
        ["?degree=9", "?lesson=overfitting", "?kiosk"].iter().all(|address| !says(&Rig::new(address), "Drag this dot"))
    );
}

#[test]
fn the_error_chart_shades_only_what_the_verdict_would_say() {
    for address in ["", "?seed=5&points=8", "?data=engel", "?family=neighbours&points=140", "?lambda=1"] {
        let lab = at(address);
        let (cx, steps) = (lab.context(), lab.context().fits.errors.len());
        let content = cx.content();
        for (zone, verdict) in [("too-simple", "underfit"), ("too-flexible", "overfit")] {
            let shaded = &content.charts[1].marks.iter().find(|mark| mark.key == zone.into()).unwrap().points;
            for [from, to] in shaded.as_chunks().0 {
                let [from, to] = [from, to].map(|corner| (corner[0] * steps as f32).round() as usize);
                assert!((from..to).all(|step| cx.fits.verdict(step).map(Choice::name) == Some(verdict)), "{address}");
            }
            assert!(!address.is_empty() || shaded.len() == 2);
        }
    }
}

#[test]
fn language_and_theme_follow_the_device_except_in_a_kiosk() {
    let device = |theme: Option<&str>| {
        let recall = |key| theme.filter(|_| key == Key::Theme).map(str::to_owned);
        Preferences::of_device(["xx-YY", "es-MX", "en"].map(str::to_owned), true, recall)
    };
    let open = |address, ambient| Lab::launch(modes::app(), link::read(address), Host { ambient, ..Host::default() });
    let look = |lab: &Lab| (lab.settings().prefs.lang.name(), lab.settings().prefs.theme);
    let mut lab = open("", device(None));
    assert_eq!(look(&lab), ("es", Theme::Dark));
    assert_eq!(look(&at(&lab.link(Audience::Program).text)), look(&lab));
    assert_eq!(lab.link(Audience::Others).text, "?seed=26330", "a class gets its own");
    assert_eq!(look(&open("?lang=en", device(Some("contrast")))), ("en", Theme::Contrast));
    lab.act(set("theme", "light"));
    assert!(matches!(lab.get::<Effects>().0[..], [Effect::Remember(_)]));

    let mut kiosk = open("?kiosk", device(None));
    assert_eq!(look(&kiosk), ("en", Theme::Light));
    [Action::Wake, set("lang", "es")].into_iter().for_each(|action| kiosk.act(action));
    assert_eq!(kiosk.get::<Effects>().0, []);
}

#[test]
fn screen_readers_are_told_the_status_and_every_control() {
    let mut rig = Rig::new("");
    rig.lab.get::<Gui>().context.enable_accesskit();
    rig.draw(1.0);
    let tree = rig.lab.get::<Gui>().output.platform_output.accesskit_update.as_ref().unwrap();
    let role_of =
        |label: &str| tree.nodes.iter().find(|(_, node)| node.label() == Some(label)).map(|(_, node)| node.role());
    let labels = ["Degree: 3", "Degree", "New data", &rig.screen().status];
    assert_eq!(labels.map(role_of), [Role::Slider, Role::TextInput, Role::Button, Role::Status].map(Some));
}

#[test]
fn stars_mark_bold_and_italics_but_arithmetic_stays() {
    assert_eq!(
        html("A **bold** <i>, *f̂* and ***both***."),
        "A <b>bold</b> &lt;i&gt;, <i>f̂</i> and <i><b>both</b></i>."
    );
    for plain in ["2*x*y", "a * b * c", "x**2 + y**2", "(a)*(b)*(c)", "* one\n* two", "w* and λ*", "***", "*"] {
        assert_eq!(html(plain), plain);
    }
}

#[test]
fn the_font_has_the_usual_symbols() {
    assert_eq!("f̂x̄ȳ∑∏∫∂∆≠ⁿᵢ".chars().find(|&sign| !overfit_lab::text::font::has(sign)), None);
}
