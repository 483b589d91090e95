//! Every export, through the command line.

use std::process::Command;

use crate::commands::{json, run, scratch};

const AWKWARD: &str = "\"=1+1 <b>&\",\"\"\"\"\"\"\"\nimport os </text>\"\n1,2\n2,3\n3,5\n4,4\n5,7\n";

fn export(extension: &str, args: &[&str]) -> Vec<u8> {
    let (_folder, file) = scratch(&format!("out.{extension}"), None);
    let output = run(&[&["export", "-o", &file], args].concat());
    assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
    std::fs::read(file).unwrap()
}

fn text(extension: &str, args: &[&str]) -> String {
    String::from_utf8(export(extension, args)).unwrap()
}

#[test]
fn every_view_gives_pictures_and_points() {
    for view in
        ["fit", "bias-variance", "cross-validation", "learning-curve", "early-stopping", "double-descent", "play"]
    {
        let args = ["--view", view];
        assert!(text("html", &args).contains(text("svg", &args).trim()), "{view}");
        assert!(export("png", &args).starts_with(b"\x89PNG"));
        assert!(text("csv", &args).starts_with("x,y,set,prediction\n"));
    }
    assert!(text("svg", &["--degree", "12"]).contains(">4.36</text>"));
}

#[test]
fn the_gif_moves() {
    let bytes = export("gif", &["--view", "cross-validation", "--folds", "2"]);
    let frames: Vec<_> = gif::Decoder::new(&bytes[..]).unwrap().into_iter().map(Result::unwrap).collect();
    assert_eq!(frames.len(), 11);
    assert!(frames.iter().all(|frame| frame.buffer.iter().any(|&index| Some(index) != frame.transparent)));
}

#[test]
fn the_csv_holds_the_predictions_behind_the_errors() {
    let args = ["--data", "co2", "--degree", "2"];
    let csv = text("csv", &args);
    let rows = csv.lines().map(|line| line.split(',').collect::<Vec<_>>()).filter(|row| row[2] == "validation");
    let squares: Vec<f64> =
        rows.map(|row| (row[1].parse::<f64>().unwrap() - row[3].parse::<f64>().unwrap()).powi(2)).collect();
    let rmse = (squares.iter().sum::<f64>() / squares.len() as f64).sqrt();
    assert!((rmse - json(&args)["validation_rmse"].as_f64().unwrap()).abs() < 1e-9);
}

#[test]
fn column_names_stay_plain_text() {
    let (_folder, file) = scratch("names.csv", Some(AWKWARD));
    let args = ["--data", &file];
    for extension in ["svg", "html"] {
        let page = text(extension, &args);
        assert!(
            page.contains("=1+1 &lt;b&gt;&amp;") && !page.contains("<b>") && !page.contains("os </text>"),
            "{extension}"
        );
    }
    assert!(text("csv", &args).starts_with("'=1+1"));
    assert!(text("py", &args).lines().all(|line| !line.starts_with("import os")));
    assert!(export("png", &args).starts_with(b"\x89PNG"));
}

#[test]
#[ignore = "needs Python with NumPy, as $PYTHON or python3"]
fn the_script_prints_the_errors_on_screen() {
    let (_folder, awkward) = scratch("names.csv", Some(AWKWARD));
    let own = format!("--data={awkward} --degree=1");
    for flags in [
        "--degree=3",
        "--degree=12",
        "--degree=12 --lambda=0.01 --lang=es",
        "--degree=12 --points=6",
        "--degree=12 --penalty=lasso --lambda=0.001",
        "--degree=12 --penalty=lasso --lambda=0.000001 --points=8",
        "--degree=9 --data=engel --penalty=lasso --lambda=100",
        "--degree=6 --data=engel",
        "--view=bias-variance",
        "--view=cross-validation",
        "--view=learning-curve",
        "--view=early-stopping --at=500 --dropout=0.1",
        "--view=early-stopping --model=polynomial --data=co2",
        "--view=double-descent --degree=40",
        "--view=double-descent --lambda=0.01",
        &own,
    ] {
        let args: Vec<&str> = flags.split(' ').collect();
        let (_folder, script) = scratch("fit.py", Some(&text("py", &args)));
        let output = Command::new(std::env::var("PYTHON").unwrap_or("python3".into())).arg(script).output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{flags}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        let (printed, report) = (String::from_utf8(output.stdout).unwrap(), json(&args));
        for (line, key) in printed.lines().zip(["train_rmse", "validation_rmse"]) {
            let value: f64 = line.rsplit(' ').next().unwrap().parse().unwrap();
            let expected = report[key].as_f64().unwrap();
            assert!((value - expected).abs() <= 1e-4 * expected + 1e-8, "{flags}: {line}, not {expected}");
        }
        assert_eq!(printed.lines().count(), 3 + report["by_degree"].as_array().unwrap().len(), "{flags}");
    }
}
