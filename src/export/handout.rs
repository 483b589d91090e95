//! A printable page: a lesson's steps with their figures and questions, or one view.

use super::sheet::Sheet;
use crate::choice::Choice;
use crate::lab::Lab;
use crate::modes::lesson::{Filled, LessonAction, Progress, Search, Study};
use crate::say;
use crate::settings::Setting;
use crate::text::{emphasis, escape};
use crate::views::action::Action;

const STYLE: &str = "body{font:16px/1.5 Inter,system-ui,sans-serif;color:#1e293b;max-width:50rem;margin:2rem auto;padding:0 1rem}\
svg{width:100%;height:auto;border-radius:8px}section{break-inside:avoid;margin:2rem 0}p{white-space:pre-line}\
@page{margin:12mm}@media print{body{font-size:10pt;line-height:1.3;max-width:none;margin:0;padding:0}h1{font-size:16pt;margin:0}\
h2,h3{font-size:11pt}section{margin:3mm 0}h2,h3,p,ol{margin:1mm 0}ol{columns:2}}";

pub fn html(lab: &mut Lab) -> String {
    let (cx, lang) = (lab.context(), lab.context().lang);
    let (title, body) = match Study::of(lab.world()).map(|study| study.lesson().steps.len()) {
        Some(steps) => lesson(lab, steps),
        None => {
            let content = cx.content();
            let sheet = Sheet::new(&cx, &content, &content.charts, 1.0);
            (lang.word("app-name"), format!("{}<p>{}</p>", sheet.svg(), escape(&cx.status(&content))))
        }
    };
    let (code, title) = (lang.name(), escape(&title));
    format!(
        "<!doctype html>\n<html lang=\"{code}\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\
         <title>{title}</title><style>{STYLE}</style>\n<main><h1>{title}</h1>\n{body}</main></html>\n"
    )
}

fn filled(lab: &Lab) -> Filled {
    Study::of(lab.world()).and_then(Study::words).cloned().unwrap_or_default()
}

fn lesson(lab: &mut Lab, steps: usize) -> (String, String) {
    let (lang, with_answers) = (lab.context().lang, lab.get::<Progress>().with_answers);
    // It is for a learner who has not looked at the test set yet.
    lab.send(Action::SetAll(vec![Setting::OpenTest(false), Setting::Looks(Default::default())]));
    lab.act(LessonAction::StartAgain.into());
    let (title, mut body, mut key) = (filled(lab).lesson, String::new(), String::new());
    for number in 1..=steps {
        let step = filled(lab);
        let (heading, text) =
            (escape(&step.title), if step.impossible { lang.word("task-impossible") } else { step.text });
        body += &format!(
            "<section><h2>{number}. {heading}</h2><p>{}</p>{}",
            emphasis::html(&text),
            Sheet::strip(&lab.context()).svg()
        );
        if !step.options.is_empty() {
            let options: String =
                step.options.iter().map(|option| format!("<li>{}</li>", emphasis::html(option))).collect();
            body += &format!("<ol type=\"a\">{options}</ol>");
            lab.act(LessonAction::Next.into());
        }
        body += "</section>\n";
        if let Some(answer) = with_answers.then(|| answer(lab, &step.options)).flatten() {
            key += &format!(
                "<section><h3>{number}. {heading}</h3><p>{}</p>{}</section>\n",
                emphasis::html(&answer),
                evidence(lab)
            );
        }
        lab.act(LessonAction::Next.into());
    }
    if with_answers {
        body += &format!("<h2 style=\"break-before:page\">{}</h2>\n{key}", lang.word("answer-key"));
    }
    (title, body)
}

/// The figure that an answered question reveals, or what "Show me" says and shows.
fn evidence(lab: &mut Lab) -> String {
    match Study::of(lab.world()).and_then(Study::question) {
        Some(question) if !question.show.is_empty() => {
            lab.act(LessonAction::ShowMe.into());
            format!("<p>{}</p>{}", emphasis::html(&filled(lab).feedback), Sheet::strip(&lab.context()).svg())
        }
        Some(question) if !question.reveal.is_empty() => Sheet::strip(&lab.context()).svg(),
        _ => String::new(),
    }
}

fn answer(lab: &Lab, options: &[String]) -> Option<String> {
    let (study, cx) = (Study::of(lab.world())?, lab.context());
    if let Some(Search::Solved(solution)) = study.search(cx) {
        let part = |setting: &Setting| {
            format!("{} = {}", cx.label(setting.key()), cx.lang.exact(setting.number().unwrap_or(0.0)))
        };
        return Some(say!(
            cx.lang,
            "one-solution",
            settings = solution.iter().map(part).collect::<Vec<_>>().join("; ")
        ));
    }
    let right = options.iter().zip('a'..).enumerate().filter(|(place, _)| study.outcome().is_right(*place));
    let right: String = right.map(|(_, (option, letter))| format!("{letter}. {option}\n")).collect();
    (!options.is_empty()).then(|| right + &filled(lab).feedback)
}
