//! What lessons add to the screen: their pane, their list, and the handout.

use std::any::TypeId;

use bevy_ecs::world::World;

use super::LessonAction::{self, Answer, AnswerKey, Leave, Next, Previous, Restore, Retry, ShowMe, StartAgain};
use super::file::{Lesson, OFFERED, Step};
use super::progress::Progress;
use super::source::Source;
use super::study::Study;
use super::wording::Filled;
use crate::lab;
use crate::say;
use crate::theme::Ink;
use crate::ui::screen::{Pane, Screen, file_picker, row};
use crate::views::Context;
use crate::views::action::{Action, Dialog, Effect, Format};
use crate::views::content::{Button, Item, Look};

pub fn lesson_list() -> Dialog {
    Dialog::Mode(TypeId::of::<Lesson>())
}

pub fn decorate(world: &mut World) {
    let mut screen = std::mem::take(&mut *world.resource_mut::<Screen>());
    let (cx, dialog) = (&lab::context(world), screen.topic.dialog);
    if let Some(list) = screen.dialog.as_mut().filter(|_| dialog == Some(lesson_list())) {
        let lesson = |name| row(cx.button(&format!("lesson-{name}"), LessonAction::Open(Source::bundled(name)).into()));
        list.title = cx.lang.word("lessons");
        list.items = OFFERED.map(lesson).into_iter().chain(file_picker(cx, "open-lesson", "open-lesson-how")).collect();
    }
    if let Some(study) = Study::of(world) {
        screen.guide = Some(pane(cx, study));
        (screen.highlight, screen.topic.part) = (study.step().and_then(|step| step.highlight), study.number());
        for button in screen.panel.footer.iter_mut().filter(|button| button.action == Action::NewData) {
            button.enabled &= study.step().is_some() || !cx.settings.view.name.shows_data();
        }
        if let Some(share) = screen.dialog.as_mut().filter(|_| dialog == Some(Dialog::Share)) {
            offer_handout(cx, share, world.resource::<Progress>().with_answers);
        }
    }
    *world.resource_mut() = screen;
}

fn offer_handout(cx: &Context, share: &mut Pane, with_answers: bool) {
    let buttons =
        share.items.iter_mut().flat_map(|item| if let Item::Buttons(row) = item { &mut row[..] } else { &mut [] });
    for button in buttons.filter(|button| button.action == Action::Do(Effect::Save(Format::Html))) {
        button.label = cx.lang.word("save-handout");
    }
    let switch = cx.button("answer-key-switch", AnswerKey(!with_answers).into());
    share.items.push(Item::Buttons(vec![switch.look(Look::Toggle(with_answers))]));
}

fn pane(cx: &Context, study: Study) -> Pane {
    let (number, count) = (study.number(), study.lesson().step_count());
    let words =
        study.words().cloned().unwrap_or_else(|| Filled { text: cx.lang.word("claim-working"), ..Filled::default() });
    let act = |id, action: LessonAction| cx.button(id, action.into());
    let mut items = vec![
        Item::Text(say!(cx.lang, "step-of", step = number, steps = count), Ink::Muted),
        Item::Heading(words.title.clone()),
    ];
    let mut extras = match study.step() {
        Some(step) => {
            items.extend(body(cx, study, step, &words));
            step_buttons(cx, study, &words)
        }
        None => {
            items.push(Item::Text(words.text.clone(), Ink::Text));
            let copy = cx.button("copy-summary", Action::Do(Effect::Copy(format!("{}\n{}", words.lesson, words.text))));
            [copy].into_iter().chain(study.first_missed(0).map(|_| act("retry", Retry))).collect()
        }
    };
    let is_at_an_end = number == 1 || study.step().is_none();
    let has_other_answers = study.position.sheet.touched().any(|(answered, _)| answered != number);
    extras.extend((is_at_an_end && has_other_answers).then(|| act("start-again", StartAgain)));
    items.extend((!extras.is_empty()).then_some(Item::Buttons(extras)));
    let onward = match study.step().filter(|_| !study.outcome().finished) {
        _ if number == count => act("finish", Leave),
        Some(step) if step.question.is_some() => act("show-answer", Next),
        Some(step) if step.task.is_some() => act("skip", Next),
        _ => act("next", Next),
    };
    let footer = vec![
        act("back", Previous).face("←").enabled(number > 1),
        onward.with_id("next").look(Look::Primary),
        act("leave-lesson", Leave).face("✗"),
    ];
    Pane { title: words.lesson, items, footer }
}

fn body(cx: &Context, study: Study, step: &Step, words: &Filled) -> Vec<Item> {
    if words.impossible {
        return vec![Item::Text(cx.lang.word("task-impossible"), Ink::Text)];
    }
    let outcome = study.outcome();
    let is_marked = outcome.finished && outcome.right != 0;
    let option = |(place, text): (usize, &String)| {
        let (sign, ink) = match () {
            () if is_marked && outcome.is_right(place) => ("✓ ", Ink::Good),
            () if is_marked && outcome.picked == Some(place) => ("✗ ", Ink::Overfit),
            () if outcome.finished => return None,
            () => ("", Ink::Outline),
        };
        let button = Button::new(format!("answer={place}"), format!("{sign}{text}"), Answer(place).into());
        Some(Item::Buttons(vec![button.look(Look::Row(ink))]))
    };
    let mut items = vec![Item::Text(words.text.clone(), Ink::Text)];
    items.extend(words.options.iter().enumerate().filter_map(option));
    if !words.feedback.is_empty() {
        items.push(Item::Text(words.feedback.clone(), if step.task.is_some() { Ink::Good } else { Ink::Text }));
    }
    items.extend(words.strayed.then(|| Item::Text(cx.lang.word("strayed"), Ink::Overfit)));
    items
}

fn step_buttons(cx: &Context, study: Study, words: &Filled) -> Vec<Button> {
    let can_show = study.outcome().finished && study.question().is_some_and(|question| !question.show.is_empty());
    let mut at_rest = study.settings(cx.settings);
    (at_rest.view.at, at_rest.view.more) = (cx.settings.view.at, cx.settings.view.more);
    let buttons = [
        (words.impossible, cx.button("new-data", Action::NewData)),
        (can_show, cx.button("show-me", ShowMe.into()).look(Look::Toggle(study.position.is_showing))),
        (at_rest != cx.settings.copied(), cx.button("restore-step", Restore.into())),
    ];
    buttons.into_iter().filter(|(applies, _)| *applies).map(|(_, button)| button).collect()
}
