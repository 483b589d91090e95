//! What must outlast Undo, Reset, a reload, a link and an export, and what must not.

use overfit_lab::data::table::{Request, read};
use overfit_lab::export;
use overfit_lab::figure::scene::vec2;
use overfit_lab::lab::{Effects, History, Lab};
use overfit_lab::modes::game::{GameAction, Playing};
use overfit_lab::modes::lesson::LessonAction::{self, Answer, Leave, Next, Retry, ShowMe, StartAgain};
use overfit_lab::modes::lesson::Source;
use overfit_lab::settings::link::Audience;
use overfit_lab::text::Lang;
use overfit_lab::ui::input::plots::Touch::{Cancel, Down, Move};
use overfit_lab::views::action::{Action, Effect, Format, ImportAction};

use crate::claims::claim;
use crate::lessons::{QUIZ, filled, own, press, study};
use crate::rig::{Rig, at, change, lesson_file, reloaded, report, set, training};

fn bundled(name: &str) -> Action {
    LessonAction::Open(Source::bundled(name)).into()
}

fn exported(lab: &Lab, format: Format) -> String {
    String::from_utf8(export::render(format, at(&lab.link(Audience::Program).text)).unwrap()).unwrap()
}

fn finished_quiz() -> Lab {
    let mut lab = own(QUIZ);
    press(&mut lab, &[Answer(0), Next, Next, Answer(1), Next]);
    assert!(filled(&lab).text.starts_with("1 of 3 right"));
    lab
}

fn summary(lab: &mut Lab) -> String {
    press(lab, &[LessonAction::GoTo(99)]);
    filled(lab).text
}

#[test]
fn answers_survive_leaving_and_reopening_a_lesson() {
    let expected = filled(&finished_quiz()).text;
    for way_out in [Leave.into(), lesson_file("mine.toml", QUIZ), bundled("interview")] {
        let mut lab = finished_quiz();
        lab.act(way_out.clone());
        let mut again = reloaded(&lab);
        lab.act(Action::Undo);
        assert_eq!(filled(&lab).text, expected, "{way_out:?}");
        [Action::NewData, lesson_file("mine.toml", QUIZ)].into_iter().for_each(|action| again.act(action));
        assert_eq!(summary(&mut again), expected, "{way_out:?}, after a reload");
    }
}

#[test]
fn undo_brings_wiped_answers_back_but_takes_no_answer_back() {
    let mut lab = finished_quiz();
    let expected = filled(&lab).text;
    press(&mut lab, &[StartAgain, Answer(1)]);
    lab.act(Action::Undo);
    assert_eq!(study(&lab).outcome().picked, Some(1));
    lab.act(Action::Undo);
    assert_eq!(filled(&lab).text, expected);
}

#[test]
fn an_answer_is_marked_even_if_the_learner_moves_on_in_the_same_frame() {
    let mut lab = own(QUIZ);
    [Answer(1), Next, Next, Answer(1), Next].into_iter().for_each(|action| lab.send(action.into()));
    assert!(filled(&lab.finished()).text.starts_with("2 of 3 right"));
}

#[test]
fn a_second_look_at_the_test_set_shows_in_an_export_and_the_same_look_again_does_not() {
    let mut lab = at("?view=cross-validation&open-test");
    [false, true].into_iter().for_each(|open| lab.act(set("open-test", open)));
    assert!(exported(&lab, Format::Svg).contains("Final score"));
    [set("degree", 2), set("open-test", true)].into_iter().for_each(|action| lab.act(action));
    assert!(exported(&lab, Format::Svg).contains("No longer honest") && claim(&reloaded(&lab)) == "no-longer-honest");
}

#[test]
fn a_lesson_keeps_its_data() {
    let next = || Action::from(Next);
    for detour in [
        vec![set("view", "play"), next()],
        vec![set("view", "play"), Action::NewData, Action::Reset],
        vec![Action::Reset],
    ] {
        let mut rig = Rig::new("?lesson=overfitting&seed=7");
        rig.act(detour.clone());
        assert_eq!(rig.lab.settings().data.seed, 7, "{detour:?}");
    }
    let mut rig = Rig::new("?seed=7");
    rig.act([set("view", "play"), bundled("interview")]);
    let said = summary(&mut rig.lab);
    rig.key("n");
    assert!(said.contains("data set 7.") && filled(&rig.lab).text == said);
}

#[test]
fn a_game_goes_on_after_a_reload_or_another_view_and_exports_show_it() {
    let play = Action::of_mode;
    let (stroke, advance) = (|| Action::Stroke((-1.0, 0.5), (1.0, -0.3)), || play(GameAction::Advance));
    let mut rig = Rig::new("?view=play&seed=7&reduce-motion");
    for action in
        [stroke(), advance(), advance(), set("degree", 4), set("lambda", 0.01), advance(), advance(), stroke()]
    {
        rig.act([action]);
        let screen = rig.screen().clone();
        let looks_alike =
            |other: &Rig| (&other.screen().charts, &other.screen().summary) == (&screen.charts, &screen.summary);
        assert!(
            looks_alike(&Rig::showing(reloaded(&rig.lab)))
                && looks_alike(&Rig::new(&rig.lab.link(Audience::Others).text))
        );
        rig.act([set("view", "fit")]);
        assert!(!rig.lab.link(Audience::Others).text.contains("game"));
        rig = Rig::showing(reloaded(&rig.lab));
        rig.act([set("view", "play")]);
        assert!(looks_alike(&rig));
    }
    let game = rig.lab.get::<Playing>().0.as_ref().unwrap();
    assert_eq!((game.seed, game.index, game.results.len()), (7, 2, 2));
    assert!(exported(&rig.lab, Format::Svg).contains(">3 of 5<"));
    assert_eq!(exported(&rig.lab, Format::Csv).lines().count(), 1 + game.round.train.len());
}

#[test]
fn retry_and_show_me_outlast_a_reload() {
    let mut lab = finished_quiz();
    press(&mut lab, &[Retry]);
    lab = reloaded(&lab);
    press(&mut lab, &[Answer(1), Next]);
    assert!(filled(&lab).text.contains("✓ Not good (try 2)"), "it went straight to the summary");
    press(&mut lab, &[LessonAction::Previous, ShowMe]);
    for copy in [reloaded(&lab), at(&lab.link(Audience::Others).text)] {
        assert!(filled(&copy).feedback.starts_with("It scores") && filled(&copy) == filled(&lab));
    }
    assert_eq!(study(&at(&lab.link(Audience::Others).text)).outcome().picked, None, "the pick is the learner's own");
}

/// Opens a file as a host does, reading it again when the lab asks.
fn open_file(lab: &mut Lab, name: &str, text: &str, choices: &[ImportAction]) {
    lab.act(Action::OpenedTable(name.into(), Box::new(read(text.as_bytes(), &Request::default()))));
    choices.iter().chain([&ImportAction::Use]).for_each(|&choice| lab.act(Action::Import(choice)));
    for effect in std::mem::take(&mut change::<Effects>(lab).0) {
        let Effect::ReadTable(request) = effect else { panic!("{effect:?}") };
        lab.act(Action::RereadTable(Box::new(read(text.as_bytes(), &request))));
    }
}

fn three_columns(rows: usize, speed: f64) -> String {
    "a,b,c\n".to_owned()
        + &(0..rows).map(|row| format!("{row},{},{}\n", row % 7, (speed * row as f64).sin())).collect::<String>()
}

#[test]
fn a_large_table_is_kept_on_the_device_and_its_link_waits_for_the_file() {
    let (mut lab, file) = (at(""), three_columns(5000, 0.001));
    open_file(&mut lab, "big.csv", &file, &[ImportAction::Y(2)]);
    [set("split", "last"), set("edits", "t1_0.25_0.5")].into_iter().for_each(|action| lab.act(action));
    let (expected, address) = (report(&lab.context()), lab.link(Audience::AddressBar).text);
    assert!(report(&reloaded(&lab).context()) == expected && address.len() < 200);
    assert!(lab.link(Audience::Others).kept.is_none());
    // The page rewrites its address as it opens, and that must not lose the columns either.
    let mut elsewhere = reloaded(&at(&lab.link(Audience::Others).text));
    assert_eq!((elsewhere.notices()[0].id.as_str(), elsewhere.context().data.train.len()), ("data-not-here", 14));
    open_file(&mut elsewhere, "big.csv", &file, &[]);
    assert!(report(&elsewhere.context()) == expected);
}

#[test]
fn earlier_curves_go_with_a_second_table_or_with_undo() {
    let ghosts =
        |lab: &Lab| lab.context().content().charts[0].marks.iter().filter(|mark| mark.key.0 == "ghost").count();
    let mut lab = at("");
    open_file(&mut lab, "pasted table", &three_columns(30, 0.1), &[]);
    (0..2).for_each(|_| lab.act(Action::NewData));
    assert_eq!(ghosts(&lab), 2);
    open_file(&mut lab, "pasted table", &three_columns(40, 0.2), &[]);
    assert_eq!(ghosts(&lab), 0);
    [Action::NewData, Action::NewData, Action::Undo].into_iter().for_each(|action| lab.act(action));
    assert_eq!(ghosts(&lab), 0);
}

#[test]
fn the_folds_come_back_with_the_points() {
    let folds = |lab: &Lab| lab.context().facts().get("folds");
    let mut lab = at("?view=cross-validation&folds=10");
    lab.act(set("points", 2));
    let mut again = reloaded(&lab);
    assert_eq!((folds(&again), again.notices()), (2.0, &[][..]));
    again.act(set("points", 14));
    assert_eq!(folds(&again), 10.0);
}

#[test]
fn a_cancelled_drag_leaves_redo_alone() {
    let mut rig = Rig::new("");
    rig.act([set("degree", 7), Action::Undo]);
    let start = rig.point(training(2));
    [(Down, 0.0), (Move, 40.0), (Cancel, 40.0)]
        .into_iter()
        .for_each(|(touch, down)| rig.touch(1, touch, start + vec2(0.0, down)));
    assert_eq!(rig.lab.get::<History>().depths(), (0, 1));
    rig.key("Ctrl+y");
    assert_eq!(rig.lab.settings().model.degree, 7);
}

#[test]
fn a_sweep_is_one_step_of_undo_whether_or_not_it_has_ended() {
    for frames in [30, 100] {
        let mut rig = Rig::new("");
        rig.key(" ");
        (0..frames).for_each(|_| rig.wait(0.1));
        let reached = rig.lab.settings().model.degree;
        assert!(reached > 6 && rig.lab.get::<History>().depths() == (1, 0));
        rig.key("Ctrl+z");
        rig.wait(0.1);
        assert_eq!((rig.lab.settings().model.degree, rig.lab.context().activity.is_playing), (3, false));
        rig.key("Ctrl+y");
        assert_eq!(rig.lab.settings().model.degree, reached);
    }
}

#[test]
fn foreign_names_pass_in_silence_and_a_slip_gets_a_suggestion() {
    let lab = at("?degree=5&utm_source=mail&utm_campaign=week3&fbclid=IwAR0&gclid=1&ref=home&si=x&id=4&s=09&v=2");
    assert_eq!((lab.notices(), lab.settings().model.degree), (&[][..], 5));
    for (typed, meant) in [
        ("degre", "degree"),
        ("Lambda", "lambda"),
        ("neighbors", "neighbours"),
        ("lessno", "lesson"),
        ("open_test", "open-test"),
    ] {
        let said = Lang::default().say(&at(&format!("?{typed}=1")).notices()[0]);
        assert_eq!(said, format!("“{typed}” is not a setting. Did you mean “{meant}”?"));
    }
}

#[test]
fn in_a_kiosk_reset_goes_back_to_the_operators_start() {
    let mut rig = Rig::new("?kiosk&degree=12&points=20");
    rig.act([Action::Wake, set("lang", "es"), set("degree", 5), Action::NewData]);
    rig.tap_widget("panel/reset");
    let settings = rig.lab.settings();
    assert_eq!((settings.model.degree, settings.data.points, settings.data.seed), (12, 20, 26330));
    assert_ne!(settings.prefs.lang, Lang::default());
}

#[test]
fn in_a_kiosk_reset_keeps_the_operators_data_in_another_view() {
    let mut rig = Rig::new("?kiosk&view=bias-variance&points=20&noise=0.5");
    rig.act([Action::Wake, set("view", "fit"), set("points", 8), set("degree", 7), Action::Reset]);
    let settings = rig.lab.settings();
    assert_eq!((settings.model.degree, settings.data.points, settings.data.noise), (3, 20, 0.5));
}

#[test]
fn the_address_holds_no_answers_to_a_closed_lesson() {
    let mut lab = finished_quiz();
    lab.act(Leave.into());
    let mut student = at(&lab.link(Audience::AddressBar).text);
    student.act(lesson_file("mine.toml", QUIZ));
    assert!(summary(&mut student).starts_with("0 of 3 right"));
}

#[test]
fn a_lessons_mistake_goes_when_the_mended_file_opens() {
    let mut lab = at("");
    lab.act(lesson_file("mine.toml", "title = "));
    assert_eq!(lab.notices().len(), 1);
    lab.act(lesson_file("mine.toml", QUIZ));
    assert_eq!(lab.notices(), []);
}

#[test]
fn a_lesson_step_starts_its_own_game() {
    let mut lab = at("?view=play&seed=7");
    [set("view", "fit"), set("seed", 9)].into_iter().for_each(|action| lab.act(action));
    lab.act(lesson_file("mine.toml", "[[step]]\ntitle = 'A'\ntext = 'B'\nview = 'play'"));
    assert_eq!(lab.notices(), []);
    assert_eq!(lab.get::<Playing>().0.as_ref().map(|game| game.seed), Some(9));
}

#[test]
fn a_finger_that_lands_as_the_view_changes_starts_no_gesture() {
    let mut rig = Rig::new("");
    let point = rig.point(training(2));
    rig.feed(overfit_lab::ui::input::Input::Action(set("view", "learning-curve")));
    rig.touch(1, Down, point);
    assert!(!rig.lab.get::<History>().in_gesture());
}
