//! The command line: `report`, `export`, and the settings that open the lab.

use std::io::{Read, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command};
use serde_json::{Value, json};

use crate::choice::Choice;
use crate::lesson::{self, Lesson};
use crate::settings::link::{self, Asked};
use crate::settings::{Kind, SPECS, Settings, Shared};
use crate::text::{Lang, Message};
use crate::views::report::{Report, report};
use crate::workbench::Workbench;
use crate::{export, msg, table};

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
    asked.script = asked.script.filter(|_| !matches.contains_id("lesson"));
    let lang = asked.get("lang").and_then(Lang::named).unwrap_or_default();
    let outcome = prepare(asked, name.is_empty()).and_then(|bench| match name {
        "report" => print_report(bench, matches.get_flag("json")),
        "export" => write_export(bench, matches),
        _ => open_lab(bench),
    });
    outcome.map_or_else(|message| fail(&lang.say(&message)), |()| ExitCode::SUCCESS)
}

fn fail(cause: &str) -> ExitCode {
    eprintln!("overfit-lab: {cause}");
    ExitCode::FAILURE
}

/// Reads no more than the limit calls for, so that a huge file is refused quickly.
pub fn read_file(path: &Path) -> Result<Vec<u8>, Message> {
    let read = || {
        let (file, most) = (std::fs::File::open(path)?, table::MAX_BYTES as u64 + 1);
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize);
        file.take(most).read_to_end(&mut bytes).map(|_| bytes)
    };
    read().map_err(|cause: std::io::Error| {
        msg!("cannot-read", file = path.display().to_string(), cause = cause.to_string())
    })
}

/// Writes the file whole or not at all.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    let write = || {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Made as any other file is, since a temporary file's own permissions are private.
        let mut file = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        file.write_all(bytes)?;
        file.persist(path).map(drop).map_err(|refusal| refusal.error)
    };
    write().map_err(|cause| msg!("cannot-write", file = path.display().to_string(), cause = cause.kind().to_string()))
}

/// Loads the files that the settings name, and refuses anything that the lab would have to ignore.
fn prepare(mut asked: Asked, for_window: bool) -> Result<Workbench, Message> {
    let mut settings = Settings::default();
    settings.set_all(&asked.pairs);
    let mut data_path = Path::new(&settings.data).to_owned();
    let lesson_path = Path::new(&settings.lesson).to_owned();
    if asked.script.is_none()
        && lesson::bundled(&settings.lesson).is_none()
        && (lesson_path.extension().is_some() || lesson_path.exists())
    {
        settings.script = Some(Shared::new(table::decode(&read_file(&lesson_path)?)));
        asked.script = settings.script.clone();
        if let Some(named) = Lesson::named(&settings)?.data_file().filter(|_| settings.data.is_empty()) {
            (data_path, settings) = (lesson_path.with_file_name(&named.data), named);
        }
    }
    if settings.data.is_empty() && settings.request() != table::Request::default() {
        return Err(msg!("columns-without-data"));
    }
    if settings.has_own_data() && asked.table.is_none() {
        let reading = table::read(&read_file(&data_path)?, &settings.request());
        asked.table = Some(Shared::new(
            reading.columns.map_err(|cause| msg!("in-file", file = settings.data.as_str(), cause = cause))?,
        ));
    }
    let clock = std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_nanos());
    let bench = Workbench::start(asked, if for_window { clock } else { 0 });
    bench.session.notices.first().cloned().map_or(Ok(bench), Err)
}

fn finished(mut bench: Workbench) -> Workbench {
    bench.finish();
    bench.context().page().notes.iter().for_each(|note| eprintln!("{note}"));
    bench
}

fn write_export(bench: Workbench, matches: &ArgMatches) -> Result<(), Message> {
    let path = Path::new(matches.get_one::<String>("FILE").map_or("", String::as_str));
    let sources = [&bench.settings.data, &bench.settings.lesson].map(|source| Path::new(source).canonicalize().ok());
    if path.canonicalize().is_ok_and(|target| sources.contains(&Some(target))) {
        return Err(msg!("would-overwrite", file = path.display().to_string()));
    }
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    write_file(path, &export::render(&extension, finished(bench))?)
}

fn print_report(bench: Workbench, as_json: bool) -> Result<(), Message> {
    let bench = finished(bench);
    let (cx, mut report) = (bench.context(), report(&bench.context()));
    if let Some((course, filled)) =
        bench.session.course.as_ref().and_then(|course| Some((course, course.filled.as_ref()?)))
    {
        let section = json!({ "step": cx.settings.step, "steps": course.lesson.step_count(), "title": filled.title, "text": filled.text, "options": filled.options });
        report.insert("lesson".into(), section);
    }
    let text = if as_json {
        Value::Object(report).to_string()
    } else {
        format!("{}\n{}", cx.status(&cx.page()), as_tables(&report, cx.lang))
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
    fn cell(value: &Value, lang: Lang) -> String {
        match value {
            Value::Number(number) if number.is_f64() => {
                lang.exact(format!("{:.5e}", number.as_f64().unwrap_or(0.0)).parse().unwrap_or(0.0))
            }
            Value::Array(items) => items.iter().map(|item| cell(item, lang)).collect::<Vec<_>>().join("  "),
            Value::String(text) => text.clone(),
            Value::Null => lang.number(f64::NAN),
            other => other.to_string(),
        }
    }
    let (mut lines, mut tables) = (String::new(), String::new());
    let mut entries: Vec<(String, &Value)> = report.iter().rev().map(|(name, value)| (name.clone(), value)).collect();
    while let Some((name, value)) = entries.pop() {
        match (value, value.get(0).and_then(Value::as_object)) {
            _ if ["train", "validation", "test", "notes", "network", "cross_validation.fold_of"]
                .contains(&name.as_str()) => {}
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
