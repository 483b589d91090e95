//! What people stored with the first release. `tests/format-1/reports.jsonl` has that release's own numbers.

use serde::Deserialize;
use serde_json::Value;

use crate::commands::json;

#[derive(Deserialize)]
struct Stored {
    args: Vec<String>,
    /// A CRC-32 of every coordinate's bits.
    points: u32,
    /// By their place in the report.
    numbers: std::collections::BTreeMap<String, f64>,
}

#[test]
fn stored_links_lessons_and_seeds_give_the_same_points_and_errors() {
    let lines: Vec<&str> = include_str!("../format-1/reports.jsonl").lines().collect();
    assert!(lines.len() > 50);
    for Stored { args, points, numbers } in lines.iter().map(|line| serde_json::from_str(line).unwrap()) {
        let report = json(&args.iter().map(String::as_str).collect::<Vec<_>>());
        let sets = ["train", "validation", "test"].map(|set| Vec::<[f64; 2]>::deserialize(&report[set]).unwrap());
        let bytes: Vec<u8> = sets.concat().as_flattened().iter().flat_map(|value| value.to_le_bytes()).collect();
        assert_eq!(crc32fast::hash(&bytes), points, "{args:?}");
        for (place, stored) in numbers {
            let now = report.pointer(&place).and_then(Value::as_f64).unwrap_or(f64::NAN);
            assert!((now - stored).abs() <= 1e-9 * stored.abs() + 1e-14, "{args:?}, {place}: {now}, not {stored}");
        }
    }
}
