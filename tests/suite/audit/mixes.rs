//! Seeded mixes of view, settings and data.

use overfit_lab::choice::Choice;
use overfit_lab::data::generate::Curve;
use overfit_lab::data::table::Columns;
use overfit_lab::lab::Lab;
use overfit_lab::math::random::{Purpose, Random};
use overfit_lab::modes;
use overfit_lab::settings::{View, link};
use overfit_lab::shared::Shared;

use crate::rig::report;

use crate::rig::set;

fn any<T: Copy>(random: &mut Random, among: &[T]) -> T {
    among[random.below(among.len())]
}

fn table(kind: &str, random: &mut Random) -> Columns {
    let rows = match kind {
        "small" => 8 + random.below(50),
        "large" => any(random, &[1500, 4000, 12_000]),
        _ => 40 + random.below(200),
    };
    let (curve, noise) = (any(random, Curve::ALL), any(random, &[0.02, 0.2, 0.6, 2.0]));
    let (level, size) = any(random, &[(0.0, 1.0), (50.0, 10.0), (0.0, 1e-4), (1e9, 1.0)]);
    let (ties, mut walked) = (3 + random.below(8), 0.0);
    let point = |row: usize| {
        let share = match kind {
            "tied" => (row % ties) as f64 / (ties - 1) as f64,
            "skewed" => random.unit().powi(3),
            "series" => row as f64 / rows as f64,
            _ => random.unit(),
        };
        walked += 0.2 * random.normal();
        let y = if kind == "series" { walked } else { curve.at(2.0 * share - 1.0) + noise * random.normal() };
        (2000.0 + 30.0 * share, level + size * y)
    };
    let (x, y): (Vec<f64>, Vec<f64>) = (0..rows).map(point).unzip();
    let times = if kind == "copied" { 2 + random.below(2) } else { 1 };
    Columns { x: x.repeat(times), y: y.repeat(times), x_is_date: kind == "series", ..Columns::default() }
}

const POLYNOMIAL_VIEWS: [View; 6] = [
    View::Fit,
    View::BiasVariance,
    View::CrossValidation,
    View::LearningCurve,
    View::EarlyStopping,
    View::DoubleDescent,
];

/// The same for the other families. Their oracles are slow, so their data is small.
pub fn family_mix(number: u32) -> (String, Lab) {
    let random = &mut Random::new(number, Purpose::Holdout);
    let view = any(
        random,
        &["fit", "fit", "fit", "models", "bias-variance", "cross-validation", "learning-curve", "early-stopping"],
    );
    let family =
        if view == "early-stopping" { "boosting" } else { any(random, &overfit_lab::models::FamilyName::NAMES[1..]) };
    let kinds = ["small", "tied", "skewed", "series", "copied", "co2", "nile", "okun"];
    let data = if random.below(2) == 0 { "" } else { any(random, &kinds) };
    let mut address = format!("?view={view}&family={family}&seed={}&data={data}", random.below(1_000_000));
    let mut maybe = |one_in: usize, name: &str, values: &[&str]| {
        if random.below(one_in) == 0 {
            address += &format!("&{name}={}", any(random, values));
        }
    };
    maybe(1, "freedom", &["2", "3", "4.5", "8", "20", "200"]);
    maybe(1, "neighbours", &["1", "2", "5", "11", "30", "500"]);
    maybe(1, "leaves", &["1", "2", "4", "7", "20", "500"]);
    maybe(1, "rounds", &["1", "4", "20", "100"]);
    maybe(1, "trees", &["1", "3", "6"]);
    if data.is_empty() {
        let is_cheap = matches!(view, "fit" | "models" | "early-stopping");
        maybe(1, "points", &["5", "8", "14", "20", "30", "60", "140"][..if is_cheap { 7 } else { 5 }]);
        maybe(2, "noise", &["0", "0.05", "0.5", "1"]);
        maybe(2, "curve", Curve::NAMES);
    } else {
        maybe(4, "split", &["last"]);
        maybe(1, "rows", &["6", "14", "28", "50"]);
    }
    match view {
        "cross-validation" => maybe(5, "open-test", &["true"]),
        "early-stopping" => {
            maybe(2, "at", &["0", "2", "10", "40", "150", "600"]);
            maybe(4, "stop-early", &["true"]);
        }
        _ => {}
    }
    let mut asked = link::read(&address);
    asked.table = kinds[..5].contains(&data).then(|| Shared::new(table(data, random)));
    (format!("family mix {number}, {address}"), modes::open(asked))
}

/// The mix with this number, and its address.
pub fn mix(number: u32) -> (String, Lab) {
    let random = &mut Random::new(number, Purpose::Game);
    // The game makes no claim about the data, so it needs few turns.
    let view = if number.is_multiple_of(100) { View::Play } else { POLYNOMIAL_VIEWS[number as usize % 6] };
    let kinds = ["small", "tied", "skewed", "series", "copied", "large", "co2", "engel", "sunspots"];
    let data = if random.below(5) < 2 { "" } else { any(random, &kinds) };
    let mut address = format!("?view={}&seed={}&data={data}", view.name(), random.below(1_000_000));
    let degree = random.below(if view == View::DoubleDescent { 50 } else { 13 });
    let mut maybe = |one_in: usize, name: &str, values: &[&str]| {
        if random.below(one_in) == 0 {
            address += &format!("&{name}={}", any(random, values));
        }
    };
    maybe(1, "degree", &[&degree.to_string()]);
    maybe(3, "lambda", &["0.001", "0.01", "0.1", "1", "10"]);
    maybe(5, "penalty", &["lasso"]);
    if data.is_empty() {
        maybe(2, "points", &["5", "8", "12", "20", "30", "42", "60", "140", "500"]);
        maybe(2, "noise", &["0", "0.05", "0.1", "0.5", "1"]);
        maybe(2, "curve", Curve::NAMES);
    } else {
        maybe(4, "split", &["last"]);
        maybe(4, "rows", &["6", "14", "28"]);
        maybe(4, "holdout", &["0.2", "0.6", "0.8"]);
    }
    match view {
        View::CrossValidation => {
            maybe(3, "folds", &["2"]);
            maybe(5, "open-test", &["true"]);
        }
        View::LearningCurve => maybe(3, "at", &["4", "10", "20", "60"]),
        View::EarlyStopping => {
            maybe(1, "width", &["4", "8", "32"]);
            maybe(2, "at", &["0", "2", "10", "13", "20", "40", "150", "600", "1500"]);
            maybe(2, "rate", &["0.000001", "0.001", "0.1", "1", "3", "10"]);
            maybe(4, "stop-early", &["true"]);
            maybe(4, "patience", &["1", "20", "3000"]);
            maybe(5, "dropout", &["0.1", "0.5"]);
            maybe(6, "jitter", &["0.1"]);
            maybe(6, "optimiser", &["sgd"]);
            maybe(5, "model", &["polynomial"]);
        }
        _ => {}
    }
    let mut asked = link::read(&address);
    asked.table = kinds[..6].contains(&data).then(|| Shared::new(table(data, random)));
    let mut lab = modes::open(asked);
    // Chance alone would seldom land on the cell that the folds choose, or on the threshold.
    let report = report(&lab.context());
    let special =
        [&report.get("cross_validation").map(|section| &section["chosen"]["degree"]), &report.get("threshold")];
    if let Some(degree) = special.into_iter().flatten().find(|degree| degree.is_u64()).filter(|_| random.below(3) == 0)
    {
        let lambda =
            report.get("cross_validation").map_or(0.0, |section| section["chosen"]["lambda"].as_f64().unwrap());
        [set("degree", degree), set("lambda", lambda)].into_iter().for_each(|action| lab.act(action));
        lab.act(set("open-test", view == View::CrossValidation && random.below(3) == 0));
        address += &format!(", then degree {degree} and λ = {lambda}");
    }
    (format!("mix {number}, {address}"), lab)
}
