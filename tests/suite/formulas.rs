//! The fit as text, typed back in.

use overfit_lab::data::table::Columns;
use overfit_lab::lab::Effects;
use overfit_lab::lab::Lab;
use overfit_lab::views::action::{Action, Effect};
use overfit_lab::views::formula::equation;

use crate::commands::{run, scratch};
use crate::rig::at;
use crate::rig::report;
use crate::splits::{on, table};
use crate::typed_in::{evaluate, typed};

fn years() -> Columns {
    table(31, |row, random| (1990.0 + row as f64, 50.0 + 5.0 * (row as f64 / 4.0).sin() + random.normal()))
}

fn milliseconds() -> Columns {
    table(40, |row, random| (1.7e12 + 6e4 * row as f64, 5.0 + (row as f64 / 6.0).sin() + 0.1 * random.normal()))
}

pub fn six_decades() -> Columns {
    table(60, |row, random| (10_f64.powf(row as f64 / 10.0), (row as f64 / 10.0).sin() + 0.25 * random.normal()))
}

fn cases() -> Vec<Lab> {
    let generated = [
        "degree=0",
        "degree=3",
        "degree=12",
        "degree=12&points=6",
        "degree=12&penalty=lasso&lambda=0.01",
        "data=engel&degree=12",
        "data=co2&degree=9&split=last",
    ];
    let own = [years(), milliseconds(), six_decades()]
        .into_iter()
        .flat_map(|columns| ["degree=1", "degree=3", "degree=12", "degree=12&rows=6"].map(|query| on(&columns, query)));
    generated.iter().map(|query| at(&format!("?{query}"))).chain(own).collect()
}

#[test]
fn the_formula_and_any_raw_weights_give_the_predictions() {
    let others = [
        "view=double-descent&degree=13",
        "view=double-descent&degree=100",
        "view=early-stopping&model=polynomial&data=co2",
    ];
    for (case, lab) in cases().into_iter().chain(others.map(|query| at(&format!("?{query}")))).enumerate() {
        let (report, (low, high)) = (report(&lab.context()), lab.context().data.y_range());
        for set in ["train", "validation"] {
            for (point, predicted) in
                report[set].as_array().unwrap().iter().zip(report["predictions"][set].as_array().unwrap())
            {
                let (x, predicted) = (point[0].as_f64().unwrap(), predicted.as_f64().unwrap());
                let (typed, size) = (evaluate(report["formula"].as_str().unwrap(), x), high - low + predicted.abs());
                assert!((typed - predicted).abs() < 1e-7 * size, "case {case}: {typed} for {predicted}");
                if let Some(weights) = report["raw_weights"].as_array() {
                    let summed = weights.iter().rev().fold(0.0, |sum, weight| sum * x + weight.as_f64().unwrap());
                    assert!((summed - predicted).abs() < 1e-4 * size, "case {case}: {summed} for {predicted}");
                }
            }
        }
    }
    let unsound = report(&on(&milliseconds(), "").context());
    assert!(unsound["raw_weights"].is_null() && unsound["notes"].to_string().contains("raw_weights"));
    assert!(report(&at("?view=early-stopping").context())["formula"].is_null());
}

#[test]
fn the_equation_typed_back_in_misses_by_what_the_fit_does() {
    let mut too_fine = 0;
    for lab in cases() {
        let (cx, (low, high)) = (lab.context(), lab.context().data.y_range());
        let shown = equation(&cx, &cx.model());
        let first = shown.lines().next().unwrap();
        if !first.starts_with("ŷ") {
            too_fine += 1;
            continue;
        }
        let u = shown
            .split_once("u = ")
            .map(|(_, u)| u.trim_end_matches('.').replace('−', "-").replace(',', "").replace("×10¹²", "e12"));
        let variable = |x: f64| if first.contains('u') { evaluate(u.as_ref().expect("u is defined"), x) } else { x };
        let points = &lab.context().data.listed()[0];
        let squares: f64 = points.iter().map(|[x, y]| (evaluate(&typed(first), variable(*x)) - y).powi(2)).sum();
        assert!(
            (squares / points.len() as f64).sqrt() <= 1.1 * cx.model().errors.train + 2e-5 * (high - low),
            "{shown}"
        );
    }
    assert!(too_fine <= 3, "{too_fine} have no equation");
    let first_line = |lab: Lab| equation(&lab.context(), &lab.context().model()).lines().next().unwrap().to_owned();
    assert_eq!(
        first_line(on(&table(9, |row, _| (2000.0 + row as f64, 2.0 * row as f64)), "degree=1")),
        "ŷ = −4,000 +\u{A0}2x"
    );
    assert!(first_line(at("")).starts_with("ŷ ≈ "));
}

#[test]
fn the_copied_formula_suits_a_spreadsheet() {
    let copied = |mut lab: Lab| {
        lab.act(Action::CopyFormula);
        let [Effect::Copy(text)] = &lab.get::<Effects>().0[..] else { panic!("nothing was copied") };
        text.strip_prefix('=').expect("a formula starts with =").replace("A2", "x")
    };
    let days = Columns { x_is_date: true, ..table(9, |row, _| (18_262.0 + row as f64, 0.5 * row as f64)) };
    // A spreadsheet knows 2020-01-05 as 43,835.
    assert!((evaluate(&copied(on(&days, "degree=1")), 43_835.0) - 2.0).abs() < 1e-9);
    assert_eq!(copied(at("?lang=es")), copied(at("")).replace('.', ","));
}

#[test]
fn the_printed_weights_keep_the_digits_that_they_need() {
    let Columns { x, y, .. } = years();
    let (_folder, file) =
        scratch("years.csv", Some(&x.iter().zip(y).map(|(x, y)| format!("{x},{y}\n")).collect::<String>()));
    let printed = String::from_utf8(run(&["report", "--data", &file]).stdout).unwrap();
    let weights = printed.lines().find_map(|line| line.strip_prefix("raw_weights")).unwrap().split_whitespace();
    let at_2005 = weights.rev().fold(0.0, |sum, weight| sum * 2005.0 + weight.parse::<f64>().unwrap());
    assert!((at_2005 - (on(&years(), "").context().model().predict)(0.0)).abs() < 1e-5);
}

#[test]
fn an_exact_fit_is_written_without_the_dust_of_rounding() {
    let lab = on(&table(12, |row, _| (row as f64, (row * row) as f64 - 3.0 * row as f64)), "degree=4");
    let written = equation(&lab.context(), &lab.context().model());
    assert_eq!(written.lines().next(), Some("ŷ = −3x +\u{A0}x²"));
}
