//! The Play view: the game, told as visitors to a park through the day.

use super::play::{Game, Scored};
use super::round::{CALM_STEPS, HIDDEN_POINTS, ROUNDS, Task};
use crate::analysis::claim::Claim;
use crate::choice::Choice;
use crate::figure::Pick;
use crate::figure::{Axis, Chart, ChartName, Dot, Shape, Side, Tick};
use crate::modes::game::GameAction;
use crate::settings::Key;
use crate::theme::Ink;
use crate::views::action::Action;
use crate::views::charts::plot;
use crate::views::content::{Button, Content, Headline, Item, Look, Readout, Slider, Subject};
use crate::views::report::Report;
use crate::views::{Analysis, Context, OwnPoint, Timeline};
use crate::{msg, say};

const VISITORS_A_UNIT: f64 = 50.0;
/// The hidden points fall in this many waves.
const WAVES: usize = 24;
/// The steps of the whole reveal.
const END: usize = 40;

pub struct PlayView(pub Game);

impl Analysis for PlayView {
    fn content(&self, cx: &Context) -> Content {
        let game = &self.0;
        let scored = game.is_revealed() && cx.timeline().now == END;
        let counted = &game.results[..game.index + usize::from(scored)];
        let total: usize = counted.iter().map(|result| result.score).sum();
        let readout = |id, value, ink| cx.readout(id, value, ink);
        let readouts = vec![
            readout("round", say!(cx.lang, "one-of", index = game.index + 1, all = ROUNDS), Ink::Text),
            readout("total-score", total.to_string(), Ink::Model),
        ];
        let (drawing, open) = (game.round.task == Task::Draw, !game.is_revealed());
        let act = |id: &str, action| cx.button(id, Action::of_mode(action));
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
        let primary = |(place, button): (usize, Button)| {
            if place == 0 { button.with_id("advance").look(Look::Primary) } else { button }
        };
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
        let timeline = Timeline::of_playhead((0..=END).collect(), cx.settings.view.at.unwrap_or(END).min(END), 2.4);
        // The points fall slowly.
        Timeline { introduces: false, tween_seconds: Some(0.6), ..timeline }
    }

    fn lambda_steps(&self) -> Option<&[f64]> {
        Some(&CALM_STEPS)
    }

    fn report(&self, _: &Context, report: &mut Report) {
        let Game { seed, index, round, results, .. } = &self.0;
        let (points, scores): (Vec<_>, Vec<_>) =
            (round.train.pairs().collect(), results.iter().map(|result| result.score).collect());
        let game = serde_json::json!({ "seed": seed, "round": index + 1, "rounds": ROUNDS, "points": points, "scores": scores });
        report.add("game", game);
    }

    /// In hours and visitors, as on the board.
    fn own_points(&self) -> Option<Vec<OwnPoint>> {
        let (game, guess) = (&self.0, self.0.guess());
        let (has_guess, count) =
            (game.round.task == Task::Tune || !game.sketch.is_empty(), |y: f64| VISITORS_A_UNIT * (y + 2.0));
        let point = |(u, y), is_held_out| OwnPoint {
            x: 14.0 + 6.0 * u,
            y: count(y),
            is_held_out,
            prediction: has_guess.then(|| count(guess(u))),
        };
        let hidden = game.round.hidden.pairs().filter(|_| game.is_revealed()).map(|pair| point(pair, true));
        Some(game.round.train.pairs().map(|pair| point(pair, false)).chain(hidden).collect())
    }
}

fn shaping_controls(cx: &Context) -> Vec<Item> {
    let arrows = cx.arrow_buttons("shape", |across, up| Action::of_mode(GameAction::Shape(across, up)));
    vec![Item::Text(cx.lang.word("shape-help"), Ink::Muted), Item::Buttons(arrows.to_vec())]
}

fn tuning_controls(cx: &Context) -> Vec<Item> {
    let slider = |(setting, label)| {
        let slider = cx.slider(setting);
        Item::Slider(Slider { label: cx.lang.word(label), value: slider.place.to_string(), field: None, ..slider })
    };
    [(Key::Degree, "bendiness"), (Key::Lambda, "calm")].map(slider).to_vec()
}

fn visitors(cx: &Context, error: f64) -> String {
    cx.lang.fixed(VISITORS_A_UNIT * error, 0)
}

fn board(cx: &Context, game: &Game) -> Chart {
    let mut chart =
        Chart::new(ChartName::Data, cx.lang.word("title-park"), Axis::linear(-1.0, 1.0), Axis::linear(-2.0, 2.0));
    let hour =
        |step: u8| Tick { at: f64::from(step) / 3.0 - 1.0, text: format!("{}:00", 8 + 2 * step), rank: 1 + step % 2 };
    chart.x_ticks((0..=6).map(hour));
    chart.y_ticks((0..=4).map(|step| Tick { at: f64::from(step - 2), text: visitors(cx, f64::from(step)), rank: 1 }));
    chart.legend.push((Shape::Dots(Dot::Filled, 6.0), Ink::Text, cx.lang.word("counts")));
    let (round, fallen) =
        (&game.round, if game.is_revealed() { cx.timeline().now.min(WAVES) * HIDDEN_POINTS / WAVES } else { 0 });
    let guess = game.guess();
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
    if round.task == Task::Draw && game.sketch.is_empty() {
        let roomy = if round.truth(0.0) > 0.0 { -1.5 } else { 1.2 };
        chart.write("hint", Shape::Label(Side::Above), Ink::Model, (0.0, roomy), cx.lang.word("draw-hint"));
    } else {
        plot::curve(&mut chart, "model", Shape::Line(4.5), Ink::Model, &guess);
    }
    chart.legend.insert(1, (plot::MODEL, Ink::Model, cx.lang.word("your-curve")));
    chart.add("training", Shape::Dots(Dot::Filled, 8.5), Ink::Text, round.train.pairs());
    if round.task == Task::Draw && !game.is_revealed() {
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
        ("you", Subject::Own, game.results[game.index].errors),
        ("straight-line", Subject::Rival, rivals[0]),
        ("joined-dots", Subject::Rival, rivals[1]),
        ("computer", Subject::Rival, rivals[2]),
    ];
    let bar = |(name, subject, errors)| {
        let score = round.score(errors) as f32 * (1.0 - (1.0 - grown).powi(2));
        let value = if grown > 0.0 { cx.lang.fixed(score.into(), 0) } else { String::new() };
        let ink = if subject == Subject::Own { Ink::Model } else { Ink::Muted };
        Item::Bar(Readout { subject, ..cx.readout(name, value, ink) }, score / 100.0)
    };
    players.map(bar).to_vec()
}

fn result(cx: &Context, game: &Game) -> Headline {
    let (&Scored { errors, score, .. }, best) = (&game.results[game.index], game.round.best);
    let claim = super::outcome::claim(score, errors, best);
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
