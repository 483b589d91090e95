//! Every export, through the command line.

use crate::commands::{json, run, scratch};

pub const AWKWARD: &str = "\"=1+1 <b>&\",\"\"\"\"\"\"\"\nimport os </text>\"\n1,2\n2,3\n3,5\n4,4\n5,7\n";

fn export(extension: &str, args: &[&str]) -> Vec<u8> {
    let (_folder, file) = scratch(&format!("out.{extension}"), None);
    let output = run(&[&["export", "-o", &file], args].concat());
    assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
    std::fs::read(file).unwrap()
}

pub fn text(extension: &str, args: &[&str]) -> String {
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
fn no_cell_of_a_csv_can_run_where_semicolons_separate() {
    let (_folder, file) = scratch("names.csv", Some("a;=1+1,\"b; \"\"@SUM(1)\"\n1,2\n2,3\n3,5\n"));
    let csv = text("csv", &["--data", &file]);
    assert_eq!(csv.lines().next(), Some("a;'=1+1,\"b;' \"\"@SUM(1)\",set,prediction"));
}

#[test]
fn a_csv_keeps_the_seconds_of_its_times() {
    for start in ["2026-03-05 10:00", "10:00"] {
        let times = ["00", "05", "10"].map(|seconds| format!("{start}:{seconds}"));
        let (_folder, file) =
            scratch("log.csv", Some(&format!("time,temp\n{},1\n{},2\n{},4\n", times[0], times[1], times[2])));
        let csv = text("csv", &["--data", &file]);
        let mut written: Vec<&str> = csv.lines().skip(1).filter_map(|line| line.split(',').next()).collect();
        written.sort_unstable();
        assert_eq!(written, times);
        let picture = text("svg", &["--data", &file]);
        assert!([">10:00:04<", ">10:00:08<"].iter().all(|tick| picture.contains(tick)), "{start}");
    }
}

#[test]
fn a_picture_names_the_method_that_made_it() {
    let picture =
        |flags: &str| text("svg", &format!("--penalty=lasso --lambda=0.01 {flags}").split(' ').collect::<Vec<_>>());
    assert!(picture("--view=fit").contains(">Lasso (L1), λ = 0.01<"));
    for (flags, method) in [
        ("--view=double-descent", ">Ridge on the Legendre coefficients, λ = 0.01<"),
        ("--view=early-stopping --dropout=0.1", ">Adam, learning rate 0.01, dropout 0.1<"),
        ("--view=early-stopping --model=polynomial", ">Adam, learning rate 0.01, Ridge (L2), λ = 0.01<"),
    ] {
        let picture = picture(flags);
        assert!(picture.contains(method) && !picture.contains("Lasso"), "{flags}");
    }
    assert!(!picture("--view=play").contains('λ'));
}

#[test]
#[ignore = "needs a system font with Chinese and Cyrillic letters"]
fn names_in_other_scripts_show_in_pictures() {
    let picture = |names: &str| {
        let (_folder, file) = scratch("names.csv", Some(&format!("{names}\n1,1\n2,4\n3,9\n")));
        export("png", &["--data", &file])
    };
    // Letters that a font lacks all look alike.
    assert!(picture("温度,y") != picture("湿度,y") && picture("x,Выход") != picture("x,Вызов"));
}
