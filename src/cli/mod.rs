//! The command line: `report`, `export`, and the settings that open the lab.

mod inputs;
mod printing;

use std::path::Path;
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::choice::Choice;
use crate::lab::{self, Host, Lab};
use crate::settings::link::{self, Asked};
use crate::settings::{Flag, Key, Kind, View};
use crate::text::{Lang, Message};
use crate::views::action::Format;
use crate::{export, files, modes, msg};

fn command(flags: &[Flag]) -> Command {
    let word = |id: &str| Lang::default().word(id);
    let settings = flags.iter().map(|flag| {
        let mut help = word(&format!("flag-{}", flag.name));
        if !matches!(flag.kind, Kind::Text | Kind::Switch) {
            help += &format!(": {}", Lang::default().say(&flag.kind.allowed(flag.name)));
        }
        let arg = Arg::new(flag.name).long(flag.name).help(help).value_name("VALUE").allow_negative_numbers(true);
        if matches!(flag.kind, Kind::Switch) { arg.num_args(0..=1).default_missing_value("true") } else { arg }
    });
    let settings: Vec<Arg> = settings.chain([Arg::new("LINK").help(word("flag-link"))]).collect();
    let lab = |name, about| Command::new(name).about(word(about)).args_override_self(true).args(&settings);
    let json = Arg::new("json").long("json").action(ArgAction::SetTrue).help(word("flag-json"));
    let file = Arg::new("FILE").short('o').long("output").required(true).help(word("flag-output"));
    lab("overfit-lab", "command-lab")
        .version(env!("CARGO_PKG_VERSION"))
        .args_conflicts_with_subcommands(true)
        .subcommand(lab("report", "command-report").arg(json))
        .subcommand(lab("export", "command-export").arg(file))
}

/// Runs the command line. If it names no command, `open_window` is called with a lab that `window_host` hosts.
pub fn run(window_host: fn() -> Host, open_window: impl FnOnce(Lab) -> Result<(), Message>) -> ExitCode {
    let app = modes::app();
    let flags: Vec<Flag> = lab::flags(app.world()).collect();
    let all = command(&flags).get_matches();
    let (command, matches) = all.subcommand().unwrap_or(("", &all));
    let mut asked = asked(&flags, matches);
    let lang = asked.get(Key::Lang.name()).and_then(Lang::named).unwrap_or_default();
    let host = if command.is_empty() { window_host() } else { Host::default() };
    let outcome = inputs::load(&mut asked).and_then(|()| {
        let lab = Lab::launch(app, asked, host);
        refuse_what_was_ignored(&lab, matches)?;
        match command {
            "report" => printing::print_report(&lab.finished(), matches.get_flag("json")),
            "export" => write_export(lab, matches),
            _ => open_window(lab),
        }
    });
    outcome.map_or_else(|message| fail(&lang.say(&message)), |()| ExitCode::SUCCESS)
}

fn fail(cause: &str) -> ExitCode {
    files::tell(&format!("overfit-lab: {cause}"));
    ExitCode::FAILURE
}

/// The link first, so that flags overrule it.
fn asked(flags: &[Flag], matches: &ArgMatches) -> Asked {
    let address = matches.get_one::<String>("LINK");
    let mut asked = link::read(address.map_or("", String::as_str));
    let not_a_link = address.filter(|address| !address.contains(['?', '#', ':']));
    asked.refused.extend(not_a_link.map(|text| msg!("not-a-link", text = text.as_str())));
    let given = |flag: &Flag| Some((flag.name.to_owned(), matches.get_one::<String>(flag.name)?.clone()));
    asked.pairs.extend(flags.iter().filter_map(given));
    // A flag that names a file wins over what the link carries.
    asked.table.take_if(|_| matches.contains_id(Key::Data.name()));
    asked.unpacked.retain(|_| !matches.contains_id(crate::modes::LESSON.name));
    asked
}

fn refuse_what_was_ignored(lab: &Lab, matches: &ArgMatches) -> Result<(), Message> {
    let (view, name) = (lab.settings().view, Key::Folds.name());
    // A link keeps the folds that were asked for while the points are too few. As a flag, that is a mistake.
    let folds = view.folds.filter(|_| view.name == View::CrossValidation && matches.contains_id(name));
    let too_many = folds.map(|folds| (folds, lab.context().data.most_folds())).filter(|(folds, most)| folds > most);
    let refusal = too_many.map(|(folds, most)| Kind::Whole(2.0, most as f64, &[]).refusal(name, &folds.to_string()));
    lab.notices().first().cloned().or(refusal).map_or(Ok(()), Err)
}

fn write_export(lab: Lab, matches: &ArgMatches) -> Result<(), Message> {
    let path = Path::new(matches.get_one::<String>("FILE").map_or("", String::as_str));
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let unknown = || msg!("export-unknown", extension = extension.as_str(), names = Format::NAMES.join(", "));
    let (format, lab) = (Format::named(&extension).ok_or_else(unknown)?, lab.finished());
    lab.context().content().notes.iter().for_each(|note| files::tell(note));
    files::write(path, &export::render(format, lab)?)
}
