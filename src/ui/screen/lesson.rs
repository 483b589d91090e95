//! The lesson's pane.

use super::Pane;
use crate::modes::lesson::{Course, Filled};
use crate::say;
use crate::settings::Settings;
use crate::theme::Ink;
use crate::views::Context;
use crate::views::action::{Action, Effect, LessonAction};
use crate::views::content::{Button, Item, Look};

pub fn pane(cx: &Context, course: &Course) -> Pane {
    let (number, count) = (cx.settings.step, course.lesson.step_count());
    let filled =
        course.filled.clone().unwrap_or_else(|| Filled { text: cx.lang.word("claim-working"), ..Filled::default() });
    let act = |id, action| cx.button(id, Action::Lesson(action));
    let mut items = vec![
        Item::Text(say!(cx.lang, "step-of", step = number, steps = count), Ink::Muted),
        Item::Heading(filled.title.clone()),
        Item::Text(filled.text.clone(), Ink::Text),
    ];
    let mut extras = Vec::new();
    let mut next = "next";
    match course.step(number) {
        Some((step, outcome)) => {
            let decided = outcome.finished && outcome.right != 0;
            for (place, text) in filled.options.iter().enumerate() {
                let (sign, ink) = match () {
                    () if decided && outcome.is_right(place) => ("✓ ", Ink::Good),
                    () if decided && outcome.picked == Some(place) => ("✗ ", Ink::Overfit),
                    () if outcome.finished => continue,
                    () => ("", Ink::Outline),
                };
                items.push(Item::Buttons(vec![
                    Button::new(format!("{sign}{text}"), Action::Lesson(LessonAction::Answer(place)))
                        .look(Look::Row(ink)),
                ]));
            }
            if !filled.feedback.is_empty() {
                items.push(Item::Text(filled.feedback, if step.task.is_some() { Ink::Good } else { Ink::Text }));
            }
            if filled.impossible {
                items.splice(2.., [Item::Text(cx.lang.word("task-impossible"), Ink::Text)]);
                extras.push(cx.button("new-data", Action::NewData));
            }
            items.extend(filled.strayed.then(|| Item::Text(cx.lang.word("strayed"), Ink::Overfit)));
            if step.question.as_ref().is_some_and(|question| outcome.finished && !question.show.is_empty()) {
                extras.push(act("show-me", LessonAction::ShowMe).look(Look::Toggle(course.showing)));
            }
            let at_rest =
                Settings { at: cx.settings.at, more: cx.settings.more, ..course.settings_at(number, cx.settings) };
            extras.extend((at_rest != *cx.settings).then(|| act("restore-step", LessonAction::Restore)));
            next = match () {
                () if outcome.finished => next,
                () if step.question.is_some() => "show-answer",
                () if step.task.is_some() => "skip",
                () => next,
            };
        }
        None => {
            extras.push(
                cx.button("copy-summary", Action::Do(Effect::Copy(format!("{}\n{}", filled.lesson, filled.text)))),
            );
            extras.extend(course.first_missed(0).map(|_| act("retry", LessonAction::Retry)));
        }
    }
    items.extend((!extras.is_empty()).then_some(Item::Buttons(extras)));
    let leave = cx.button("leave-lesson", Action::set("lesson", ""));
    let onward = if number < count { act(next, LessonAction::Next) } else { cx.button("finish", leave.action.clone()) };
    let footer = vec![
        act("back", LessonAction::Previous).face("←").enabled(number > 1),
        onward.look(Look::Primary),
        leave.face("✗"),
    ];
    Pane { title: filled.lesson, items, footer }
}
