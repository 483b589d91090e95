//! The bundled lessons on many data sets, and the engine on lessons as teachers write them.

use overfit_lab::choice::Choice;
use overfit_lab::lab::Lab;
use overfit_lab::modes::lesson::{
    ATTRACT, Filled, LessonAction, OFFERED, Outcome, Scope, Search, Step, Study, bundled,
};
use overfit_lab::settings::link::Audience;
use overfit_lab::settings::{Key, Part, Setting, Settings, View};
use overfit_lab::text::{Lang, font};
use overfit_lab::views::action::{Action, Format};
use overfit_lab::views::content::Item;
use overfit_lab::views::facts;

use crate::rig::{Rig, at, lesson_file, reloaded, set};

const MANUAL: &str = include_str!("../../docs/teaching.md");

/// A prediction whose answer the draw decides, a task, and a question with a demonstration.
pub const QUIZ: &str = r#"
[[step]]
title = "Guess"
degree = 1
hide = ["charts", "verdict"]
text = { en = "Degree {degree} misses by {validation}.", es = "El grado {degree} falla por {validation}." }
[step.question]
options = [{ text = "Good", right = "good" }, { text = "Not good", right = "not good" }]
reveal = { degree = 9 }
explain = "Degree {degree} {verdict}."

[[step]]
title = "Tame"
degree = 12
text = "Use λ."
task = { goal = "good and degree == 12", using = "lambda", done = "λ = {lambda}." }

[[step]]
title = "Why <this>"
view = "cross-validation"
text = "The folds pick degree {chosen_degree}."
[step.question]
options = [{ text = "Luck" }, { text = "Fairness", right = true }]
explain = "It chose nothing."
show = { open-test = true }
shown = "It scores {test}."
"#;

pub fn study(lab: &Lab) -> Study<'_> {
    Study::of(lab.world()).expect("a lesson is open")
}

fn step(lab: &Lab) -> (&Step, Outcome) {
    (study(lab).step().expect("this is not the summary"), study(lab).outcome())
}

pub fn filled(lab: &Lab) -> Filled {
    study(lab).words().expect("the text is filled in").clone()
}

pub fn press(lab: &mut Lab, actions: &[LessonAction]) {
    actions.iter().for_each(|action| lab.act(action.clone().into()));
}

pub fn own(text: &str) -> Lab {
    let mut lab = at("");
    lab.act(lesson_file("mine.toml", text));
    lab
}

/// Checks the words on screen in every language, and what they take for granted.
fn check(lab: &mut Lab) {
    lab.act(set("lang", "en"));
    crate::lesson_sentences::hold_to_the_screen(lab, &filled(lab));
    for lang in Lang::ALL {
        lab.act(set("lang", lang.name()));
        let (lesson, seed, number) = (&study(lab).position.source.name, lab.settings().data.seed, study(lab).number());
        let (words, place) = (filled(lab), format!("{lesson}, step {number}, seed {seed}, in {}", lang.name()));
        for text in [&words.lesson, &words.title, &words.text, &words.feedback].into_iter().chain(&words.options) {
            // A dash between two letters is punctuation; any other stands for an undefined number.
            let undefined = text.match_indices('–').any(|(at, _)| !text[..at].ends_with(char::is_alphabetic));
            assert!(!undefined && !text.contains(['{', '}', '|', '∞']), "{place}: {text}");
            assert!(text.chars().all(|character| character == '\n' || font::has(character)), "{place}: {text}");
        }
        assert!(!words.title.is_empty() && !words.text.is_empty(), "{place}");
        if let Some(step) = study(lab).step().filter(|_| !study(lab).position.is_showing) {
            let scope = Scope::new(lab.context());
            step.claims.iter().for_each(|claim| assert!(claim.holds(&scope), "{place}: {}", claim.text));
        }
        assert!(!words.strayed && lab.notices().is_empty(), "{place}");
    }
}

fn answer_question(lab: &mut Lab, pick: usize) {
    let place = format!("step {}, seed {}", study(lab).number(), lab.settings().data.seed);
    assert_eq!(filled(lab).feedback, "", "{place}");
    press(lab, &[LessonAction::Answer(pick % filled(lab).options.len())]);
    check(lab);
    assert_eq!(step(lab).1.right.count_ones(), 1, "{place}: one option is right");
    assert_ne!(filled(lab).feedback, "", "{place}");
    if step(lab).0.question.as_ref().is_some_and(|question| !question.show.is_empty()) {
        let before = lab.settings().copied();
        press(lab, &[LessonAction::ShowMe]);
        check(lab);
        assert!(lab.settings().copied() != before && !filled(lab).feedback.is_empty(), "{place}");
    }
}

/// Returns whether the task could be done.
fn do_task(lab: &mut Lab) -> bool {
    let place = format!("step {}, seed {}", study(lab).number(), lab.settings().data.seed);
    assert!(!step(lab).1.finished, "{place}: the task starts unsolved");
    let search = study(lab).search(lab.context()).expect("a task");
    assert_ne!(search, Search::TooCostly, "{place}");
    assert_eq!(filled(lab).impossible, search == Search::Impossible, "{place}");
    let Search::Solved(solution) = search else { return false };
    lab.act(Action::SetAll(solution));
    check(lab);
    assert!(step(lab).1.finished && filled(lab).feedback.starts_with('✓'), "{place}");
    true
}

/// Returns how many tasks had no solution.
fn walk(name: &str, seed: u32) -> usize {
    let mut lab = at(&format!("?lesson={name}&seed={seed}"));
    assert_eq!(lab.notices(), []);
    let mut impossible = 0;
    for number in 1..=study(&lab).lesson().steps.len() {
        assert_eq!(study(&lab).number(), number);
        check(&mut lab);
        if step(&lab).0.question.is_some() {
            answer_question(&mut lab, seed as usize + number);
        } else if step(&lab).0.task.is_some() {
            impossible += usize::from(!do_task(&mut lab));
        }
        press(&mut lab, &[LessonAction::Next]);
    }
    check(&mut lab);
    impossible
}

/// `LESSON_SEEDS=2000` tries more.
fn walk_on_many_seeds(name: &str) {
    let seeds = std::env::var("LESSON_SEEDS").map_or(50, |count| count.parse().unwrap());
    assert_eq!(walk(name, Settings::default().data.seed), 0, "every task can be done on the default seed");
    let impossible: usize = (1..=seeds).map(|seed| walk(name, seed)).sum();
    println!("{name}: {impossible} tasks without a solution on {seeds} seeds");
    assert!(impossible <= seeds as usize / 4, "{impossible} tasks had no solution");
}

#[test]
fn overfitting_holds_on_any_seed() {
    walk_on_many_seeds("overfitting");
}

#[test]
fn interview_holds_on_any_seed() {
    walk_on_many_seeds("interview");
}

#[test]
fn attract_holds_on_any_seed() {
    walk_on_many_seeds(ATTRACT);
}

#[test]
fn the_bundled_lessons_have_their_shape() {
    let [overfitting, interview, attract] =
        ["overfitting", "interview", ATTRACT].map(|name| at(&format!("?lesson={name}")));
    let count = |lab, is: fn(&Step) -> bool| study(lab).lesson().steps.iter().filter(|step| is(step)).count();
    assert!(count(&overfitting, |_| true) >= 15);
    assert!(count(&overfitting, |step| step.question.as_ref().is_some_and(|asked| !asked.reveal.is_empty())) >= 5);
    assert!(count(&overfitting, |step| step.task.is_some()) >= 3);
    assert_eq!(count(&interview, |step| step.question.as_ref().is_some_and(|asked| !asked.show.is_empty())), 7);
    let steps = study(&attract).lesson().steps.len();
    assert_eq!(study(&attract).lesson().step_count(), steps, "the kiosk's loop asks nothing");
    let named = study(&attract).lesson().steps.iter().flat_map(|step| &step.settings);
    assert!(named.filter(|setting| setting.key() == Key::View).all(|view| *view == Setting::View(View::Fit)));
}

#[test]
fn the_bundled_lessons_are_written_in_every_language() {
    for name in OFFERED.into_iter().chain([ATTRACT]) {
        let text = bundled(name).unwrap();
        let count = |code| [' ', '.'].map(|before| text.matches(&format!("{before}{code} = \"")).count());
        assert!(Lang::NAMES.iter().all(|code| count(code) == count(&"en")), "{name}");
        // The walk sees only the wordings that its seeds lead to.
        assert_eq!(text.chars().find(|&character| character != '\n' && !font::has(character)), None, "{name}");
    }
}

#[test]
fn a_mistake_is_reported_with_its_line_and_cause() {
    let opening = "title = \"Mine\"\n\n[[step]]\ntext = \"Fine.\"\n\n[[step]]\n";
    let cases = [
        ("text = \"Open\ndegree = 2", 7, "not valid TOML"),
        ("degree = 2", 6, "“text” is missing"),
        ("text = 5", 7, "text in quotation marks"),
        ("text = 'a'\ndegre = 2", 8, "“degre” is not a setting"),
        ("text = 'a'\ndegree = 13", 8, "from 0 to 12"),
        ("text = 'a'\nhide = ['chart']", 8, "model, validation, truth, data, charts, verdict"),
        ("text = 'a'\nkiosk = true", 8, "cannot set “kiosk”"),
        ("text = 'a'\nhighlight = 'plot'", 8, "Cannot highlight “plot”"),
        ("text = 'a'\nseconds = 0", 8, "from 0.5 to 3600"),
        ("text.en = 'a'\ntext.es = '{validacion}'", 8, "no number “validacion”"),
        ("text = '{chosen_degree}'", 7, "no number “chosen_degree”"),
        ("text = '{train'", 7, "never closed"),
        ("text = '{train[degree 3]}'", 7, "name=value"),
        ("text = 'a'\nclaims = ['good',\n'train < nois']", 9, "no number “nois”"),
        ("text = 'a'\n[step.question]\noptions = [{ text = 'b' }, { text = 'c' }]", 8, "at least one needs “right”"),
        ("text = 'a'\n[step.question]\nanswer = 1", 9, "unknown field `answer`"),
        ("text = 'a'\n[step.task]\ngoal = 'good'\nusing = 'seed'", 10, "one or two of degree"),
    ];
    for (rest, line, cause) in cases {
        let lab = own(&format!("{opening}{rest}"));
        let said = Lang::default().say(lab.notices().first().expect(rest));
        assert!(said.starts_with(&format!("mine.toml: line {line}: ")) && said.contains(cause), "{rest}\n{said}");
        assert!(Study::of(lab.world()).is_none() && lab.settings().copied() == Settings::default(), "{rest}");
    }
}

#[test]
fn next_reveals_then_moves_on_and_skips_a_task() {
    let mut lab = own(QUIZ);
    assert!(lab.settings().hides(Part::Verdict));
    lab.act(Action::Key(crate::rig::keystroke("PageDown")));
    assert_eq!(
        (study(&lab).number(), lab.settings().model.degree, lab.settings().view.hide.to_string().as_str()),
        (1, 9, "")
    );
    assert_eq!(filled(&lab).feedback, "Degree 9 overfits.");
    press(&mut lab, &[LessonAction::Answer(1)]);
    assert_eq!(step(&lab).1.picked, None, "it is too late to answer");
    press(&mut lab, &[LessonAction::Next, LessonAction::Next]);
    assert_eq!(study(&lab).number(), 3);
    press(&mut lab, &[LessonAction::Answer(1), LessonAction::Next]);
    let lines = "1. Guess: skipped\n2. Tame: skipped\n3. Why <this>: ✓ Fairness";
    assert_eq!(filled(&lab).text, format!("1 of 3 right, on data set {}.\n\n{lines}", lab.settings().data.seed));
}

#[test]
fn retry_visits_only_the_missed_questions_and_counts_the_tries() {
    use LessonAction::{Answer, Next, Retry};
    for first_try in [Answer(0), Next] {
        let mut lab = own(QUIZ);
        press(&mut lab, &[first_try, Next, Next, Answer(1), Next, Retry]);
        assert_eq!((study(&lab).number(), lab.settings().model.degree, filled(&lab).feedback.as_str()), (1, 1, ""));
        press(&mut lab, &[Answer(1), Next]);
        assert!(filled(&lab).text.contains("1. Guess: ✓ Not good (try 2)"), "{}", filled(&lab).text);
        assert_eq!(study(&lab).first_missed(0), None);
    }
}

#[test]
fn a_question_keeps_the_numbers_from_before_its_reveal() {
    let mut lab = own(QUIZ);
    let asked = filled(&lab).text;
    press(&mut lab, &[LessonAction::Answer(1)]);
    assert_eq!([filled(&lab).text, filled(&reloaded(&lab)).text], [asked.as_str(); 2]);
    press(&mut lab, &[LessonAction::Next, LessonAction::Previous]);
    assert_eq!(filled(&lab).text, asked);
    let mut unanswered = own(QUIZ);
    for action in [Action::NewData, set("lang", "es")] {
        lab.act(action.clone());
        unanswered.act(action);
        assert_eq!(filled(&lab).text, filled(&unanswered).text);
    }
}

#[test]
fn a_mark_stands_when_the_numbers_move_on_but_the_lab_says_so() {
    let mut lab = own(QUIZ);
    press(&mut lab, &[LessonAction::Answer(1)]);
    lab.act(set("degree", 4));
    assert!(filled(&lab).strayed && step(&lab).1.is_right(1));
    press(&mut lab, &[LessonAction::Restore]);
    assert!(!filled(&lab).strayed && lab.settings().model.degree == 9);
}

#[test]
fn a_step_keeps_its_numbers_in_another_view() {
    let mut lab = own(QUIZ);
    press(&mut lab, &vec![LessonAction::Next; 3]);
    let text = filled(&lab).text;
    lab.act(set("view", "fit"));
    for words in [filled(&lab), filled(&reloaded(&lab))] {
        assert!(words.strayed && words.text == text, "{words:?}");
    }
}

#[test]
fn a_task_is_checked_from_its_step_whatever_the_learner_has_changed() {
    let mut lab = own(QUIZ);
    press(&mut lab, &vec![LessonAction::Next; 2]);
    lab.act(set("degree", 5));
    assert!(!step(&lab).1.finished && !filled(&reloaded(&lab)).impossible);
}

#[test]
fn a_task_without_a_solution_is_not_set() {
    let lab = own("[[step]]\ntext = 'Reach zero.'\ntask = { goal = 'validation == 0', using = ['degree', 'lambda'] }");
    let items = Rig::showing(lab).screen().guide.clone().unwrap().items;
    let says = |wanted: &str| items.iter().any(|item| matches!(item, Item::Text(text, _) if text == wanted));
    assert!(says(&Lang::default().word("task-impossible")) && !says("Reach zero."));
}

#[test]
fn showing_the_test_set_again_is_no_second_look() {
    let mut lab = own(QUIZ);
    press(&mut lab, &vec![LessonAction::Next; 4]);
    press(&mut lab, &vec![LessonAction::ShowMe; 3]);
    assert_eq!(lab.context().content().headline.title, Lang::default().word("claim-final-score"));
}

#[test]
fn replies_survive_a_reload_but_are_not_shared() {
    let mut lab = at("?lesson=interview&seed=7");
    for pick in [1, 0, 0] {
        press(&mut lab, &[LessonAction::Answer(pick), LessonAction::Next]);
    }
    let again = reloaded(&lab);
    assert_eq!((again.settings().copied(), study(&again).position), (lab.settings().copied(), study(&lab).position));
    assert_eq!((filled(&again), study(&again).first_missed(0)), (filled(&lab), Some(2)));
    assert!(!lab.link(Audience::Others).text.contains("replies"));
}

#[test]
fn an_own_lesson_travels_in_a_link() {
    let mut lab = own(QUIZ);
    press(&mut lab, &[LessonAction::Answer(0), LessonAction::Next]);
    let link = lab.link(Audience::AddressBar);
    assert!(link.left_out.is_none() && !link.text.split('#').next().unwrap().contains("mine"));
    let arrived = at(&link.text);
    assert_eq!(arrived.notices(), []);
    assert_eq!((study(&arrived).number(), filled(&arrived)), (2, filled(&lab)));
    assert_eq!(study(&arrived).position.source.script.as_deref().map(String::as_str), Some(QUIZ));
}

#[cfg(feature = "files")]
#[test]
fn a_handout_gives_the_answers_only_in_its_key() {
    let [plain, keyed] = [false, true].map(|answers| {
        let mut lab = own(QUIZ);
        press(&mut lab, &[LessonAction::Answer(1), LessonAction::Next]);
        lab.act(LessonAction::AnswerKey(answers).into());
        String::from_utf8(overfit_lab::export::render(Format::Html, lab).unwrap()).unwrap()
    });
    for asked in ["1. Guess", "Degree 1 misses by", "<li>Not good</li>", "Use λ.", "3. Why &lt;this&gt;"] {
        assert!(plain.contains(asked) && keyed.contains(asked), "{asked}");
    }
    for answer in ["Answer key", "b. Not good", "Degree 9 overfits.", "One solution: Penalty λ = ", "It scores 0."] {
        assert!(!plain.contains(answer) && keyed.contains(answer), "{answer}");
    }
    assert_eq!([plain, keyed].map(|page| page.matches("<svg").count()), [3, 5]);
}

#[test]
fn the_example_in_the_manual_works() {
    let example = MANUAL.split("```toml\n").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let mut lab = own(example);
    assert_eq!(lab.notices(), []);
    check(&mut lab);
    press(&mut lab, &[LessonAction::Next]);
    answer_question(&mut lab, 0);
    press(&mut lab, &[LessonAction::Next]);
    assert!(do_task(&mut lab));
}

#[test]
fn the_manual_lists_every_number() {
    for name in View::ALL.iter().flat_map(|&view| facts::names(view)) {
        assert!(MANUAL.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn a_search_that_would_take_long_gives_up_and_the_task_is_set() {
    let goal: Vec<String> = (0..100).map(|seed| format!("train[seed={seed}] < 0")).collect();
    let lab = own(&format!(
        "[[step]]\npoints = 10000\ntext = 'a'\ntask = {{ goal = '{}', using = ['degree', 'lambda'] }}",
        goal.join(" or ")
    ));
    assert_eq!((study(&lab).search(lab.context()), filled(&lab).impossible), (Some(Search::TooCostly), false));
}
