//! Checks a lesson file and gives it its types. A mistake is named with its line.

use toml::Spanned;

use super::expression::{Condition, setting_named};
use super::file::{Answer, Lesson, MOST_OPTIONS, MOST_STEPS, Question, Step, Task, Words};
use super::syntax::{self, Plain, items};
use super::template::Template;
use crate::choice::Choice;
use crate::data::TableName;
use crate::figure::ChartName;

use crate::modes::flags;
use crate::msg;
use crate::settings::{Key, Role, Setting, Settings, View};
use crate::text::Message;
use crate::ui::screen::Highlight;
use crate::views::facts;

const MAX_BYTES: usize = 1_000_000;

/// A mistake and the byte at which it stands.
type Parsed<T> = Result<T, (usize, Message)>;

pub fn lesson(text: &str) -> Result<Lesson, Message> {
    if text.len() > MAX_BYTES {
        return Err(msg!("lesson-too-large"));
    }
    let fault = |id| {
        move |error: toml::de::Error| (error.span().map_or(0, |span| span.start), msg!(id, cause = error.message()))
    };
    let document = toml::Deserializer::parse(text).map_err(fault("lesson-syntax"));
    let file = document.and_then(|document| serde::Deserialize::deserialize(document).map_err(fault("lesson-misfit")));
    file.and_then(whole).map_err(|(byte, cause)| {
        let line = 1 + text.bytes().take(byte).filter(|&byte| byte == b'\n').count();
        msg!("at-line", line = line.to_string(), cause = cause)
    })
}

fn at<S, T>(value: &Spanned<S>, read: impl FnOnce(&S) -> Result<T, Message>) -> Parsed<T> {
    read(value.get_ref()).map_err(|cause| (value.span().start, cause))
}

fn needed<T>(value: Option<T>, name: &str, table_start: usize) -> Parsed<T> {
    value.ok_or_else(|| (table_start, msg!("lesson-missing", name = name)))
}

fn words(written: Option<Spanned<syntax::Words>>, names: &[String]) -> Parsed<Words> {
    let Some(written) = written else { return Ok(Words::default()) };
    let texts = match (written.span(), written.into_inner()) {
        (span, syntax::Words::One(text)) => [(String::new(), Spanned::new(span, text))].into(),
        (_, syntax::Words::ByLanguage(texts)) => texts,
    };
    let entry = |(code, text)| Ok((code, at(&text, |text: &String| Template::parse(text, names))?));
    texts.into_iter().map(entry).collect::<Parsed<_>>().map(Words)
}

fn condition(written: &Spanned<Plain>, names: &[String]) -> Parsed<Condition> {
    at(written, |written| match written {
        Plain::Switch(truth) => Ok(Condition::constant(*truth)),
        Plain::Text(text) => Condition::parse(text, names),
        _ => Err(msg!("lesson-wants-condition")),
    })
}

/// Tries them on `so_far`. A preference is the learner's own, so a step that names one changes nothing.
fn settings(written: &syntax::Settings, so_far: &mut Settings) -> Parsed<Vec<Setting>> {
    let mut known = Vec::new();
    for (name, value) in written {
        match flags::named(name).copied().or(Key::named(name).map(Key::flag)).map(|flag| flag.role) {
            Some(Role::Record) => return Err((value.span().start, msg!("lesson-not-in-step", name = name.as_str()))),
            Some(Role::Preference) if Key::named(name).is_none() => {}
            _ => known.push((at(value, |_| setting_named(name))?, value)),
        }
    }
    known.sort_by_key(|&(key, _)| key);
    known.into_iter().map(|(key, value)| at(value, |value| so_far.set(key, &value.text()))).collect()
}

fn whole(file: syntax::File) -> Parsed<Lesson> {
    let (written, mut so_far) = (items(needed(file.step, "step", 0)?), Settings::default());
    if !(1..=MOST_STEPS).contains(&written.len()) {
        return Err((0, msg!("lesson-wants-steps")));
    }
    let steps: Vec<Step> = written.into_iter().map(|written| step(written, &mut so_far)).collect::<Parsed<_>>()?;
    Ok(Lesson { title: words(file.title, &[])?, tables: tables(&steps), steps })
}

fn tables(steps: &[Step]) -> Vec<TableName> {
    let (mut settings, mut tables) = (Settings::default(), Vec::new());
    let mut apply = |settings: &mut Settings, changes: &[Setting]| {
        settings.apply_all(changes);
        let new = settings.data.table_name().filter(|name| !tables.contains(name));
        tables.extend(new);
    };
    for step in steps {
        apply(&mut settings, &step.settings);
        if let Some(question) = &step.question {
            apply(&mut settings, &question.reveal);
            apply(&mut settings.clone(), &question.show);
        }
    }
    tables
}

fn highlight(name: &str) -> Result<Option<Highlight>, Message> {
    const OTHERS: [(&str, Highlight); 2] = [("verdict", Highlight::Verdict), ("new-data", Highlight::NewData)];
    let other = OTHERS.iter().find(|other| other.0 == name).map(|other| other.1);
    let part = other.or(ChartName::named(name).map(Highlight::Chart)).or(Key::named(name).map(Highlight::Setting));
    if part.is_none() && flags::named(name).is_none() {
        let names = [ChartName::NAMES, &OTHERS.map(|other| other.0)].concat().join(", ");
        return Err(msg!("lesson-unknown-part", name = name, names = names));
    }
    Ok(part)
}

fn step(written: Spanned<syntax::Step>, so_far: &mut Settings) -> Parsed<Step> {
    let (start, written) = (written.span().start, written.into_inner());
    let (settings, names) = (settings(&written.settings, so_far)?, facts::names(so_far.view.name));
    let seconds = |value: &Plain| {
        let seconds = value.text().parse().ok().filter(|seconds| (0.5..=3600.0).contains(seconds));
        seconds.ok_or(msg!("lesson-wants-seconds"))
    };
    Ok(Step {
        title: words(written.title, names)?,
        text: words(Some(needed(written.text, "text", start)?), names)?,
        highlight: written.highlight.map_or(Ok(None), |name| at(&name, |name| highlight(name)))?,
        choose: written.choose,
        play: written.play,
        seconds: written.seconds.map_or(Ok(6.0), |value| at(&value, seconds))?,
        claims: written
            .claims
            .into_iter()
            .flat_map(items)
            .map(|claim| condition(&claim, names))
            .collect::<Parsed<_>>()?,
        question: written.question.map(|written| question(written, so_far)).transpose()?,
        task: written.task.map(task).transpose()?,
        settings,
    })
}

fn question(written: Spanned<syntax::Question>, so_far: &mut Settings) -> Parsed<Question> {
    let (start, written) = (written.span().start, written.into_inner());
    let reveal = settings(&written.reveal, so_far)?;
    let (names, mut showing) = (facts::names(so_far.view.name), so_far.clone());
    let answer = |written: Spanned<syntax::Answer>| {
        let (start, written) = (written.span().start, written.into_inner());
        let right = written.right.map_or(Ok(Condition::constant(false)), |right| condition(&right, names))?;
        Ok(Answer { text: words(Some(needed(written.text, "text", start)?), names)?, right })
    };
    let options: Vec<Answer> =
        items(needed(written.options, "options", start)?).into_iter().map(answer).collect::<Parsed<_>>()?;
    if !(2..=MOST_OPTIONS).contains(&options.len()) || options.iter().all(|option| option.right.never_holds()) {
        return Err((start, msg!("lesson-wants-options")));
    }
    Ok(Question {
        explain: words(written.explain, names)?,
        show: settings(&written.show, &mut showing)?,
        shown: words(written.shown, facts::names(showing.view.name))?,
        options,
        reveal,
    })
}

fn task(written: Spanned<syntax::Task>) -> Parsed<Task> {
    let (start, written, names) = (written.span().start, written.into_inner(), facts::names(View::Fit));
    let searchable: Vec<Key> =
        Key::knobs().into_iter().chain([Key::Trees, Key::Lambda, Key::Points, Key::Noise]).collect();
    let refusal =
        || msg!("lesson-wants-using", names = searchable.iter().map(|key| key.name()).collect::<Vec<_>>().join(", "));
    let using = needed(written.using, "using", start)?;
    let (using_start, using) = (using.span().start, items(using));
    if !(1..=2).contains(&using.len()) {
        return Err((using_start, refusal()));
    }
    let key =
        |name| at(name, |name: &String| Key::named(name).filter(|key| searchable.contains(key)).ok_or_else(refusal));
    Ok(Task {
        goal: condition(&needed(written.goal, "goal", start)?, names)?,
        using: using.iter().map(key).collect::<Parsed<_>>()?,
        done: words(written.done, names)?,
    })
}
