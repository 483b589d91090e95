//! The command line: `report`, `export`, and the settings that open the lab.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command};
use serde_json::{Value, json};

use crate::choice::Choice;
use crate::data::table;
use crate::modes::lesson::{self, Lesson};
use crate::settings::link::{self, Asked};
use crate::settings::{Kind, LessonTable, Role, SPECS, Settings, Spec};
use crate::shared::Shared;
use crate::text::{Lang, Message};
use crate::views::report::{Report, report};
use crate::workbench::Workbench;
use crate::{export, files, msg};

fn command() -> Command {
    let word = |id: &str| Lang::default().word(id);
    let settings = SPECS.iter().map(|spec| {
        let mut help = word(&format!("flag-{}", spec.name));
        if !matches!(spec.kind, Kind::Text | Kind::Switch) {
            help += &format!(": {}", Lang::default().say(&spec.kind.allowed(spec.name)));
        }
        let arg = Arg::new(spec.name).long(spec.name).help(help).value_name("VALUE").allow_negative_numbers(true);
        if matches!(spec.kind, Kind::Switch) { arg.num_args(0..=1).default_missing_value("true") } else { arg }
    });
    let lab = |name, about| {
        Command::new(name)
            .about(word(about))
            .args_override_self(true)
            .args(settings.clone())
            .arg(Arg::new("LINK").help(word("flag-link")))
    };
    lab("overfit-lab", "command-lab")
        .version(env!("CARGO_PKG_VERSION"))
        .args_conflicts_with_subcommands(true)
        .subcommand(
            lab("report", "command-report")
                .arg(Arg::new("json").long("json").action(ArgAction::SetTrue).help(word("flag-json"))),
        )
        .subcommand(
            lab("export", "command-export")
                .arg(Arg::new("FILE").short('o').long("output").required(true).help(word("flag-output"))),
        )
}

/// Runs the command line. `open_lab` is called if it names no command.
pub fn run(open_lab: impl FnOnce(Workbench) -> Result<(), Message>) -> ExitCode {
    let all = command().get_matches();
    let (name, matches) = all.subcommand().unwrap_or(("", &all));
    let address = matches.get_one::<String>("LINK");
    let mut asked = link::read(address.map_or("", String::as_str));
    asked.refused.extend(
        address
            .filter(|address| !address.contains(['?', '#', ':']))
            .map(|text| msg!("not-a-link", text = text.as_str())),
    );
    asked.pairs.extend(
        SPECS.iter().filter_map(|spec| Some((spec.name.to_owned(), matches.get_one::<String>(spec.name)?.clone()))),
    );
    // A flag that names a file wins over what the link carries.
    asked.table = asked.table.filter(|_| !matches.contains_id("data"));
    if matches.contains_id("lesson") {
        (asked.script, asked.lesson_tables) = Default::default();
    }
    let lang = asked.get("lang").and_then(Lang::named).unwrap_or_default();
    let outcome = prepare(asked, name.is_empty()).and_then(|bench| match name {
        "report" => print_report(bench, matches.get_flag("json")),
        "export" => write_export(bench, matches),
        _ => open_lab(bench),
    });
    outcome.map_or_else(|message| fail(&lang.say(&message)), |()| ExitCode::SUCCESS)
}

fn fail(cause: &str) -> ExitCode {
    files::tell(&format!("overfit-lab: {cause}"));
    ExitCode::FAILURE
}

/// Loads the files that the settings name, and refuses anything that the lab would have to ignore.
fn prepare(mut asked: Asked, for_window: bool) -> Result<Workbench, Message> {
    if let Some(refusal) = asked.refused.first() {
        return Err(refusal.clone());
    }
    let mut settings = Settings::default();
    settings.set_all(&asked.pairs);
    if settings.data.is_empty() && settings.request() != table::Request::default() {
        return Err(msg!("columns-without-data"));
    }
    let lesson = Path::new(&settings.lesson);
    [lesson, Path::new(&settings.data)].into_iter().for_each(files::protect);
    asked.lesson_tables.iter().for_each(|table| files::protect(Path::new(&table.name.data)));
    if asked.script.is_none()
        && lesson::bundled(&settings.lesson).is_none()
        && (lesson.extension().is_some() || lesson.exists())
    {
        load_lesson(&mut asked, &settings)?;
    }
    if let Some(name) = settings.table_name().filter(|name| asked.get("data").is_some() && !asked.holds(name)) {
        asked.table = Some(files::read_table(Path::new(&name.data), &name.request)?);
    }
    let clock = std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_nanos());
    let bench = Workbench::start(asked, if for_window { clock } else { 0 });
    bench.session.notices.first().cloned().map_or(Ok(bench), Err)
}

/// With `--data`, that file takes the place of the one that the lesson names.
fn load_lesson(asked: &mut Asked, settings: &Settings) -> Result<(), Message> {
    let path = Path::new(&settings.lesson);
    asked.script = Some(Shared::new(table::decode(&files::read(path)?)));
    let lesson = Lesson::named(&Settings { script: asked.script.clone(), ..settings.clone() })?;
    let Some(instead) = settings.table_name().filter(|_| lesson.names_one_file() && asked.table.is_none()) else {
        asked.lesson_tables = files::lesson_tables(&lesson, path).collect::<Result<_, _>>()?;
        return Ok(());
    };
    for name in &lesson.tables {
        files::protect(&path.with_file_name(&name.data));
        let columns = files::read_table(Path::new(&instead.data), &instead.request.clone().or(&name.request))?;
        asked.lesson_tables.push(LessonTable { name: name.clone(), columns });
    }
    asked.pairs.retain(|(name, _)| name == "edits" || !Spec::named(name).is_ok_and(|spec| spec.role == Role::File));
    Ok(())
}

fn write_export(mut bench: Workbench, matches: &ArgMatches) -> Result<(), Message> {
    let path = Path::new(matches.get_one::<String>("FILE").map_or("", String::as_str));
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    bench.finish();
    bench.context().content().notes.iter().for_each(|note| files::tell(note));
    files::write(path, &export::render(&extension, bench)?)
}

fn print_report(mut bench: Workbench, as_json: bool) -> Result<(), Message> {
    bench.finish();
    let (cx, mut report) = (bench.context(), report(&bench.context()));
    report["notes"].as_array().into_iter().flatten().filter_map(Value::as_str).for_each(files::tell);
    if let Some((course, filled)) =
        bench.session.course.as_ref().and_then(|course| Some((course, course.filled.as_ref()?)))
    {
        let section = json!({ "step": cx.settings.step, "steps": course.lesson.step_count(), "title": filled.title, "text": filled.text, "options": filled.options });
        report.insert("lesson".into(), section);
    }
    let text = if as_json {
        Value::Object(report).to_string()
    } else {
        format!("{}\n{}", cx.status(&cx.content()), as_tables(&report, cx.lang))
    };
    match writeln!(std::io::stdout(), "{text}") {
        Err(cause) if cause.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(msg!("cannot-write", file = "-", cause = cause.to_string()))
        }
        _ => Ok(()),
    }
}

/// Single values first, then each list of objects as a table. The points are left to JSON and CSV.
fn as_tables(report: &Report, lang: Lang) -> String {
    const LEFT_OUT: [&str; 8] =
        ["train", "validation", "test", "predictions", "headline", "notes", "network", "cross_validation.fold_of"];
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
            _ if LEFT_OUT.contains(&name.as_str()) => {}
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
            _ => lines += &format!("{name:<32}{}\n", cell(value, lang)),
        }
    }
    format!("\n{lines}{}", tables.trim_end())
}
