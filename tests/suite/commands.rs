//! The command line, run as a user runs it.

use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;

pub fn run(args: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_overfit-lab"));
    command.args(args).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap()
}

pub fn json(args: &[&str]) -> Value {
    let output = run(&[&["report", "--json"], args].concat());
    assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

pub fn refusal(args: &[&str]) -> String {
    let output = run(args);
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty() && !said.contains("panicked"), "{args:?}: {said}");
    said
}

/// A path in a folder that goes when the first value does.
pub fn scratch(name: &str, contents: Option<&str>) -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    contents.inspect(|contents| std::fs::write(&path, contents).unwrap());
    (folder, path.to_str().unwrap().to_owned())
}

#[test]
fn every_view_reports_its_keys_and_the_same_bytes_each_time() {
    let views = [
        ("fit", "by_degree"),
        ("bias-variance", "bias_variance"),
        ("cross-validation", "cross_validation"),
        ("learning-curve", "learning_curve"),
        ("early-stopping", "best_epoch"),
        ("double-descent", "threshold"),
        ("play", "game"),
    ];
    for (view, own) in views {
        let report = json(&["--view", view]);
        for key in [
            "train",
            "validation",
            "test",
            "weights",
            "raw_weights",
            "train_rmse",
            "validation_rmse",
            "verdict",
            "by_degree",
            own,
        ] {
            assert!(report.get(key).is_some(), "{view} lacks {key}");
        }
        assert_eq!((report["view"].as_str(), &report), (Some(view), &json(&["--view", view])));
        assert!(String::from_utf8(run(&["report", "--view", view]).stdout).unwrap().contains("validation_rmse"));
    }
}

#[test]
fn bad_settings_are_refused_with_what_is_allowed() {
    assert!(refusal(&["report", "--degree", "13"]).contains("degree: it takes a whole number from 0 to 12"));
    assert!(refusal(&["report", "--lambda", "-1"]).contains("lambda"));
    assert!(refusal(&["report", "--curve", "sin"]).contains("sine, line"));
    assert!(refusal(&["report", "--degre", "3"]).contains("--degree"));
    assert!(refusal(&["report", "--lesson", "interview", "--step", "99"]).contains("step"));
    assert!(refusal(&["report", "--data", "absent.csv"]).contains("absent.csv"));
    assert!(refusal(&["report", "--x", "height"]).contains("--data"));
    assert!(refusal(&["report", "--view", "cross-validation", "--folds", "15"]).contains("from 2 to 14"));
    assert!(refusal(&["reprot"]).contains("report"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_message_names_report() {
    assert!(refusal(&[]).contains("overfit-lab report"));
}

#[test]
fn a_file_is_fitted_in_its_own_units_and_its_columns_are_named() {
    let (_folder, file) = scratch("line.csv", Some("day;Mass (kg)\n10;21,5\n20;41,5\n30;\n40;81,5\n"));
    let args = ["--data", &file, "--degree", "1", "--holdout", "0"];
    let weights = json(&args)["raw_weights"].clone();
    assert!((weights[0].as_f64().unwrap() - 1.5).abs() < 1e-12 && (weights[1].as_f64().unwrap() - 2.0).abs() < 1e-12);
    let notes = String::from_utf8(run(&[&["report"], &args[..]].concat()).stderr).unwrap();
    assert!(notes.contains("“day”") && notes.contains("“Mass (kg)”") && notes.contains("1 left out"), "{notes}");
}

#[test]
fn a_link_opens_and_a_flag_overrules_it() {
    assert_eq!(
        json(&["https://example.org/?degree=9&seed=4#edits=t0", "--seed", "5"]),
        json(&["--degree=9", "--seed=5", "--edits=t0"])
    );
}

#[test]
fn a_failed_export_leaves_files_as_they_were() {
    let (folder, file) = scratch("points.csv", Some("x,y\n1,2\n2,3\n3,5\n"));
    refusal(&["export", "--data", &file, "-o", &file]);
    refusal(&["export", "--degree", "99", "-o", &file]);
    assert!(refusal(&["export", "-o", &format!("{file}.eps")]).contains("svg, png"));
    assert_eq!(
        (std::fs::read_to_string(&file).unwrap().as_str(), folder.path().read_dir().unwrap().count()),
        ("x,y\n1,2\n2,3\n3,5\n", 1)
    );
}

#[test]
#[ignore = "needs NIST_DIR, a folder with NIST's polynomial sets and their expected.json"]
fn nist_sets_reach_their_digits() {
    let folder = PathBuf::from(std::env::var("NIST_DIR").expect("NIST_DIR"));
    let expected: Value = serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    let number = |value: &Value| value.as_f64().or_else(|| value.as_str()?.parse().ok()).unwrap();
    assert_eq!(expected.as_object().unwrap().len(), 8);
    for (name, set) in expected.as_object().unwrap() {
        let file = folder.join(name).with_extension("csv");
        let report =
            json(&["--data", file.to_str().unwrap(), "--holdout", "0", "--degree", &set["degree"].to_string()]);
        for (power, wanted) in set["raw_weights"].as_array().unwrap().iter().enumerate() {
            let digits = -(number(&report["raw_weights"][power]) / number(wanted) - 1.0).abs().log10();
            assert!(digits >= number(&set["digits"]), "{name}: w{power} has {digits} digits");
        }
    }
}
