//! A report on standard output.

use std::io::Write;

use serde_json::{Map, Value, json};

use crate::lab::Lab;
use crate::modes::lesson::Study;
use crate::text::{Lang, Message};
use crate::views::report::Report;
use crate::{files, msg};

pub fn print_report(lab: &Lab, as_json: bool) -> Result<(), Message> {
    let cx = lab.context();
    let mut report = Report::new(&cx);
    report.notes.iter().for_each(|note| files::tell(note));
    if let Some((study, words)) = Study::of(lab.world()).and_then(|study| Some((study, study.words()?))) {
        if words.strayed {
            files::tell(&cx.lang.word("strayed"));
        }
        let (step, steps) = (study.number(), study.lesson().step_count());
        report.add(
            "lesson",
            json!({ "step": step, "steps": steps, "title": words.title, "text": words.text, "options": words.options }),
        );
    }
    let text = match as_json {
        true => Value::Object(report.json()).to_string(),
        false => format!("{}\n{}", cx.status(&cx.content()), as_tables(&report.brief, cx.lang)),
    };
    match writeln!(std::io::stdout(), "{text}") {
        Err(cause) if cause.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(msg!("cannot-write", file = "-", cause = cause.to_string()))
        }
        _ => Ok(()),
    }
}

/// Single values first, then each list of objects as a table.
fn as_tables(report: &Map<String, Value>, lang: Lang) -> String {
    fn cell(value: &Value, lang: Lang) -> String {
        match value {
            Value::Number(number) if number.is_f64() => {
                lang.exact(format!("{:.5e}", number.as_f64().unwrap_or(0.0)).parse().unwrap_or(0.0))
            }
            // Weights cancel each other, so they keep every digit.
            Value::Array(items) => items.iter().map(Value::to_string).collect::<Vec<_>>().join("  "),
            Value::String(text) => text.clone(),
            Value::Null => lang.number(f64::NAN),
            other => other.to_string(),
        }
    }
    let (mut lines, mut tables) = (String::new(), String::new());
    let mut entries: Vec<(String, &Value)> = report.iter().rev().map(|(name, value)| (name.clone(), value)).collect();
    while let Some((name, value)) = entries.pop() {
        match (value, value.get(0).and_then(Value::as_object)) {
            (Value::Object(parts), _) => {
                entries.extend(parts.iter().rev().map(|(part, value)| (format!("{name}.{part}"), value)))
            }
            (Value::Array(rows), Some(first)) => {
                let mut columns: Vec<&String> = first.keys().collect();
                columns.sort_by_key(|column| !first[*column].is_u64());
                tables += &format!(
                    "\n{name}\n{}\n",
                    columns.iter().map(|column| format!("{column:>17}")).collect::<String>()
                );
                tables.extend(rows.iter().map(|row| {
                    columns.iter().map(|column| format!("{:>17}", cell(&row[column], lang))).collect::<String>() + "\n"
                }));
            }
            _ => lines += &format!("{name:<31} {}\n", cell(value, lang)),
        }
    }
    format!("\n{lines}{}", tables.trim_end())
}
