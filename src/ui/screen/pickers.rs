//! The plot's title, whose model and data are picked among thumbnails.

use crate::choice::Choice;
use crate::data::generate::{Curve, Truth};
use crate::data::table::Request;
use crate::data::{Sample, bundled};
use crate::figure::Unit;
use crate::math::extent;
use crate::math::random::Purpose;
use crate::models::{FamilyName, Grid, Model};
use crate::settings::{Key, ModelSpec, Part, Setting, Settings, Trained, View};
use crate::views::Context;
use crate::views::action::{Action, Dialog};
use crate::views::content::{Button, Item, Look, Tile};

const MOST_DOTS: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub struct Title {
    pub model: Button,
    pub joint: String,
    pub data: Button,
    /// Otherwise the chart's own title has more to tell, such as the fold or the epoch.
    pub says_it_all: bool,
    pub has_axis_names: bool,
}

pub fn title(cx: &Context) -> Option<Title> {
    let (view, data) = (cx.settings.view.name, cx.settings.data);
    let model = match (view, cx.settings.model.trained) {
        (View::EarlyStopping, Trained::Network) if !cx.family().nature().is_trained_in_rounds => {
            cx.lang.word("network-picked")
        }
        (View::Models, _) => cx.lang.word("models-picked"),
        _ => cx.lang.word(&format!("{}-picked", cx.family().name())),
    };
    let points = match cx.data.truth() {
        Some(truth) if truth.noise == 0.0 => cx.lang.word(&format!("curve-{}-plain", truth.curve.name())),
        Some(truth) => cx.lang.word(&format!("curve-{}-noisy", truth.curve.name())),
        None if data.is_own() => data.name.rsplit(['/', '\\']).next().unwrap_or_default().to_owned(),
        None => cx.lang.word(&format!("data-{}-name", data.name)),
    };
    let picker = |id, label, dialog| Button::new(id, label, Action::Show(Some(dialog))).look(Look::Picker);
    (view.shows_data() && !cx.settings.hides(Part::Data)).then(|| Title {
        model: picker("pick-model", model, Dialog::Model).enabled(!matches!(view, View::DoubleDescent | View::Models)),
        joint: cx.lang.word("fitted-to"),
        data: picker("pick-data", points, Dialog::Data),
        says_it_all: matches!(view, View::Fit | View::Models),
        has_axis_names: cx.data.table().is_some(),
    })
}

/// The points fill the picture, and the curve may leave it.
fn tile(button: Button, points: &[(f64, f64)], curve: Option<&dyn Fn(f64) -> f64>) -> Tile {
    let ((left, right), (low, high)) = (extent(points.iter().map(|at| at.0)), extent(points.iter().map(|at| at.1)));
    let unit = |(x, y): (f64, f64)| [(x - left) / (right - left), (y - low) / (high - low)].map(|share| share as f32);
    let along = (0..=120).map(|step| left + (right - left) * f64::from(step) / 120.0);
    let drawn = |unit: &Unit| unit.iter().all(|share| share.abs() < 10.0);
    Tile {
        button,
        story: String::new(),
        dots: points.iter().step_by(points.len().div_ceil(MOST_DOTS).max(1)).copied().map(unit).filter(drawn).collect(),
        curve: along.filter_map(|x| Some(unit((x, curve?(x))))).filter(drawn).collect(),
    }
}

/// Each kind of model, fitted to a few of the points on screen.
pub fn models(cx: &Context) -> Item {
    if cx.settings.view.name == View::EarlyStopping {
        return Item::List(trained(cx));
    }
    let points: Vec<_> = cx.data.train.pairs().step_by(cx.data.train.len().div_ceil(30).max(1)).collect();
    let sample: Sample = points.iter().copied().collect();
    let option = |(button, family): (Button, &FamilyName)| {
        let hyper = ModelSpec::default().member_of(*family, 0).hyper;
        let prepared = family.prepare(&sample, &Grid::one(hyper));
        let predict = prepared.fit(hyper);
        tile(button, &points, Some(&|u| predict(&[u])))
    };
    Item::Tiles(cx.options(Key::Family).into_iter().zip(FamilyName::ALL).map(option).collect())
}

/// What gradient descent trains, and the families that train in rounds.
fn trained(cx: &Context) -> Vec<Button> {
    let is_descent = !cx.family().nature().is_trained_in_rounds;
    let by_descent = cx.options(Key::Trained).into_iter().zip(Key::Trained.options()).map(|(button, option)| {
        if is_descent {
            return button;
        }
        Button {
            action: Action::SetAll(vec![Setting::Family(FamilyName::default()), option]),
            ..button.look(Look::Toggle(false))
        }
    });
    let families = cx.options(Key::Family).into_iter().zip(FamilyName::ALL);
    by_descent
        .chain(families.filter(|(_, family)| family.nature().is_trained_in_rounds).map(|(button, _)| button))
        .collect()
}

/// The opening points under the opening model with this change, beside the button's words.
pub fn story_tile(button: Button, change: Setting) -> Tile {
    let mut opening = Settings::default();
    opening.apply_all(&[change]);
    let (train, Model { family, hyper }) = (opening.parts().dataset(None).train, opening.parts().fitted_model());
    let prepared = family.prepare(&train, &Grid::one(hyper));
    let predict = prepared.fit(hyper);
    Tile { story: button.label.clone(), ..tile(button, &train.pairs().collect::<Vec<_>>(), Some(&|u| predict(&[u]))) }
}

pub fn curves(cx: &Context) -> Item {
    let option = |&curve: &Curve| {
        let points: Vec<_> =
            Truth { curve, noise: 0.15 }.sample(cx.settings.data.seed, Purpose::Train, 20).pairs().collect();
        let button = Button {
            action: Action::SetAll(vec![Setting::Data(String::new()), Setting::Curve(curve)]),
            look: Look::Toggle(cx.data.truth().is_some_and(|truth| truth.curve == curve)),
            ..Button::choosing(cx.option_label(&Setting::Curve(curve)), Setting::Curve(curve))
        };
        tile(button, &points, Some(&|u| curve.at(u)))
    };
    Item::Tiles(Curve::ALL.iter().map(option).collect())
}

pub fn real_sets(cx: &Context) -> Item {
    let option = |&name: &&str| {
        let columns = bundled::columns(name, &Request::default())?.ok()?;
        let points: Vec<_> = columns.x.iter().copied().zip(columns.y.iter().copied()).collect();
        let story = cx.lang.word(&format!("data-{name}-story"));
        let button = Button::choosing(story.clone(), Setting::Data(name.to_owned()));
        Some(Tile { story, ..tile(button.look(Look::Toggle(cx.settings.data.name == name)), &points, None) })
    };
    Item::Tiles(bundled::NAMES.iter().filter_map(option).collect())
}
