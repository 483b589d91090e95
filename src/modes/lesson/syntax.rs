//! A lesson file as it is written, with the place of each value.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, Deserializer, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use toml::Spanned;

pub type Settings = BTreeMap<String, Spanned<Plain>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    pub title: Option<Spanned<Words>>,
    pub step: Option<Spanned<List<Step>>>,
}

/// Every key that is not one of these is a setting.
#[derive(Default)]
pub struct Step {
    pub title: Option<Spanned<Words>>,
    pub text: Option<Spanned<Words>>,
    pub highlight: Option<Spanned<String>>,
    pub choose: bool,
    pub play: bool,
    pub seconds: Option<Spanned<Plain>>,
    pub claims: Option<Spanned<List<Plain>>>,
    pub question: Option<Spanned<Question>>,
    pub task: Option<Spanned<Task>>,
    pub settings: Settings,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a question's table")]
pub struct Question {
    pub options: Option<Spanned<List<Answer>>>,
    pub explain: Option<Spanned<Words>>,
    #[serde(default)]
    pub reveal: Settings,
    #[serde(default)]
    pub show: Settings,
    pub shown: Option<Spanned<Words>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an option's table")]
pub struct Answer {
    pub text: Option<Spanned<Words>>,
    pub right: Option<Spanned<Plain>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a task's table")]
pub struct Task {
    pub goal: Option<Spanned<Plain>>,
    pub using: Option<Spanned<List<String>>>,
    pub done: Option<Spanned<Words>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a number, true or false, or text in quotation marks belongs here")]
pub enum Plain {
    Switch(bool),
    Number(f64),
    Text(String),
    Names(Vec<String>),
}

impl Plain {
    /// As it would stand in a link.
    pub fn text(&self) -> String {
        match self {
            Self::Switch(switch) => switch.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
            Self::Names(names) => names.join(","),
        }
    }
}

pub enum Words {
    One(String),
    ByLanguage(BTreeMap<String, Spanned<String>>),
}

/// One value may stand for a list of one.
pub enum List<T> {
    One(T),
    Many(Vec<Spanned<T>>),
}

pub fn items<T>(list: Spanned<List<T>>) -> Vec<Spanned<T>> {
    let span = list.span();
    match list.into_inner() {
        List::One(item) => vec![Spanned::new(span, item)],
        List::Many(items) => items,
    }
}

/// Serde's `flatten` and `untagged` would lose the places, so these three are read by hand.
struct Reader<T>(PhantomData<T>);

macro_rules! read_by_hand {
    ($type:ty $(, $parameter:ident)?) => {
        impl<'de $(, $parameter: Deserialize<'de>)?> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_any(Reader::<Self>(PhantomData))
            }
        }
    };
}
read_by_hand!(Step);
read_by_hand!(Words);
read_by_hand!(List<T>, T);

impl<'de> Visitor<'de> for Reader<Step> {
    type Value = Step;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a step's table")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Step, A::Error> {
        let mut step = Step::default();
        while let Some(key) = map.next_key::<String>()? {
            match key.as_str() {
                "title" => step.title = Some(map.next_value()?),
                "text" => step.text = Some(map.next_value()?),
                "highlight" => step.highlight = Some(map.next_value()?),
                "choose" => step.choose = map.next_value()?,
                "play" => step.play = map.next_value()?,
                "seconds" => step.seconds = Some(map.next_value()?),
                "claims" => step.claims = Some(map.next_value()?),
                "question" => step.question = Some(map.next_value()?),
                "task" => step.task = Some(map.next_value()?),
                _ => _ = step.settings.insert(key, map.next_value()?),
            }
        }
        Ok(step)
    }
}

impl<'de> Visitor<'de> for Reader<Words> {
    type Value = Words;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("text in quotation marks")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Words, E> {
        Ok(Words::One(text.to_owned()))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Words, A::Error> {
        Deserialize::deserialize(MapAccessDeserializer::new(map)).map(Words::ByLanguage)
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Reader<List<T>> {
    type Value = List<T>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list")
    }

    fn visit_bool<E: de::Error>(self, switch: bool) -> Result<List<T>, E> {
        T::deserialize(switch.into_deserializer()).map(List::One)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<List<T>, E> {
        T::deserialize(text.into_deserializer()).map(List::One)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<List<T>, A::Error> {
        T::deserialize(MapAccessDeserializer::new(map)).map(List::One)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<List<T>, A::Error> {
        Deserialize::deserialize(SeqAccessDeserializer::new(items)).map(List::Many)
    }
}
