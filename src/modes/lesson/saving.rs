//! A learner's progress in a link, and back.

use bevy_ecs::prelude::*;

use super::file::{MOST_OPTIONS, MOST_STEPS};
use super::progress::{Outcome, Position, Progress, Sheet};
use super::source::Source;
use super::study::{Course, OpenLesson, Study};
use crate::lab::{Launch, Saved};
use crate::modes::flags::{ANSWERS, EARLIER_REPLIES, LESSON, OF_LESSONS, REPLIES, RETRY, SHOW_ME, STEP, pair};
use crate::settings::link::{Audience, Draft};
use crate::settings::{Flag, Kind};

/// Each reply is `step.picked.finished.right.tries`, with steps counted from 0 and options from 1.
fn write_replies(outcomes: impl Iterator<Item = (usize, Outcome)>) -> String {
    let reply = |(number, Outcome { picked, finished, right, tries }): (usize, Outcome)| {
        format!("{}.{}.{}.{right}.{tries}", number - 1, picked.map_or(0, |picked| picked + 1), u8::from(finished))
    };
    outcomes.map(reply).collect::<Vec<_>>().join("*")
}

/// A lone number among them is the seed of the answers, where that is not the one on screen.
fn read_replies(text: &str, sheet: &mut Sheet) {
    for reply in text.split('*') {
        let numbers: Vec<u32> = reply.split('.').filter_map(|number| number.parse().ok()).collect();
        if let [seed] = numbers[..] {
            sheet.seed = seed;
        } else if let [step, picked, finished, right, tries] = numbers[..]
            && (step as usize) < MOST_STEPS
        {
            let picked = (picked as usize).checked_sub(1).filter(|&picked| picked < MOST_OPTIONS);
            sheet.set(step as usize + 1, Outcome { picked, finished: finished == 1, right, tries });
        }
    }
}

/// As text: the lesson's fingerprint, its seed and its replies, with `_` between all of them.
fn write_sheets(sheets: &[Sheet]) -> String {
    let text = |sheet: &Sheet| format!("{:x}_{}_{}", sheet.lesson, sheet.seed, write_replies(sheet.touched()));
    sheets.iter().map(text).collect::<Vec<_>>().join("_")
}

fn read_sheets(text: &str) -> Vec<Sheet> {
    let read = |&[lesson, seed, replies]: &[&str; 3]| {
        let mut sheet = Sheet::default();
        (sheet.lesson, sheet.seed) = (u32::from_str_radix(lesson, 16).ok()?, seed.parse().ok()?);
        read_replies(replies, &mut sheet);
        Some(sheet)
    };
    text.split('_').collect::<Vec<_>>().as_chunks().0.iter().filter_map(read).collect()
}

impl Saved for Progress {
    const FLAGS: &[Flag] = OF_LESSONS;

    fn write(&self, world: &World, draft: &mut Draft) {
        let is_own = draft.audience != Audience::Others;
        // Once a lesson is closed, nothing on screen warns that the address would pass its answers on.
        let has_earlier = draft.audience == Audience::Reload && !self.earlier.is_empty();
        draft.private.extend(has_earlier.then(|| pair(EARLIER_REPLIES, write_sheets(&self.earlier))));
        draft.public.extend((is_own && self.with_answers).then(|| pair(ANSWERS, true)));
        let Some(study) = Study::of(world) else { return };
        let Position { source, step, is_showing, is_retrying, sheet } = study.position;
        draft.baseline = study.settings(draft.settings.parts()).lasting_from(draft.baseline.parts());
        if source.script.is_some() { &mut draft.private } else { &mut draft.public }.push(pair(LESSON, &source.name));
        draft.public.push(pair(STEP, step));
        draft.public.extend(is_showing.then(|| pair(SHOW_ME, true)));
        draft.private.extend((is_own && *is_retrying).then(|| pair(RETRY, true)));
        // Others see an answer that is out on this screen, but not what the learner picked.
        let is_out = study.question().is_some() && study.outcome().finished;
        let shown = is_out.then(|| (*step, Outcome { picked: None, tries: 1, ..study.outcome() }));
        let mut replies = if is_own { write_replies(sheet.touched()) } else { write_replies(shown.into_iter()) };
        if is_own && sheet.seed != draft.settings.data.seed {
            replies += &format!("*{}", sheet.seed);
        }
        draft.private.extend((!replies.is_empty()).then(|| pair(REPLIES, replies)));
        draft.attachments.extend(source.attachments());
    }
}

/// The step sets the lab, and the link's other settings then change that.
pub fn open(mut launch: ResMut<Launch>, mut progress: ResMut<Progress>, mut course: ResMut<Course>) {
    let mut switch = |flag: Flag| launch.read(flag.name, |text| flag.switch(text)).unwrap_or(false);
    let [with_answers, is_showing, is_retrying] = [ANSWERS, SHOW_ME, RETRY].map(&mut switch);
    let step = launch.read(STEP.name, |text| STEP.whole(text)).unwrap_or(1);
    progress.with_answers = with_answers;
    progress.earlier = read_sheets(launch.asked.get(EARLIER_REPLIES.name).unwrap_or_default());
    let Some(mut source) = Source::take_from(&mut launch.asked) else { return };
    let lesson = match source.open(&launch.settings.data) {
        Ok(lesson) => lesson,
        Err(mistake) => return launch.asked.refused.push(mistake),
    };
    let (steps, missing) = (lesson.step_count(), source.missing_table(&lesson));
    let beyond = (step > steps).then(|| Kind::Whole(1.0, steps as f64, &[]).refusal(STEP.name, &step.to_string()));
    let lesson = course.0.insert(OpenLesson::new(lesson, &source));
    let position = progress.enter(source, launch.settings.data.seed);
    (position.step, position.is_showing, position.is_retrying) =
        (if step > steps { 1 } else { step }, is_showing, is_retrying);
    read_replies(launch.asked.get(REPLIES.name).unwrap_or_default(), &mut position.sheet);
    let staged = Study { open: lesson, position }.settings(launch.settings.parts());
    launch.start_from(staged);
    let (has_own_table, data) = (launch.asked.table.is_some(), &mut launch.settings.data);
    if let Some(name) = data.table_name().filter(|_| !has_own_table) {
        data.table = position.source.table(&name).cloned();
    }
    // The lesson asks for its own tables.
    if data.lacks_table() && missing.is_some() {
        data.close_table();
    }
    launch.asked.refused.extend(missing.into_iter().chain(beyond));
}
