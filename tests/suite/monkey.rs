//! Random touches, keys, settings and sizes, several to a frame, through the lab's own schedule.

use overfit_lab::choice::Choice;
use overfit_lab::data::table::{Request, read};
use overfit_lab::export;
use overfit_lab::figure::scene::{pos2, vec2};
use overfit_lab::figure::triangles::Triangles;
use overfit_lab::lab::{Clock, Effects, Lab, WorkLimit};
use overfit_lab::math::random::{Purpose, Random};
use overfit_lab::modes::lesson::{LessonAction, OFFERED, Source, Study};
use overfit_lab::settings::link::Audience;
use overfit_lab::settings::{Key, Kind, Setting};
use overfit_lab::ui::Viewport;
use overfit_lab::ui::input::Input;
use overfit_lab::ui::input::plots::{MOUSE, PointerEvent, Touch};
use overfit_lab::views::action::{Action, Format, ImportAction};

use crate::layout::SIZES;
use crate::rig::{Rig, at, change, keystroke, reloaded, report, set};

const KEYS: &str = "ArrowLeft,ArrowRight,ArrowUp,ArrowDown,n,r,a,p,Delete,Ctrl+z,Ctrl+y,Tab,Shift+Tab,Enter, ,Escape,\
                    PageDown,PageUp,?,End";

fn any<T: Copy>(random: &mut Random, among: &[T]) -> T {
    among[random.below(among.len())]
}

fn any_setting(random: &mut Random) -> Action {
    // Every view and family gets its share.
    let key =
        if random.below(3) == 0 { any(random, &[Key::View, Key::View, Key::Family]) } else { any(random, Key::ALL) };
    let text = match (key, key.kind()) {
        (Key::Edits | Key::Looks | Key::X | Key::Y | Key::Sheet | Key::Decimal | Key::Dates, _) => {
            return set("edits", any(random, &["t0*t1", "t0_0.5_1*t1_0.5_0*v0", "T0_1_1e100"]));
        }
        (Key::Points, _) => any(random, &["2", "3", "14", "60"]).to_owned(),
        (Key::Lambda, _) => any(random, &["0", "1e-300", "1e-6", "0.5", "1e300"]).to_owned(),
        (Key::Data, _) => any(random, &["", "", "", "co2", "engel"]).to_owned(),
        (Key::Pin, _) => any(
            random,
            &["", "degree:1", "family:neighbours,neighbours:40", "leaves:9;rounds:2;freedom:2.5;family:forest"],
        )
        .to_owned(),
        (Key::Size, _) => any(random, &["", "200x200", "900x300"]).to_owned(),
        (Key::Trees, _) => any(random, &["1", "4"]).to_owned(),
        (Key::Figure, _) => any(random, &["", "data"]).to_owned(),
        (Key::Site, _) => any(random, &["", "https://example.org/", "nonsense"]).to_owned(),
        (_, Kind::Choice(names) | Kind::List(names)) => any(random, names).to_owned(),
        (_, Kind::Whole(low, high, _) | Kind::Number(low, high, _)) => any(random, &[low, high, low + 1.0]).to_string(),
        _ => any(random, &["true", "false"]).to_owned(),
    };
    set(key.name(), text)
}

fn any_opening(random: &mut Random) -> Vec<Action> {
    let text: String = (0..20 + random.below(20)).map(|row| format!("{},{}\n", row / 2, random.normal())).collect();
    let table = Action::OpenedTable("own.csv".into(), Box::new(read(text.as_bytes(), &Request::default())));
    match random.below(3) {
        0 => vec![table, Action::Import(ImportAction::Use)],
        1 => vec![LessonAction::Open(Source::bundled(any(random, &OFFERED))).into()],
        _ => vec![LessonAction::GoTo(random.below(25)).into()],
    }
}

fn any_inputs(rig: &mut Rig, random: &mut Random) -> Vec<Input> {
    let (window, seconds) = (rig.layout().window, rig.seconds());
    let usable: Vec<_> = rig.layout().widgets.iter().filter(|widget| widget.is_usable()).collect();
    match random.below(41) {
        0 => vec![Input::Fill(any(random, &usable).id.clone(), any(random, &["3", "0,5", "x", "-1", "1e300"]).into())],
        1..16 => {
            let touch = any(random, &[Touch::Down, Touch::Move, Touch::Move, Touch::Up, Touch::Cancel]);
            let at = pos2(window.x * random.between(-0.05, 1.05) as f32, window.y * random.between(-0.05, 1.05) as f32);
            vec![Input::Pointer(PointerEvent { pointer: any(random, &[0, 1, MOUSE]), touch, at, seconds })]
        }
        16..26 => vec![Input::Press(any(random, &usable).id.clone())],
        26..34 => vec![Input::Key(keystroke(any(random, &KEYS.split(',').collect::<Vec<_>>())))],
        34..38 => vec![Input::Action(any_setting(random))],
        38 => any_opening(random).into_iter().map(Input::Action).collect(),
        _ => {
            let sizes = [&SIZES[..], &[vec2(1.0, 1.0), vec2(320.0, 320.0)]].concat();
            change::<Viewport>(&mut rig.lab).size = any(random, &sizes);
            // Thousands of points would only make the test slow.
            let fewer = (rig.lab.settings().data.points > 140).then_some(Action::Set(Setting::Points(14)));
            fewer.into_iter().map(Input::Action).collect()
        }
    }
}

fn assert_drawable(rig: &Rig, context: &str) {
    let Triangles { positions, colours, .. } = Triangles::new(&rig.drawing().scene, rig.layout().window, 1.0);
    assert!(positions.as_flattened().iter().chain(colours.as_flattened()).all(|value| value.is_finite()), "{context}");
    for label in rig.labels() {
        assert!(label.rect.is_finite() && !label.text.contains("NaN"), "{context}: {label:?}");
    }
}

/// The step's own words. A summary is the learner's alone.
fn lesson_text(lab: &Lab, with_summary: bool) -> Option<impl PartialEq + std::fmt::Debug + use<>> {
    Study::of(lab.world()).filter(|study| with_summary || study.step().is_some()).map(|study| study.words().cloned())
}

fn assert_copies_agree(rig: &mut Rig, context: &str) {
    rig.draw(1.0);
    let (lab, screen) = (&rig.lab, rig.screen());
    let (again, link) = (reloaded(lab), lab.link(Audience::Others).text);
    let (shared, mut exported) = (at(&link), at(&lab.link(Audience::Program).text));
    let context = format!("{context}\n{}\n", lab.link(Audience::Reload).text);
    for (name, copy, is_own) in [("reload", &again, true), ("link", &shared, false), ("export", &exported, true)] {
        let cx = copy.context();
        assert_eq!(copy.notices(), [], "{name}, {context}");
        assert_eq!(cx.status(&cx.content()), screen.status, "{name}, {context}");
        assert_eq!(lesson_text(copy, is_own), lesson_text(lab, is_own), "{name}, {context}");
        let (copied, original) = (report(&cx), report(&lab.context()));
        let differing: Vec<_> = original.keys().filter(|key| copied.get(*key) != original.get(*key)).collect();
        assert_eq!(differing, [""; 0], "{name}, {context}");
    }
    assert_eq!(again.link(Audience::Reload).text, lab.link(Audience::Reload).text, "{context}");
    // Charts alone have no verdict to compare.
    if !lab.settings().view.figure.0.is_empty() {
        let outcome = export::render(Format::Svg, at(&lab.link(Audience::Program).text));
        assert!(outcome.err().is_none_or(|refusal| refusal.id == "no-such-chart"), "{context}");
    }
    exported.act(set("figure", ""));
    let picture = String::from_utf8(export::render(Format::Svg, exported).unwrap()).unwrap();
    assert!(picture.contains(&overfit_lab::text::escape(&screen.status)), "{context}");
}

fn rampage(seed: u32, frames: usize) {
    let (mut rig, mut random) = (Rig::new(""), Random::new(seed, Purpose::Game));
    for frame in 0..frames {
        let inputs: Vec<Input> =
            (0..any(&mut random, &[1, 1, 2, 5])).flat_map(|_| any_inputs(&mut rig, &mut random)).collect();
        let context = format!("seed {seed}, frame {frame}: {:.600}", format!("{inputs:?}"));
        inputs.into_iter().for_each(|input| rig.feed(input));
        // Mostly the longer work is left unfinished, as it is in a real frame.
        let limit = WorkLimit::steps(any(&mut random, &[0, 3, 3, 50, 50, 50, 50, 4000]));
        rig.lab.frame(Clock { delta: 0.05, motion: 0.05, ..Clock::default() }, limit);
        change::<Effects>(&mut rig.lab).0.clear();
        assert_drawable(&rig, &context);
        if random.below(12) == 0 {
            assert_copies_agree(&mut rig, &context);
        }
    }
}

#[test]
fn after_a_few_thousand_random_actions_a_reload_a_link_and_an_export_say_what_the_screen_says() {
    rampage(std::env::var("MONKEY_SEED").map_or(1, |seed| seed.parse().unwrap()), 1500);
}

#[test]
#[ignore = "takes a minute or two"]
fn a_hundred_thousand_random_actions_break_nothing() {
    std::thread::scope(|scope| (2..6).for_each(|seed| drop(scope.spawn(move || rampage(seed, 11_200)))));
}
