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
use crate::models::FamilyName;
use crate::say;
use crate::settings::Setting;
use crate::theme::Ink;
use crate::ui::screen::{Guide, Highlight, Pane, Screen, file_picker, story_tile};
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
        let lesson = |(name, change)| {
            story_tile(cx.button(&format!("lesson-{name}"), LessonAction::Open(Source::bundled(name)).into()), change)
        };
        let pictures = [Setting::Degree(12), Setting::Family(FamilyName::Tree), Setting::Degree(1)];
        let tiles = Item::Tiles(OFFERED.into_iter().zip(pictures).map(lesson).collect());
        list.title = cx.lang.word("lessons");
        list.items = [tiles].into_iter().chain(file_picker(cx, "open-lesson", "open-lesson-how")).collect();
    }
    if let Some(study) = Study::of(world) {
        screen.guide = Some(pane(cx, study));
        (screen.highlight, screen.topic.part) = (study.step().and_then(|step| step.highlight), study.number());
        screen.is_asking = study.question().is_some() || study.step().is_none();
        screen.withdraw_invitation();
        bring_into_sight(cx, study, &mut screen);
        if let (Some(Highlight::Chart(name)), None) = (screen.highlight, world.resource::<lab::ChosenChart>().0) {
            screen.show_chart(name);
        }
        for button in screen.panel.footer.iter_mut().filter(|button| button.action == Action::NewData) {
            button.enabled &= study.step().is_some() || !cx.settings.view.name.shows_data();
        }
        if let Some(share) = screen.dialog.as_mut().filter(|_| dialog == Some(Dialog::Share)) {
            offer_handout(cx, share, world.resource::<Progress>().with_answers);
        }
    }
    *world.resource_mut() = screen;
}

/// The controls that the task needs, or that the step points at, even if they are among the further settings.
fn bring_into_sight(cx: &Context, study: Study, screen: &mut Screen) {
    let needed = study.step().and_then(|step| step.task.as_ref()).map(|task| task.using.clone());
    let pointed_at = if let Some(Highlight::Setting(key)) = screen.highlight { Some(vec![key]) } else { None };
    screen.lead = needed.filter(|keys| !keys.is_empty()).or(pointed_at).unwrap_or(screen.lead.clone());
    for &key in screen.lead.iter().rev() {
        let is_on_a_chart = screen.chart_tools.iter().flatten().any(|item| item.sets(key));
        match screen.panel.items.iter().position(|item| item.sets(key)) {
            Some(place) if place < screen.main_controls => continue,
            Some(place) => screen.panel.items[..=place].rotate_right(1),
            None if is_on_a_chart || !key.has_control() => continue,
            None => screen.panel.items.insert(0, cx.control(key)),
        }
        screen.main_controls += 1;
    }
}

fn offer_handout(cx: &Context, share: &mut Pane, with_answers: bool) {
    let buttons =
        share.items.iter_mut().flat_map(|item| if let Item::List(list) = item { &mut list[..] } else { &mut [] });
    for button in buttons.filter(|button| button.action == Action::Do(Effect::Save(Format::Html))) {
        button.label = cx.lang.word("save-handout");
    }
    let switch = cx.button("answer-key-switch", AnswerKey(!with_answers).into());
    share.items.push(Item::Buttons(vec![switch.look(Look::Switch(with_answers))]));
}

fn pane(cx: &Context, study: Study) -> Guide {
    let (number, count) = (study.number(), study.lesson().step_count());
    let words =
        study.words().cloned().unwrap_or_else(|| Filled { text: cx.lang.word("claim-working"), ..Filled::default() });
    let act = |id, action: LessonAction| cx.button(id, action.into());
    let mut items = vec![Item::Heading(words.title.clone())];
    let mut extras = match study.step() {
        Some(step) => {
            items.extend(body(cx, study, step, &words));
            step_buttons(cx, study, &words)
        }
        None => {
            let copy = cx.button("copy-summary", Action::Do(Effect::Copy(format!("{}\n{}", words.lesson, words.text))));
            let retry = study.first_missed(0).map(|_| act("retry", Retry));
            items.insert(0, Item::Buttons([copy.look(Look::Primary)].into_iter().chain(retry).collect()));
            items.push(Item::Text(words.text.clone(), Ink::Text));
            Vec::new()
        }
    };
    // Passing a question or a task by is not the thing to do.
    let is_waiting = !study.outcome().finished && study.step().is_some_and(Step::asks_anything);
    let is_done = study.outcome().finished && study.step().is_some_and(|step| step.task.is_some());
    // The heading and the text come first.
    let news = (study.outcome().finished && items.len() > 2 && study.step().is_some()).then_some(2);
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
    let onward =
        onward.with_id("next").look(if is_waiting || study.step().is_none() { Look::Plain } else { Look::Primary });
    Guide {
        title: words.lesson,
        place: say!(cx.lang, "step-of", step = number, steps = count),
        share: number as f32 / count as f32,
        status: is_done.then(|| format!("✓ {}", cx.lang.word("task-done"))),
        items,
        news,
        options: (is_waiting && !words.options.is_empty()).then(|| (2, cx.lang.word("see-options"))),
        footer: vec![act("back", Previous).face("←").enabled(number > 1), onward],
        close: act("leave-lesson", Leave).face("✗"),
    }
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
    let mut items = vec![Item::Prose(words.text.clone(), Ink::Text)];
    items.extend(words.options.iter().enumerate().filter_map(option));
    if !words.feedback.is_empty() {
        items.push(Item::Prose(words.feedback.clone(), if step.task.is_some() { Ink::Good } else { Ink::Text }));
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
        (can_show, cx.button("show-me", ShowMe.into()).look(Look::Switch(study.position.is_showing))),
        (at_rest != cx.settings.copied(), cx.button("restore-step", Restore.into())),
    ];
    buttons.into_iter().filter(|(applies, _)| *applies).map(|(_, button)| button).collect()
}
