//! What the commands do to the user's files, and a lesson's own tables.

use std::fs;
use std::path::Path;

use overfit_lab::data::table::{Request, read};
use overfit_lab::lab::Lab;
use overfit_lab::modes::lesson::{LessonAction, Source, Study};
use overfit_lab::settings::link::Audience;
use overfit_lab::views::action::{Action, Format, ImportAction};

use crate::commands::{json, refusal, run, scratch};
use crate::exports::text;
use crate::rig::at;
use crate::rig::lesson_file;

const TABLE: &str = "hours,score,sleep\n1,42,9\n2,47,8\n3,55,6\n4,58,5\n";
const LESSON: &str = r#"
[[step]]
text = "Made up."
[[step]]
data = "mine.csv"
text = "We average {mean_y}."
[[step]]
y = "sleep"
text = "We sleep {mean_y}."
"#;

/// A folder with the lesson and its table, and the lesson's path.
fn teachers_folder() -> (tempfile::TempDir, String) {
    let (folder, lesson) = scratch("lesson.toml", Some(LESSON));
    fs::write(folder.path().join("mine.csv"), TABLE).unwrap();
    (folder, lesson)
}

#[test]
fn no_input_is_written_over() {
    let (folder, lesson) = teachers_folder();
    let (_other_folder, other) = scratch("other.csv", Some(TABLE));
    let table = format!("{}/./mine.csv", folder.path().display());
    assert!(refusal(&["export", "--lesson", &lesson, "-o", &table]).contains("given to read"));
    assert!(refusal(&["export", "--lesson", &lesson, "--data", &other, "-o", &table]).contains("given to read"));
    assert_eq!(fs::read_to_string(table).unwrap(), TABLE);
}

#[test]
#[cfg(unix)]
fn a_replaced_file_keeps_its_mode_and_its_links_and_a_read_only_one_stays() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (_folder, file) = scratch("out.csv", Some("old"));
    let link = file.replace("out.csv", "link.csv");
    symlink(&file, &link).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
    assert!(refusal(&["export", "-o", &file]).contains("read-only"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    assert!(run(&["export", "-o", &link]).status.success());
    assert!(Path::new(&link).is_symlink() && fs::read_to_string(&file).unwrap().starts_with("x,y"));
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_standard_error_costs_only_the_notes() {
    let exit = |args: &[&str]| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_overfit-lab"));
        command.args(args).stderr(fs::File::create("/dev/full").unwrap()).output().unwrap().status.code()
    };
    assert_eq!([exit(&["report", "--data", "co2"]), exit(&["report", "--degree", "99"])], [Some(0), Some(1)]);
}

#[test]
fn every_step_gets_its_own_columns_from_beside_the_lesson() {
    let (folder, lesson) = teachers_folder();
    let handout = text("html", &["--lesson", &lesson]);
    assert!(handout.contains("We average 50.50.") && handout.contains("We sleep 7."));
    assert_eq!(json(&["--lesson", &lesson, "--step", "3"])["lesson"]["text"], "We sleep 7.");
    fs::remove_file(folder.path().join("mine.csv")).unwrap();
    assert!(refusal(&["report", "--lesson", &lesson]).contains("mine.csv"));
}

fn words(lab: &Lab) -> String {
    Study::of(lab.world()).and_then(Study::words).unwrap().text.clone()
}

#[test]
fn a_link_carries_the_tables_of_later_steps() {
    let (_folder, path) = teachers_folder();
    let source = Source::file("lesson.toml", LESSON.into());
    let lesson = source.parse().unwrap();
    let tables = overfit_lab::files::lesson_tables(&lesson, Path::new(&path)).collect::<Result<_, _>>().unwrap();
    let mut lab = at("");
    lab.act(LessonAction::Open(Source { tables, ..source }).into());
    for expected in ["Made up.", "We average 50.50.", "We sleep 7."] {
        let link = lab.link(Audience::Others);
        lab = at(&link.text);
        assert_eq!((words(&lab), link.holds, lab.notices()), (expected.into(), vec!["mine.csv".to_owned()], &[][..]));
        assert_eq!(json(&[&link.text])["lesson"]["text"], expected);
        lab.act(Action::of_mode(LessonAction::Next));
    }
}

#[test]
fn a_lesson_on_other_data_keeps_the_open_table_out_of_its_link() {
    for (data, holds) in [("data = \"engel\"", 0), ("data = \"\"", 0), ("", 1)] {
        let mut lab = crate::splits::on(&crate::formulas::six_decades(), "");
        let script = format!("title = \"Week 3\"\n[[step]]\n{data}\ntext = \"Look.\"");
        lab.act(lesson_file("week3.toml", &script));
        let link = lab.link(Audience::Others);
        assert_eq!((link.holds.len(), link.text.contains("&table")), (holds, holds > 0), "{data}");
    }
}

#[test]
fn a_step_whose_table_is_missing_asks_for_it_and_no_handout_is_made() {
    let opened = || {
        let mut lab = at("");
        lab.act(lesson_file("lesson.toml", LESSON));
        lab
    };
    assert_eq!(overfit_lab::export::render(Format::Html, opened()).unwrap_err().id, "lesson-needs-table");
    let mut lab = opened();
    assert_eq!(lab.notices()[0].id, "lesson-needs-table");
    lab.act(Action::of_mode(LessonAction::Next));
    assert!(words(&lab).starts_with("This lesson needs the table “mine.csv”"));
    lab.act(Action::OpenedTable("mine.csv".into(), Box::new(read(TABLE.as_bytes(), &Request::default()))));
    lab.act(Action::Import(ImportAction::Use));
    assert_eq!(words(&lab), "We average 50.50.");
    lab.act(Action::of_mode(LessonAction::Next));
    assert!(words(&lab).contains("“sleep” as y"));
}
