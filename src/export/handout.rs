//! A printable page: a lesson's steps with their figures and questions, or one view.

use super::sheet;
use crate::choice::Choice;
use crate::modes::lesson::{Filled, Search};
use crate::say;
use crate::text::escape;
use crate::views::action::{Action, LessonAction};
use crate::workbench::Workbench;

const STYLE: &str = "body{font:16px/1.5 Inter,system-ui,sans-serif;color:#1e293b;max-width:50rem;margin:2rem auto;padding:0 1rem}\
svg{width:100%;height:auto;border-radius:8px}section{break-inside:avoid;margin:2rem 0}p{white-space:pre-line}";

pub fn html(bench: &mut Workbench) -> String {
    let lang = bench.settings.lang;
    let (title, body) = match bench.session.course.as_ref().map(|course| course.lesson.steps.len()) {
        Some(steps) => lesson(bench, steps),
        None => (
            lang.word("app-name"),
            format!(
                "{}<p>{}</p>",
                sheet::svg(&bench.context()),
                escape(&bench.context().status(&bench.context().content()))
            ),
        ),
    };
    let (code, title) = (lang.name(), escape(&title));
    format!(
        "<!doctype html>\n<html lang=\"{code}\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\
        <title>{title}</title><style>{STYLE}</style>\n<main><h1>{title}</h1>\n{body}</main></html>\n"
    )
}

fn filled(bench: &Workbench) -> Filled {
    bench.session.course.as_ref().and_then(|course| course.filled.clone()).unwrap_or_default()
}

fn lesson(bench: &mut Workbench, steps: usize) -> (String, String) {
    let lang = bench.settings.lang;
    bench.session.course.iter_mut().for_each(|course| course.outcomes.fill(Default::default()));
    bench.settings.looks = Default::default();
    (1..bench.settings.step).for_each(|_| bench.begin(Action::Lesson(LessonAction::Previous)));
    bench.act(Action::Lesson(LessonAction::Restore));
    let (title, mut body, mut key) = (filled(bench).lesson, String::new(), String::new());
    for number in 1..=steps {
        let step = filled(bench);
        let text = if step.impossible { lang.word("task-impossible") } else { step.text };
        body += &format!(
            "<section><h2>{number}. {}</h2><p>{}</p>{}",
            escape(&step.title),
            escape(&text),
            sheet::svg(&bench.context())
        );
        if !step.options.is_empty() {
            body += &format!(
                "<ol type=\"a\">{}</ol>",
                step.options.iter().map(|option| format!("<li>{}</li>", escape(option))).collect::<String>()
            );
            bench.act(Action::Lesson(LessonAction::Next));
        }
        body += "</section>\n";
        if let Some(answer) = bench.settings.answers.then(|| answer(bench, &step.options)).flatten() {
            let (title, answer) = (escape(&step.title), escape(&answer));
            key += &format!("<section><h3>{number}. {title}</h3><p>{answer}</p>{}</section>\n", evidence(bench));
        }
        bench.act(Action::Lesson(LessonAction::Next));
    }
    if bench.settings.answers {
        body += &format!("<h2 style=\"break-before:page\">{}</h2>\n{key}", lang.word("answer-key"));
    }
    (title, body)
}

/// The figure that an answered question reveals, or what "Show me" says and shows.
fn evidence(bench: &mut Workbench) -> String {
    let step = bench.session.course.as_ref().and_then(|course| course.step(bench.settings.step));
    match step.and_then(|(step, _)| step.question.as_ref()) {
        Some(question) if !question.show.is_empty() => {
            bench.act(Action::Lesson(LessonAction::ShowMe));
            format!("<p>{}</p>{}", escape(&filled(bench).feedback), sheet::svg(&bench.context()))
        }
        Some(question) if !question.reveal.is_empty() => sheet::svg(&bench.context()),
        _ => String::new(),
    }
}

fn answer(bench: &Workbench, options: &[String]) -> Option<String> {
    let (course, lang) = (bench.session.course.as_ref()?, bench.settings.lang);
    if let Some(Search::Solved(solution)) = course.search(bench.context()) {
        let settings: Vec<String> = solution
            .iter()
            .map(|(name, value)| {
                format!("{} = {}", lang.word(&format!("setting-{name}")), lang.exact(value.parse().unwrap_or(0.0)))
            })
            .collect();
        return Some(say!(lang, "one-solution", settings = settings.join("; ")));
    }
    let (_, outcome) = course.step(bench.settings.step).filter(|_| !options.is_empty())?;
    let right = options.iter().zip('a'..).enumerate().filter(|(place, _)| outcome.is_right(*place));
    Some(
        right.map(|(_, (option, letter))| format!("{letter}. {option}\n")).collect::<String>()
            + &filled(bench).feedback,
    )
}
