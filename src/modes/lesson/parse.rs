//! Reads a lesson's TOML, and names the line of any mistake.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Condition, Lesson, MAX_BYTES, Question, Step, Task, Template, Words};
use crate::msg;
use crate::settings::link::Pairs;
use crate::settings::{Settings, Spec, TableName, View};
use crate::text::Message;
use crate::views::fact_names;

const MOST_STEPS: usize = 200;
const MOST_OPTIONS: usize = 8;
const STEP_KEYS: [&str; 9] = ["title", "text", "highlight", "choose", "play", "seconds", "claims", "question", "task"];
/// What can be highlighted besides a setting.
const PARTS: [&str; 9] = ["data", "errors", "weights", "map", "folds", "picks", "outcomes", "verdict", "new-data"];
const SEARCHABLE: [&str; 4] = ["degree", "lambda", "points", "noise"];

type Node<'a> = Spanned<DeValue<'a>>;
/// A mistake and the byte at which it stands.
type Parsed<T> = Result<T, (usize, Message)>;

pub fn lesson(text: &str) -> Result<Lesson, Message> {
    if text.len() > MAX_BYTES {
        return Err(msg!("lesson-too-large"));
    }
    let syntax = |error: toml::de::Error| {
        (error.span().map_or(0, |span| span.start), msg!("lesson-syntax", cause = error.message()))
    };
    let root = DeTable::parse(text).map(|root| Spanned::new(0..0, DeValue::Table(root.into_inner()))).map_err(syntax);
    root.and_then(|root| whole(&root)).map_err(|(byte, cause)| {
        let line = 1 + text.bytes().take(byte).filter(|&byte| byte == b'\n').count();
        msg!("at-line", line = line.to_string(), cause = cause)
    })
}

fn at<T>(node: &Node, result: Result<T, Message>) -> Parsed<T> {
    result.map_err(|cause| (node.span().start, cause))
}

fn expect<T>(node: &Node, found: Option<T>, wanted: &str) -> Parsed<T> {
    at(node, found.ok_or_else(|| msg!(format!("lesson-wants-{wanted}"))))
}

/// A table that has only the given keys. With none given, any will do.
struct Table<'a>(&'a Node<'a>, &'a DeTable<'a>);

impl<'a> Table<'a> {
    fn new(node: &'a Node<'a>, keys: &[&str]) -> Parsed<Self> {
        let table = expect(node, node.get_ref().as_table(), "table")?;
        match table.keys().find(|key| !keys.is_empty() && !keys.contains(&key.get_ref().as_ref())) {
            Some(key) => Err((
                key.span().start,
                msg!("lesson-unknown-key", name = key.get_ref().as_ref(), names = keys.join(", ")),
            )),
            None => Ok(Self(node, table)),
        }
    }

    fn needed(&self, key: &str) -> Parsed<&'a Node<'a>> {
        at(self.0, self.1.get(key).ok_or_else(|| msg!("lesson-missing", name = key)))
    }

    fn optional<T: Default>(&self, key: &str, read: impl FnOnce(&'a Node<'a>) -> Parsed<T>) -> Parsed<T> {
        self.1.get(key).map_or_else(|| Ok(T::default()), read)
    }
}

fn string<'a>(node: &'a Node) -> Parsed<&'a str> {
    expect(node, node.get_ref().as_str(), "text")
}

fn switch(node: &Node) -> Parsed<bool> {
    expect(node, node.get_ref().as_bool(), "switch")
}

/// One value may stand for a list of one.
fn list<'a>(node: &'a Node<'a>) -> &'a [Node<'a>] {
    node.get_ref().as_array().map_or(std::slice::from_ref(node), |array| array)
}

fn words(node: &Node, names: &[&str]) -> Parsed<Words> {
    let entry = |code: &str, node: &Node| Ok((code.to_owned(), at(node, Template::parse(string(node)?, names))?));
    match node.get_ref().as_table() {
        Some(table) => table.iter().map(|(code, node)| entry(code.get_ref(), node)).collect::<Parsed<_>>().map(Words),
        None => Ok(Words(vec![entry("", node)?])),
    }
}

fn condition(node: &Node, names: &[&str]) -> Parsed<Condition> {
    match node.get_ref().as_bool() {
        Some(truth) => Ok(Condition::constant(truth)),
        None => at(node, Condition::parse(string(node)?, names)),
    }
}

fn plain(node: &Node) -> Parsed<String> {
    match node.get_ref() {
        DeValue::Integer(number) => Ok(number.to_string()),
        DeValue::Float(number) => Ok(number.to_string()),
        DeValue::Boolean(truth) => Ok(truth.to_string()),
        DeValue::Array(items) => Ok(items.iter().map(string).collect::<Parsed<Vec<_>>>()?.join(",")),
        _ => string(node).map(str::to_owned),
    }
}

/// Reads the settings in a table, and tries them on `so_far`.
fn settings(node: &Node, others: &[&str], so_far: &mut Settings) -> Parsed<Pairs> {
    let mut entries: Vec<_> =
        Table::new(node, &[])?.1.iter().filter(|(key, _)| !others.contains(&key.get_ref().as_ref())).collect();
    entries.sort_by_key(|(key, _)| !["view", "data"].contains(&key.get_ref().as_ref()));
    let pair = |(key, node): (&Spanned<std::borrow::Cow<str>>, &Node)| {
        let (name, text) = (key.get_ref().to_string(), plain(node)?);
        if ["lesson", "step", "kiosk", "replies", "looks", "site"].contains(&name.as_str()) {
            return at(node, Err(msg!("lesson-not-in-step", name = name)));
        }
        at(node, so_far.set(&name, &text)).map(|()| (name, text))
    };
    entries.into_iter().map(pair).collect()
}

fn whole(root: &Node) -> Parsed<Lesson> {
    let table = Table::new(root, &["title", "step"])?;
    let steps = list(table.needed("step")?);
    expect(root, (1..=MOST_STEPS).contains(&steps.len()).then_some(()), "steps")?;
    let mut so_far = Settings::default();
    let steps: Vec<Step> = steps.iter().map(|node| step(node, &mut so_far)).collect::<Parsed<_>>()?;
    Ok(Lesson { title: table.optional("title", |node| words(node, &[]))?, tables: tables(&steps), steps })
}

fn tables(steps: &[Step]) -> Vec<TableName> {
    let (mut settings, mut tables) = (Settings::default(), Vec::new());
    let mut apply = |settings: &mut Settings, changes: &Pairs| {
        settings.set_all(changes);
        let new = settings.table_name().filter(|name| !tables.contains(name));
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

fn step(node: &Node, so_far: &mut Settings) -> Parsed<Step> {
    let (table, settings) = (Table::new(node, &[])?, settings(node, &STEP_KEYS, so_far)?);
    let names = fact_names(so_far.view);
    let highlight = |node: &Node| {
        let name = string(node)?;
        let known = PARTS.contains(&name) || Spec::named(name).is_ok();
        at(
            node,
            known
                .then(|| name.to_owned())
                .ok_or_else(|| msg!("lesson-unknown-part", name = name, names = PARTS.join(", "))),
        )
    };
    let seconds = |node: &Node| {
        expect(node, plain(node)?.parse().ok().filter(|seconds| (0.5..=3600.0).contains(seconds)), "seconds").map(Some)
    };
    Ok(Step {
        title: table.optional("title", |node| words(node, &names))?,
        text: words(table.needed("text")?, &names)?,
        highlight: table.optional("highlight", highlight)?,
        choose: table.optional("choose", switch)?,
        play: table.optional("play", switch)?,
        seconds: table.optional("seconds", seconds)?.unwrap_or(6.0),
        claims: table.optional("claims", |node| list(node).iter().map(|node| condition(node, &names)).collect())?,
        question: table.optional("question", |node| question(node, so_far).map(Some))?,
        task: table.optional("task", |node| task(node).map(Some))?,
        settings,
    })
}

fn question(node: &Node, so_far: &mut Settings) -> Parsed<Question> {
    let table = Table::new(node, &["options", "explain", "reveal", "show", "shown"])?;
    let reveal = table.optional("reveal", |node| settings(node, &[], so_far))?;
    let (names, mut showing) = (fact_names(so_far.view), so_far.clone());
    let option = |node: &Node| {
        let table = Table::new(node, &["text", "right"])?;
        Ok((words(table.needed("text")?, &names)?, table.optional("right", |node| condition(node, &names))?))
    };
    let options: Vec<(Words, Condition)> = list(table.needed("options")?).iter().map(option).collect::<Parsed<_>>()?;
    let has_answer = options.iter().any(|(_, right)| !["", "false"].contains(&right.text.as_str()));
    expect(node, (has_answer && (2..=MOST_OPTIONS).contains(&options.len())).then_some(()), "options")?;
    Ok(Question {
        explain: table.optional("explain", |node| words(node, &names))?,
        show: table.optional("show", |node| settings(node, &[], &mut showing))?,
        shown: table.optional("shown", |node| words(node, &fact_names(showing.view)))?,
        options,
        reveal,
    })
}

fn task(node: &Node) -> Parsed<Task> {
    let (table, names) = (Table::new(node, &["goal", "using", "done"])?, fact_names(View::Fit));
    let using = table.needed("using")?;
    let searchable =
        |node: &Node| expect(node, SEARCHABLE.into_iter().find(|name| node.get_ref().as_str() == Some(name)), "using");
    expect(using, (1..=2).contains(&list(using).len()).then_some(()), "using")?;
    Ok(Task {
        goal: condition(table.needed("goal")?, &names)?,
        using: list(using).iter().map(searchable).collect::<Parsed<_>>()?,
        done: table.optional("done", |node| words(node, &names))?,
    })
}
