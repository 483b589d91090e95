//! Choices in the preview of a file, while the reader lags behind them.

use overfit_lab::data::table::{Nines, Request, read};
use overfit_lab::lab::Effects;
use overfit_lab::lab::Lab;
use overfit_lab::lab::Overlay;
use overfit_lab::views::action::{Action, Effect, ImportAction};

use crate::rig::Rig;
use crate::rig::at;

fn opened(file: &str) -> Action {
    Action::OpenedTable("own.csv".into(), Box::new(read(file.as_bytes(), &Request::default())))
}

/// What the reader will answer to the choices so far.
fn answers(lab: &mut Lab, file: &str) -> Vec<Action> {
    let answer = |effect| match effect {
        Effect::ReadTable(request) => Action::RereadTable(Box::new(read(file.as_bytes(), &request))),
        other => panic!("{other:?}"),
    };
    crate::rig::change::<Effects>(lab).0.drain(..).map(answer).collect()
}

fn taken(lab: &Lab) -> Option<[&str; 2]> {
    lab.context().data.table().map(|table| [&*table.x_name, &*table.y_name])
}

#[test]
fn the_last_choice_wins_in_whatever_order_the_readings_come() {
    let file = "a,b,c,d\n1,2,3,4\n5,7,6,9\n";
    for reversed in [false, true] {
        let mut lab = at("");
        lab.act(opened(file));
        [ImportAction::X(2), ImportAction::Y(3), ImportAction::Use]
            .into_iter()
            .for_each(|choice| lab.act(Action::Import(choice)));
        assert_eq!(taken(&lab), None, "the first columns are no longer wanted");
        let mut answers = answers(&mut lab, file);
        if reversed {
            answers.reverse();
        }
        answers.into_iter().for_each(|answer| lab.act(answer));
        assert_eq!((taken(&lab), lab.get::<Overlay>().dialog), (Some(["c", "d"]), None));
    }
}

#[test]
fn a_column_named_by_a_number_is_the_one_that_was_tapped() {
    let file = ",0,1,2\n0,10,20,30\n1,11,22,33\n2,12,25,37\n";
    let mut lab = at("");
    lab.act(opened(file));
    lab.act(Action::Import(ImportAction::Y(1)));
    answers(&mut lab, file).into_iter().for_each(|answer| lab.act(answer));
    lab.act(Action::Import(ImportAction::Use));
    assert_eq!(taken(&lab), Some(["1", "0"]));
}

#[test]
fn every_column_of_a_wide_table_can_be_tapped() {
    let row = |cell: &dyn Fn(usize) -> String| (0..130).map(cell).collect::<Vec<_>>().join(",") + "\n";
    let mut rig = Rig::new("");
    rig.act([opened(
        &(row(&|column| format!("c{column}")) + &row(&|column| column.to_string()) + &row(&|_| "0.5".into())),
    )]);
    ["dialog/y", "dialog/search"].iter().for_each(|id| rig.tap_widget(id));
    rig.feed(overfit_lab::ui::input::Input::Typing(vec![egui::Event::Text("C129".into())]));
    rig.draw(1.0);
    assert!(rig.layout().widget("dialog/y=128").is_none());
    rig.tap_widget("dialog/y=129");
    assert_eq!(rig.lab.get::<overfit_lab::lab::Importing>().0.as_ref().unwrap().request.y, "130");
}

#[test]
fn the_preview_has_both_ends_of_a_table_of_any_length() {
    for (count, last, skips) in [
        (4, vec![], false),
        (8, vec![6, 7], false),
        (20, vec![17, 18, 19], true),
        (501, vec![498, 499, 500], true),
        (3000, vec![2997, 2998, 2999], true),
    ] {
        let text: String = (0..count).map(|row| format!("{row},{}\n", row * row % 7)).collect();
        let preview = read(format!("a,b\n{text}\n").as_bytes(), &Request::default()).preview;
        let ending: Vec<usize> = preview.last_rows.iter().map(|row| row[0].parse().unwrap()).collect();
        assert_eq!((ending, preview.skips_rows), (last, skips), "{count}");
    }
}

#[test]
fn a_misnamed_lesson_is_not_called_a_bad_table() {
    let refusal = read(crate::lessons::QUIZ.as_bytes(), &Request::default()).columns.unwrap_err();
    assert!(overfit_lab::text::Lang::default().say(&refusal).starts_with("This is a lesson"));
}

#[test]
fn codes_are_left_out_and_told_of_and_can_be_kept() {
    let file = "year,level\n1,3\n2,5\n3,-99.99\n4,9\n5,11\n";
    let mut rig = Rig::new("?degree=1&holdout=0");
    rig.act([opened(file), Action::Import(ImportAction::Use)]);
    let notes = rig.lab.context().content().notes.join(" ");
    assert!(notes.contains("4 rows used, 1 left out") && notes.contains("−99.99"), "{notes}");
    assert!(rig.lab.context().model().errors.train < 1e-12);
    rig.press("panel/codes");
    assert_eq!(rig.lab.context().data.train.len(), 5);
    rig.act([opened(file), Action::Import(ImportAction::Nines(Nines::Keep)), Action::Import(ImportAction::Use)]);
    assert_eq!(rig.lab.context().data.train.len(), 5);
}

#[test]
fn bundled_sets_choose_columns_as_files_do() {
    for (query, expected) in
        [("y=income", ["food", "income"]), ("x=FOOD", ["food", "income"]), ("y=2", ["income", "food"])]
    {
        assert_eq!(taken(&at(&format!("?data=engel&{query}"))), Some(expected));
    }
}
