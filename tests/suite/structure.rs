//! The modules depend on each other as docs/architecture.md says.

use std::path::Path;

use crate::text::sources;

/// The names in the first column of its table of modules, row by row.
fn rows() -> Vec<Vec<&'static str>> {
    let section =
        include_str!("../../docs/architecture.md").split("## Modules").nth(1).unwrap().split("\n## ").next().unwrap();
    let names = |row: &'static str| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2).collect();
    section.lines().filter(|line| line.starts_with("| `")).map(names).collect()
}

fn code_of(module: &str) -> String {
    let folder = Path::new("src").join(module);
    if folder.is_dir() { sources(&folder) } else { std::fs::read_to_string(folder.with_extension("rs")).unwrap() }
}

#[test]
fn each_module_uses_only_those_listed_before_it() {
    let order = rows().concat();
    let declared = include_str!("../../src/lib.rs").matches("pub mod ").count();
    assert_eq!(order.len(), declared, "the table lists every module");
    for (place, module) in order.iter().enumerate() {
        let code = code_of(module);
        let grouped: Vec<&str> =
            code.split("crate::{").skip(1).flat_map(|rest| rest.split('}').next().unwrap().split(", ")).collect();
        let is_used = |later: &&&str| {
            grouped.contains(later) || [";", "::"].iter().any(|end| code.contains(&format!("crate::{later}{end}")))
        };
        assert_eq!(order[place + 1..].iter().find(is_used), None, "{module}");
    }
}

#[test]
fn the_core_does_not_name_the_modes() {
    let code = ["data", "models", "analysis", "figure", "lab", "views", "ui"].map(code_of).concat();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let names_one =
        |line: &&str| ["lesson", "kiosk", "game", "view::play"].iter().any(|name| line.to_lowercase().contains(name));
    assert_eq!(lines.filter(names_one).collect::<Vec<_>>(), [""; 0]);
}
