//! The Play view: the game, told as visitors to a park through the day.

use super::report::Report;
use super::{Analysis, Context, Timeline, plot};
use crate::analysis::claim::{self, Claim};
use crate::choice::Choice;
use crate::figure::{Axis, Chart, Dot, Pick, Shape, Side, Tick};
use crate::models::Errors;
use crate::modes::game::{Game, HIDDEN_POINTS, Mode, ROUNDS};
use crate::theme::Ink;
use crate::views::action::{Action, GameAction};
use crate::views::content::{Button, Content, Headline, Item, Look, Readout, Slider};
use crate::{msg, say};

const VISITORS_A_UNIT: f64 = 50.0;
/// The hidden points fall in this many waves.
const WAVES: usize = 24;
/// The steps of the whole reveal.
const END: usize = 40;

pub struct PlayView;

impl Analysis for PlayView {
    fn content(&self, cx: &Context) -> Content {
        let Some(game) = &cx.activity.game else { return Content::default() };
        let scored = game.is_revealed() && cx.timeline().now == END;
        let counted = &game.results[..game.index + usize::from(scored)];
        let total: usize = counted.iter().map(|result| result.1).sum();
        let readout = |id, value, ink| Readout { label: cx.lang.word(id), value, ink };
        let readouts = vec![
            readout("round", say!(cx.lang, "one-of", index = game.index + 1, all = ROUNDS), Ink::Text),
            readout("total-score", total.to_string(), Ink::Model),
        ];
        let (drawing, open) = (game.round.mode == Mode::Draw, !game.is_revealed());
        let act = |id: &str, action| cx.button(id, Action::Game(action));
        let (controls, footer) = match (open, drawing) {
            (true, true) => (
                shaping_controls(cx),
                vec![
                    act("reveal", GameAction::Advance).enabled(!game.sketch.is_empty()),
                    act("clear", GameAction::Clear),
                ],
            ),
            (true, false) => (tuning_controls(cx), vec![act("reveal", GameAction::Advance)]),
            (false, _) if game.is_over() => (standings(cx, game), vec![cx.button("play-again", Action::NewData)]),
            (false, _) => (standings(cx, game), vec![act("next-round", GameAction::Advance)]),
        };
        let primary = |(place, button): (usize, Button)| if place == 0 { button.look(Look::Primary) } else { button };
        let ending = (scored && game.is_over())
            .then(|| Item::Text(say!(cx.lang, "game-over", total = total, most = 100 * ROUNDS), Ink::Text));
        Content {
            charts: vec![board(cx, game)],
            headline: match (scored, open) {
                (true, _) => result(cx, game),
                (_, false) => cx.headline(Claim::Revealing, msg!("why-raining")),
                _ if drawing => cx.headline(Claim::DrawIt, msg!("why-draw-it")),
                _ => cx.headline(Claim::TuneIt, msg!("why-tune-it")),
            },
            controls: ending.into_iter().chain(controls).collect(),
            footer: footer.into_iter().enumerate().map(primary).collect(),
            readouts,
            ..Content::default()
        }
    }

    fn timeline(&self, cx: &Context) -> Timeline {
        Timeline {
            setting: "at",
            values: (0..=END).collect(),
            now: cx.settings.at.unwrap_or(END).min(END),
            seconds: 2.4,
            introduces: false,
        }
    }

    fn report(&self, cx: &Context, report: &mut Report) {
        let Some(game) = &cx.activity.game else { return };
        let (points, scores): (Vec<_>, Vec<_>) =
            (game.round.train.pairs().collect(), game.results.iter().map(|result| result.1).collect());
        report.insert(
            "game".into(),
            serde_json::json!({ "round": game.index + 1, "rounds": ROUNDS, "points": points, "scores": scores }),
        );
    }
}

fn shaping_controls(cx: &Context) -> Vec<Item> {
    let arrows = cx.arrow_buttons("shape", |across, up| Action::Game(GameAction::Shape(across, up)));
    vec![Item::Text(cx.lang.word("shape-help"), Ink::Muted), Item::Buttons(arrows.to_vec())]
}

fn tuning_controls(cx: &Context) -> Vec<Item> {
    let slider = |(setting, label)| {
        let slider = cx.slider(setting);
        Item::Slider(Slider { label: cx.lang.word(label), value: slider.place.to_string(), ..slider })
    };
    [("degree", "bendiness"), ("lambda", "calm")].map(slider).to_vec()
}

fn visitors(cx: &Context, error: f64) -> String {
    cx.lang.fixed(VISITORS_A_UNIT * error, 0)
}

fn board(cx: &Context, game: &Game) -> Chart {
    let mut chart = Chart::new("data", cx.lang.word("title-park"), Axis::linear(-1.0, 1.0), Axis::linear(-2.0, 2.0));
    let hour =
        |step: u8| Tick { at: f64::from(step) / 3.0 - 1.0, text: format!("{}:00", 8 + 2 * step), rank: 1 + step % 2 };
    chart.x_ticks((0..=6).map(hour));
    chart.y_ticks((0..=4).map(|step| Tick { at: f64::from(step - 2), text: visitors(cx, f64::from(step)), rank: 1 }));
    chart.legend.push((Shape::Dots(Dot::Filled, 6.0), Ink::Text, cx.lang.word("counts")));
    let (round, fallen) =
        (&game.round, if game.is_revealed() { cx.timeline().now.min(WAVES) * HIDDEN_POINTS / WAVES } else { 0 });
    let guess = game.guess((cx.settings.degree, cx.settings.lambda));
    if game.is_revealed() {
        let landed = round.hidden.pairs().take(fallen).flat_map(|(u, y)| [(u, y), (u, guess(u))]);
        chart.add("misses", Shape::Stems(1.2), Ink::Validation, landed).faded(if fallen == HIDDEN_POINTS {
            0.3
        } else {
            0.0
        });
        let falling = round.hidden.pairs().enumerate().map(|(place, (u, y))| (u, if place < fallen { y } else { 2.1 }));
        chart.add(("hidden", game.index), Shape::Dots(Dot::Hollow, 4.8), Ink::Validation, falling);
        chart.legend.push((Shape::Dots(Dot::Hollow, 6.0), Ink::Validation, cx.lang.word("hidden-counts")));
        chart.legend.push((plot::TRUTH, Ink::Muted, cx.lang.word("real-pattern")));
    }
    if fallen == HIDDEN_POINTS {
        plot::curve(&mut chart, "truth", Shape::Dashed(2.4), Ink::Muted, |u| round.truth(u));
    }
    if round.mode == Mode::Draw && game.sketch.is_empty() {
        let roomy = if round.truth(0.0) > 0.0 { -1.5 } else { 1.2 };
        chart.write("hint", Shape::Label(Side::Above), Ink::Model, (0.0, roomy), cx.lang.word("draw-hint"));
    } else {
        plot::curve(&mut chart, "model", Shape::Line(4.5), Ink::Model, &guess);
    }
    chart.legend.insert(1, (plot::MODEL, Ink::Model, cx.lang.word("your-curve")));
    chart.add("training", Shape::Dots(Dot::Filled, 8.5), Ink::Text, round.train.pairs());
    if round.mode == Mode::Draw && !game.is_revealed() {
        chart.add("handle", Shape::Dots(Dot::Halo, 13.0), Ink::Model, game.handle_u().map(|u| (u, guess(u))));
        chart.pick = Pick::Sketch;
    }
    chart
}

/// The bars grow once the last point has landed.
fn standings(cx: &Context, game: &Game) -> Vec<Item> {
    let (round, grown) = (&game.round, cx.timeline().now.saturating_sub(WAVES) as f32 / (END - WAVES) as f32);
    let rivals = round.rivals.map(|fit| round.errors(|u| round.design.predict(&fit, u)));
    let players = [
        ("you", game.results[game.index].0),
        ("straight-line", rivals[0]),
        ("joined-dots", rivals[1]),
        ("computer", rivals[2]),
    ];
    let bar = |(name, errors)| {
        let score = round.score(errors) as f32 * (1.0 - (1.0 - grown).powi(2));
        let value = if grown > 0.0 { cx.lang.fixed(score.into(), 0) } else { String::new() };
        Item::Bar(
            Readout { label: cx.lang.word(name), value, ink: if name == "you" { Ink::Model } else { Ink::Muted } },
            score / 100.0,
        )
    };
    players.map(bar).to_vec()
}

fn result(cx: &Context, game: &Game) -> Headline {
    let ((errors, score), best): ((Errors, usize), _) = (game.results[game.index], game.round.best);
    let claim = claim::game::claim(score, errors, best);
    let why = msg!(
        format!("why-{}", claim.name()),
        yours = visitors(cx, errors.validation),
        best = visitors(cx, best.validation)
    );
    Headline {
        claim,
        title: say!(cx.lang, "points-won", score = score),
        sentence: cx.lang.say(&why),
        has_remark: false,
    }
}
