//! What a phone keeps in sight.

use overfit_lab::choice::Choice;
use overfit_lab::figure::ChartName;
use overfit_lab::figure::layout::Dress;
use overfit_lab::figure::scene::{Pos2, Rect, Vec2};
use overfit_lab::modes::lesson::{LessonAction, OFFERED, Study};
use overfit_lab::settings::View;
use overfit_lab::text::Lang;
use overfit_lab::ui::input::plots::Touch::{Down, Move, Up};
use overfit_lab::ui::layout::{Role, Widget};
use overfit_lab::ui::screen::Highlight;

use crate::layout::{PHONES, faults};
use crate::rig::{Rig, reloaded, set};

fn is_in_sight(rig: &Rig, rect: Rect, clip: Rect) -> bool {
    Rect::from_min_size(Pos2::ZERO, rig.layout().window).intersect(clip).expand(0.5).contains_rect(rect)
}

fn shows_text(rig: &Rig, words: &str) -> bool {
    rig.labels().any(|label| {
        label.text.ends_with(&words.replace('\u{202F}', "\u{A0}"))
            && !label.is_cut
            && is_in_sight(rig, label.rect, label.clip)
    })
}

fn shows_control(rig: &Rig, wanted: impl Fn(&Widget) -> bool) -> bool {
    rig.layout()
        .widgets
        .iter()
        .any(|widget| widget.is_usable() && wanted(widget) && is_in_sight(rig, widget.rect, widget.clip))
}

fn shown_chart(rig: &Rig) -> ChartName {
    rig.screen().charts[rig.drawing().plots[0].0].name
}

/// What is missing of the plot's share, the verdict, the errors and a control.
fn lacks(rig: &Rig, pixels: Vec2) -> Vec<String> {
    let (screen, mut lacks) = (rig.screen(), faults(rig));
    let least = match () {
        () if screen.guide.is_some() => 0.3,
        () if pixels.y > pixels.x => 0.4,
        () => 0.7,
    };
    let share = rig.drawing().plots[0].1.height() * rig.layout().zoom / pixels.y;
    lacks.extend((share < least).then(|| format!("the plot has {share}")));
    let (headline, readouts) = screen.verdict().unwrap();
    let words = readouts.iter().map(|readout| &readout.value).chain([&headline.title]);
    lacks.extend(words.filter(|words| !shows_text(rig, words)).map(|words| format!("“{words}” is out of sight")));
    let main = match rig.lab.settings().view.name {
        _ if screen.guide.is_some() && !screen.lead.is_empty() => screen.lead[0].name(),
        View::Fit | View::BiasVariance | View::DoubleDescent => rig.lab.context().knob_key().name(),
        View::LearningCurve | View::EarlyStopping => "at",
        View::Models if rig.lab.context().data.truth().is_some() => "points",
        View::Models => "rows",
        View::CrossValidation => "choose-for-me",
        View::Play => "shape-up",
    };
    let is_main = |widget: &Widget| widget.id.split_once('/').is_some_and(|(_, own)| own == main);
    lacks.extend((!screen.is_asking && !shows_control(rig, is_main)).then(|| "no control".to_owned()));
    lacks
}

fn on_every_phone(address: &str, mut check: impl FnMut(&mut Rig, Vec2) -> Vec<String>) -> Vec<String> {
    let mut all = Vec::new();
    for (lang, pixels) in Lang::NAMES.iter().flat_map(|lang| PHONES.map(|pixels| (lang, pixels))) {
        let mut rig = Rig::sized(&format!("?{address}&lang={lang}"), pixels);
        all.extend(check(&mut rig, pixels).into_iter().map(|lack| format!("{address} {lang} {pixels:?}: {lack}")));
    }
    all
}

#[test]
fn every_view_has_its_plot_its_verdict_its_errors_and_a_control_in_sight() {
    let variants = [
        "",
        "data=engel",
        "data=co2&family=neighbours",
        "family=forest",
        "data=nile&family=boosting",
        "points=140&noise=1&lambda=0.1&seed=4",
    ];
    let addresses = View::NAMES.iter().flat_map(|view| variants.map(|variant| format!("view={view}&{variant}")));
    let all: Vec<_> =
        addresses.flat_map(|address| on_every_phone(&address, |rig, pixels| lacks(rig, pixels))).collect();
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn every_lesson_step_has_its_chart_and_its_control_in_sight() {
    let check = |rig: &mut Rig, pixels| {
        let mut all = Vec::new();
        for number in 1..=Study::of(rig.lab.world()).unwrap().lesson().step_count() {
            rig.act([LessonAction::GoTo(number).into()]);
            let mut lacks = lacks(rig, pixels);
            if let Some(Highlight::Chart(name)) = rig.screen().highlight {
                let is_there = rig.screen().charts.iter().any(|chart| chart.name == name);
                lacks.extend((is_there && shown_chart(rig) != name).then(|| format!("no {name:?}")));
            }
            let again = Rig::with_screen(reloaded(&rig.lab), pixels);
            lacks.extend((shown_chart(&again) != shown_chart(rig)).then(|| "another chart after a reload".to_owned()));
            let task = Study::of(rig.lab.world()).unwrap().step().and_then(|step| step.task.as_ref());
            let needed = task.map(|task| format!("panel/{}", task.using[0].name()));
            lacks.extend(needed.filter(|id| !shows_control(rig, |widget| widget.id == *id)));
            lacks.extend((!shows_control(rig, |widget| widget.id == "guide/next")).then(|| "no Next".to_owned()));
            all.extend(lacks.into_iter().map(|lack| format!("step {number}: {lack}")));
        }
        all
    };
    let all: Vec<_> = OFFERED.iter().flat_map(|name| on_every_phone(&format!("lesson={name}"), check)).collect();
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn a_view_or_a_step_opens_on_its_own_chart_also_after_a_reload() {
    use ChartName::{Data, Errors, Picks, Weights};
    let steps = [(7, Errors), (9, Errors), (10, Weights), (21, Picks)];
    let views = [("fit", Data), ("bias-variance", Errors), ("cross-validation", Errors), ("learning-curve", Errors)];
    let steps = steps.map(|(step, chart)| (format!("?lesson=overfitting&step={step}"), chart));
    for (address, chart) in steps.into_iter().chain(views.map(|(view, chart)| (format!("?view={view}"), chart))) {
        let rig = Rig::sized(&address, PHONES[0]);
        let again = Rig::with_screen(reloaded(&rig.lab), PHONES[0]);
        assert_eq!([shown_chart(&rig), shown_chart(&again)], [chart; 2], "{address}");
    }
}

#[test]
fn finishing_a_task_shows_done_and_moves_nothing_under_the_finger() {
    for pixels in PHONES {
        let mut rig = Rig::sized("?lesson=overfitting&step=4", pixels);
        let places =
            |rig: &Rig| (["panel/degree", "guide/next"].map(|id| rig.widget(id)), rig.drawing().plots[0].1.y_range());
        let before = places(&rig);
        assert!(!shows_text(&rig, "Done."));
        rig.slide_to("panel/degree", 3);
        assert!(shows_text(&rig, "Done."), "{pixels:?}");
        assert_eq!(places(&rig), before);
    }
}

#[test]
fn options_that_are_out_of_sight_are_offered_before_the_answer_is() {
    let mut rig = Rig::sized("?lesson=overfitting&step=5", PHONES[0]);
    rig.tap_widget("guide/next");
    assert!(!Study::of(rig.lab.world()).unwrap().outcome().finished);
    assert!((0..3).all(|place| shows_control(&rig, |widget| widget.id == format!("guide/answer={place}"))));
    assert!(shows_text(&rig, "Show the answer"));
}

#[test]
fn the_summary_leads_with_copy() {
    let mut rig = Rig::sized("?lesson=interview", PHONES[0]);
    rig.act([LessonAction::GoTo(99).into()]);
    assert!(shows_control(&rig, |widget| widget.id == "guide/copy-summary"));
}

#[test]
fn the_error_chart_is_the_slider() {
    for pixels in PHONES {
        let mut rig = Rig::sized("", pixels);
        let chart = rig.layout().slots.iter().find(|slot| slot.1.dress == Dress::Bare).unwrap().1.card;
        let at = |degree: f32| chart.lerp_inside([(degree + 0.5) / 13.0, 0.3]);
        for (touch, degree) in [(Down, 5.0), (Move, 8.0), (Move, 11.0), (Up, 11.0)] {
            rig.touch(1, touch, at(degree));
            assert_eq!(rig.lab.settings().model.degree, degree as usize, "{pixels:?}");
        }
        rig.tap_widget("panel/page=1");
        rig.tap(at(9.0));
        assert!(rig.lab.settings().model.lambda > 0.0 && rig.screen().charts[1].title.contains('λ'));
    }
}

#[test]
fn the_sheet_has_every_control_and_leaves_the_plot_and_the_verdict_in_sight() {
    for pixels in PHONES {
        let ids = |rig: &Rig| -> Vec<String> {
            let sliders = rig.layout().widgets.iter().filter(|widget| matches!(widget.role, Role::Slider(_)));
            sliders.filter_map(|widget| Some(widget.id.split_once('/')?.1.to_owned())).collect()
        };
        let (desk, mut rig) = (Rig::new("?view=early-stopping&more"), Rig::sized("?view=early-stopping&more", pixels));
        rig.tap_widget("header/menu");
        assert!(ids(&desk).iter().all(|id| ids(&rig).contains(id)));
        assert!(!rig.layout().dialog.unwrap().intersects(rig.drawing().plots[0].1));
        assert!(shows_text(&rig, &rig.screen().verdict().unwrap().0.title));
    }
}

#[test]
fn larger_text_is_really_larger() {
    for pixels in PHONES {
        let mut rig = Rig::sized("?lesson=overfitting", pixels);
        let sizes = [1.0, 1.3, 2.0].map(|size| {
            rig.act([set("text-size", size)]);
            rig.labels().find(|label| label.text.starts_with("Each of these")).unwrap().size * rig.layout().zoom / size
        });
        assert!(sizes.iter().all(|size| (size - sizes[0]).abs() < 0.6), "{pixels:?}: {sizes:?}");
    }
}
