//! What the commands do to the user's files, and a lesson's own tables.

use std::fs;
use std::path::Path;

use overfit_lab::data::table::{Request, read};
use overfit_lab::modes::lesson::Lesson;
use overfit_lab::settings::Settings;
use overfit_lab::shared::Shared;
use overfit_lab::views::action::{Action, ImportAction, LessonAction};
use overfit_lab::workbench::Workbench;

use crate::commands::{json, refusal, run, scratch};
use crate::exports::text;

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

fn words(bench: &Workbench) -> String {
    bench.session.course.as_ref().and_then(|course| course.filled.clone()).unwrap().text
}

#[test]
fn a_link_carries_the_tables_of_later_steps() {
    let (_folder, path) = teachers_folder();
    let lesson = Lesson::named(&Settings { script: Some(Shared::new(LESSON.into())), ..Settings::default() }).unwrap();
    let tables = overfit_lab::files::lesson_tables(&lesson, Path::new(&path)).collect::<Result<_, _>>().unwrap();
    let mut bench = Workbench::at("");
    bench.act(Action::OpenedLesson("lesson.toml".into(), LESSON.into(), tables));
    for expected in ["Made up.", "We average 50.50.", "We sleep 7."] {
        let link = bench.session.shared_link(&bench.settings);
        bench = Workbench::at(&link.text);
        assert_eq!(
            (words(&bench), link.holds, &bench.session.notices[..]),
            (expected.into(), vec!["mine.csv".to_owned()], &[][..])
        );
        assert_eq!(json(&[&link.text])["lesson"]["text"], expected);
        bench.act(Action::Lesson(LessonAction::Next));
    }
}

#[test]
fn a_lesson_on_other_data_keeps_the_open_table_out_of_its_link() {
    for (data, holds) in [("data = \"engel\"", 0), ("data = \"\"", 0), ("", 1)] {
        let mut bench = crate::splits::on(&crate::formulas::six_decades(), "");
        let script = format!("title = \"Week 3\"\n[[step]]\n{data}\ntext = \"Look.\"");
        bench.act(Action::OpenedLesson("week3.toml".into(), script, Vec::new()));
        let link = bench.session.shared_link(&bench.settings);
        assert_eq!((link.holds.len(), link.text.contains("&table")), (holds, holds > 0), "{data}");
    }
}

#[test]
fn a_step_whose_table_is_missing_asks_for_it_and_no_handout_is_made() {
    let opened = || {
        let mut bench = Workbench::at("");
        bench.act(Action::OpenedLesson("lesson.toml".into(), LESSON.into(), Vec::new()));
        bench
    };
    assert_eq!(overfit_lab::export::render("html", opened()).unwrap_err().id, "lesson-needs-table");
    let mut bench = opened();
    assert_eq!(bench.session.notices[0].id, "lesson-needs-table");
    bench.act(Action::Lesson(LessonAction::Next));
    assert!(words(&bench).starts_with("This lesson needs the table “mine.csv”"));
    bench.act(Action::OpenedTable("mine.csv".into(), Box::new(read(TABLE.as_bytes(), &Request::default()))));
    bench.act(Action::Import(ImportAction::Use));
    assert_eq!(words(&bench), "We average 50.50.");
    bench.act(Action::Lesson(LessonAction::Next));
    assert!(words(&bench).contains("“sleep” as y"));
}
