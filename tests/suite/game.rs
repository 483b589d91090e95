//! The game.

use overfit_lab::modes::game::{Game, GameAction, Playing, ROUNDS, Round, Task};
use overfit_lab::ui::input::plots::Touch::{Down, Move, Up};

use crate::rig::Rig;
use crate::rig::set;

fn seed(rig: &Rig) -> u32 {
    rig.lab.get::<Playing>().0.as_ref().unwrap().seed
}

fn drawn_score(seed: u32, index: usize, stroke: impl Fn(&Round) -> Vec<(f64, f64)>) -> usize {
    let (mut game, mut round) = (Game::new(seed), Round::new(seed, index));
    round.task = Task::Draw;
    game.round = round.into();
    stroke(&game.round).windows(2).for_each(|pair| game.act(GameAction::Stroke(pair[0], pair[1])));
    game.act(GameAction::Advance);
    game.results[0].score
}

fn tracing(round: &Round, steps: impl Iterator<Item = i32>) -> Vec<(f64, f64)> {
    steps.map(|step| f64::from(step) / 20.0).map(|u| (u, round.truth(u))).collect()
}

#[test]
fn tracing_the_truth_beats_joining_the_dots() {
    let rounds: Vec<_> = (0..100).flat_map(|seed| (0..ROUNDS).map(move |index| (seed, index))).collect();
    let wins = rounds.iter().filter(|&&(seed, index)| {
        let by_hand = drawn_score(seed, index, |round| {
            let mut dots: Vec<_> = round.train.pairs().collect();
            dots.sort_by(|a, b| a.0.total_cmp(&b.0));
            dots
        });
        let round = Round::new(seed, index);
        let by_polynomial = round.score(round.errors(|u| round.design.predict(&round.rivals[1], u)));
        drawn_score(seed, index, |round| tracing(round, -20..=20)) > by_hand.max(by_polynomial)
    });
    assert!(wins.count() * 100 >= 95 * rounds.len());
}

#[test]
fn a_stroke_may_double_back_or_stop_short() {
    let untidy = |round: &Round| tracing(round, (-18..5).chain((-8..5).rev()).chain(-8..=18));
    assert!((0..20).all(|seed| drawn_score(seed, 0, untidy) >= 80));
}

#[test]
fn a_whole_game_is_played_by_touch_without_technical_words() {
    let mut rig = Rig::new("?view=play&seed=7");
    for round in 0..ROUNDS {
        if round % 2 == 0 {
            [(Down, 0.05), (Move, 0.5), (Up, 0.95)]
                .into_iter()
                .for_each(|(phase, x)| rig.touch(1, phase, rig.in_plot([x, 0.5])));
        } else {
            (0..3).for_each(|_| rig.tap_widget("panel/degree+1"));
        }
        rig.tap_widget("panel/advance");
        (0..30).for_each(|_| rig.wait(0.1));
        assert!(rig.screen().status.contains("point"), "{}", rig.screen().status);
        assert!(rig.labels().all(|label| !label.text.contains('λ') && !label.text.contains("RMSE")));
        rig.tap_widget("panel/advance");
    }
    assert_ne!(seed(&rig), 7);
}

#[test]
fn a_seed_fixes_the_game_and_the_tab_gives_a_fresh_one() {
    assert_eq!(Round::new(7, 3).hidden, Round::new(7, 3).hidden);
    assert_ne!(Round::new(7, 3).hidden, Round::new(7, 2).hidden);
    let mut rig = Rig::new("?seed=7");
    rig.act([set("view", "play")]);
    assert_ne!(seed(&rig), 7);
    rig.act([set("view", "fit")]);
    assert_eq!((rig.lab.settings().data.seed, seed(&Rig::new("?view=play&seed=7"))), (7, 7));
}
