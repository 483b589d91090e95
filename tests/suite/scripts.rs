//! The exported Python script, run and compared with the report.

use std::process::Command;

use overfit_lab::choice::Choice;
use overfit_lab::models::FamilyName;
use overfit_lab::settings::Key;
use serde_json::Value;

use crate::commands::{json, scratch};
use crate::exports::{AWKWARD, text};

/// The script's output, in the parts that blank lines set apart.
fn printed(args: &[&str], new_x: &[&str]) -> Vec<String> {
    let (_folder, script) = scratch("fit.py", Some(&text("py", args)));
    let output =
        Command::new(std::env::var("PYTHON").unwrap_or("python3".into())).arg(script).args(new_x).output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{args:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap().split("\n\n").map(str::to_owned).collect()
}

#[track_caller]
fn assert_close(line: &str, word: usize, expected: &Value, flags: &str) {
    let (value, expected): (f64, f64) =
        (line.split_whitespace().rev().nth(word).unwrap().parse().unwrap(), expected.as_f64().unwrap());
    assert!((value - expected).abs() <= 1e-4 * expected.abs() + 1e-8, "{flags}: {line}, not {expected}");
}

/// Each line has a whole number, and then these keys of the row of the report that has that number under `by`.
fn assert_rows<'a>(lines: impl Iterator<Item = &'a str>, rows: &Value, by: &str, keys: &[&str], flags: &str) -> usize {
    let check = |line: &&str| {
        let number: f64 = line.split_whitespace().next().unwrap().parse().unwrap();
        let row = rows.as_array().unwrap().iter().find(|row| row[by].as_f64() == Some(number)).expect(flags);
        keys.iter().rev().enumerate().for_each(|(word, key)| assert_close(line, word, &row[key], flags));
    };
    lines.inspect(check).count()
}

const BOTH: &[&str] = &["train_rmse", "validation_rmse"];

#[test]
#[ignore = "needs Python with NumPy, as $PYTHON or python3"]
fn the_script_works_out_the_numbers_of_its_view() {
    let csv = |columns: overfit_lab::data::table::Columns| {
        columns.x.iter().zip(&columns.y).map(|(x, y)| format!("{x:e},{y:e}\n")).collect::<String>()
    };
    let spread = csv(crate::formulas::six_decades());
    let copied = csv(crate::splits::table(30, |row, random| (row as f64, random.normal()))).repeat(2);
    let files = [AWKWARD, &spread, &copied].map(|contents| scratch("own.csv", Some(contents)));
    let own = [(0, "--degree=1"), (1, "--degree=12"), (2, "--view=bias-variance")]
        .map(|(file, rest)| format!("--data={} {rest}", files[file].1));
    let usual = [
        "--degree=3",
        "--degree=12",
        "--degree=12 --lambda=0.01 --lang=es",
        "--degree=12 --points=6",
        "--degree=12 --penalty=lasso --lambda=0.001",
        "--degree=12 --penalty=lasso --lambda=0.000001 --points=8",
        "--degree=9 --data=engel --penalty=lasso --lambda=100",
        "--degree=6 --data=engel",
        "--view=bias-variance",
        "--view=bias-variance --lambda=0.1 --curve=step --points=9",
        "--view=bias-variance --data=co2",
        "--view=cross-validation",
        "--view=cross-validation --data=co2 --split=last --folds=3 --degree=2",
        "--view=learning-curve",
        "--view=learning-curve --data=co2 --rows=10 --degree=4",
        "--view=early-stopping --at=500 --dropout=0.1",
        "--view=early-stopping --stop-early --decay=0.1",
        "--view=early-stopping --model=polynomial --data=co2 --optimiser=sgd --lambda=0.1",
        "--family=neighbours",
        "--family=neighbours --data=sunspots --neighbours=4",
        "--family=neighbours --view=bias-variance --points=30",
        "--family=neighbours --view=bias-variance --data=co2",
        "--family=neighbours --view=cross-validation --data=engel",
        "--family=neighbours --view=learning-curve --neighbours=20",
        "--family=spline --freedom=4.5",
        "--family=spline --data=sunspots --holdout=0.2 --freedom=60",
        "--family=spline --data=engel --split=last",
        "--family=spline --view=bias-variance --points=20",
        "--family=spline --view=cross-validation --data=okun --error=mse",
        "--family=spline --view=learning-curve",
        "--family=tree --data=nile",
        "--family=tree --view=bias-variance --data=co2",
        "--family=tree --view=cross-validation --points=60",
        "--family=tree --view=learning-curve",
        "--family=forest --data=engel --trees=7",
        "--family=forest --view=cross-validation --trees=3 --points=30",
        "--family=boosting --data=okun",
        "--family=boosting --view=early-stopping --points=40 --at=300",
        "--view=models --points=40",
        "--view=double-descent --degree=40",
        "--view=double-descent --lambda=0.01",
    ];
    for flags in usual.into_iter().chain(own.iter().map(String::as_str)) {
        let args: Vec<&str> = flags.split(' ').collect();
        let (parts, report) = (printed(&args, &[]), json(&args));
        parts[0].lines().zip(BOTH).for_each(|(line, key)| assert_close(line, 0, &report[key], flags));
        let knob = Key::knob_of(FamilyName::named(report["family"].as_str().unwrap()).unwrap()).name();
        let steps = assert_rows(parts[0].lines().skip(3), &report["by_flexibility"], "value", BOTH, flags);
        assert_eq!(steps, report["by_flexibility"].as_array().unwrap().len(), "{flags}");
        let lines = || parts[1].lines();
        match report["view"].as_str().unwrap() {
            "bias-variance" => {
                let keys: &[&str] = if flags.contains("--data") {
                    &["variance"]
                } else {
                    &["bias_squared", "variance", "noise_squared"]
                };
                assert_eq!(assert_rows(lines().skip(1), &report["bias_variance"], knob, keys, flags), steps);
            }
            "cross-validation" => {
                let (section, lines) = (&report["cross_validation"], lines().collect::<Vec<_>>());
                let expected = [
                    &section["chosen"][knob],
                    &section["chosen"]["lambda"],
                    &section["chosen"]["rmse"],
                    &section["test_rmse"],
                ];
                (0..4).for_each(|line| assert_close(lines[line + 1], 0, expected[line], flags));
            }
            "learning-curve" => {
                assert!(assert_rows(lines().skip(1), &report["learning_curve"], "points", BOTH, flags) > 20)
            }
            "early-stopping" if !flags.contains("dropout") => {
                assert_close(lines().next().unwrap(), 0, &report["best_epoch"], flags);
                assert!(assert_rows(lines().skip(2), &report["by_epoch"], "epoch", BOTH, flags) >= 7);
            }
            "models" => {
                assert_eq!(lines().count(), 7);
                for (line, row) in lines().skip(1).zip(report["models"].as_array().unwrap()) {
                    let keys = ["validation_rmse", "train_rmse", "value"];
                    keys.iter().enumerate().for_each(|(word, key)| assert_close(line, word, &row[key], flags));
                }
            }
            "double-descent" => assert_close(&parts[1], 0, &report["threshold"], flags),
            _ => {}
        }
    }
}

#[test]
#[ignore = "needs Python with NumPy, as $PYTHON or python3"]
fn the_script_predicts_at_a_new_x_in_the_users_own_terms() {
    for (rows, new_x) in [
        (["1990", "2000", "2010"], "2030"),
        (["2020-01-01", "2020-01-11", "2020-01-21"], "2020-02-10"),
        (["9:00", "9:10", "9:20"], "9:40"),
    ] {
        let (_folder, file) = scratch("own.csv", Some(&format!("x,y\n{},1\n{},2\n{},3\n", rows[0], rows[1], rows[2])));
        assert_close(&printed(&["--data", &file, "--degree", "1"], &[new_x])[0], 0, &5.0.into(), new_x);
    }
}
