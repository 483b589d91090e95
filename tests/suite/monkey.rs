//! Random touches, keys, settings and sizes.

use overfit_lab::figure::scene::{pos2, vec2};
use overfit_lab::figure::triangles::Triangles;
use overfit_lab::math::random::{Purpose, Random};
use overfit_lab::settings::{Kind, SPECS};
use overfit_lab::ui::layout::pointers::{MOUSE, Phase, PointerEvent};
use overfit_lab::views::action::Action;

use crate::layout::SIZES;
use crate::rig::Rig;

const KEYS: [&str; 20] = [
    "ArrowLeft",
    "ArrowRight",
    "ArrowUp",
    "ArrowDown",
    "n",
    "r",
    "a",
    "p",
    "Delete",
    "Ctrl+z",
    "Ctrl+y",
    "Tab",
    "Shift+Tab",
    "Enter",
    " ",
    "Escape",
    "PageDown",
    "PageUp",
    "?",
    "End",
];

fn any<T: Copy>(random: &mut Random, among: &[T]) -> T {
    among[random.below(among.len())]
}

fn any_setting(random: &mut Random) -> Action {
    let spec = &SPECS[random.below(SPECS.len())];
    let text = match (spec.name, spec.kind) {
        ("kiosk" | "step" | "replies", _) => {
            return Action::set("edits", any(random, &["t0*t1", "t0_0.5_1*t1_0.5_0*v0", "T0_1_1e100"]));
        }
        ("points", _) => any(random, &["2", "3", "14", "60"]).to_owned(),
        ("lambda", _) => any(random, &["0", "1e-300", "1e-6", "0.5", "1e300"]).to_owned(),
        ("data", _) => any(random, &["", "", "", "co2", "engel"]).to_owned(),
        (_, Kind::Choice(names) | Kind::List(names)) => any(random, names).to_owned(),
        (_, Kind::Whole(low, high, _) | Kind::Number(low, high, _)) => any(random, &[low, high, low + 1.0]).to_string(),
        _ => any(random, &["", "true", "false"]).to_owned(),
    };
    Action::Set(spec.name, text)
}

fn any_actions(rig: &mut Rig, random: &mut Random) -> Vec<Action> {
    let window = rig.stage.window;
    let usable: Vec<_> =
        rig.stage.frame.widgets.iter().filter(|widget| widget.is_usable()).map(|widget| widget.id.clone()).collect();
    match random.below(20) {
        0..8 => {
            let (pointer, phase) = (
                any(random, &[0, 1, MOUSE]),
                any(random, &[Phase::Down, Phase::Move, Phase::Move, Phase::Up, Phase::Cancel]),
            );
            let at = pos2(window.x * random.between(-0.05, 1.05) as f32, window.y * random.between(-0.05, 1.05) as f32);
            rig.stage.pointer(PointerEvent { pointer, phase, at, seconds: rig.seconds }, &rig.bench.session)
        }
        8..13 => rig.stage.press(&usable[random.below(usable.len())]).into_iter().collect(),
        13..17 => rig.stage.key(any(random, &KEYS), &rig.bench.session),
        17 | 18 => vec![any_setting(random)],
        _ => {
            rig.pixels = any(random, &[&SIZES[..], &[vec2(1.0, 1.0), vec2(320.0, 320.0)]].concat());
            // Thousands of points would only make the test slow.
            (rig.bench.settings.points > 140).then(|| Action::set("points", 14)).into_iter().collect()
        }
    }
}

fn rampage(seed: u32, count: usize) {
    let (mut rig, mut random) = (Rig::new(""), Random::new(seed, Purpose::Game));
    for step in 0..count {
        let actions = any_actions(&mut rig, &mut random);
        let context = format!("seed {seed}, step {step}: {actions:?}");
        actions.into_iter().for_each(|action| rig.bench.begin(action));
        // Mostly the longer work is left unfinished, as it is in a real frame.
        let mut steps_left = any(&mut random, &[0, 3, 3, 50, 50, 50, 50, 4000]);
        rig.bench.work(|| {
            steps_left -= 1;
            steps_left >= 0
        });
        rig.bench.pass(0.05);
        rig.bench.session.effects.clear();
        rig.draw(0.05);
        let triangles = Triangles::new(&rig.stage.scene, rig.stage.window, 1.0);
        assert!(
            triangles
                .positions
                .as_flattened()
                .iter()
                .chain(triangles.colours.as_flattened())
                .all(|value| value.is_finite()),
            "{context}"
        );
        let labels = rig.stage.frame.layers.iter().flat_map(|layer| &layer.scene.labels).chain(&rig.stage.scene.labels);
        for label in labels {
            assert!(label.rect.is_finite() && !label.text.contains("NaN"), "{context}: {label:?}");
        }
    }
}

#[test]
fn a_few_thousand_random_actions_break_nothing() {
    rampage(1, 3000);
}

#[test]
#[ignore = "takes a minute or two"]
fn a_hundred_thousand_random_actions_break_nothing() {
    std::thread::scope(|scope| (2..6).for_each(|seed| drop(scope.spawn(move || rampage(seed, 25_000)))));
}
