//! Words and numbers in the user's language.

pub mod emphasis;
pub mod font;
pub mod lettering;
mod message;
mod moments;
mod numbers;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::choice::Choice;
pub use message::{Arg, Message};
pub use moments::Grain;
pub use numbers::{subscript, superscript};

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// One of the files in `assets/text`. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lang(usize);

impl Choice for Lang {
    const ALL: &'static [Self] = &{
        let mut all = [Self(0); CODES.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self(index);
            index += 1;
        }
        all
    };
    const NAMES: &'static [&'static str] = CODES;

    fn name(self) -> &'static str {
        CODES[self.0]
    }
}

impl Lang {
    pub fn source(self) -> &'static str {
        SOURCES[self.0]
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; CODES.len()] = [const { OnceLock::new() }; _];
        BUNDLES[self.0].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.name().parse().unwrap_or_default()]);
            bundle.set_use_isolating(false);
            // Fluent's formatter cannot know the language, so a count brings its text along.
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => number.options.currency.clone(),
                _ => None,
            }));
            let resource = FluentResource::try_new(self.source().to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }

    pub fn word(self, id: &str) -> String {
        self.say(&Message::new(id))
    }

    pub fn say(self, message: &Message) -> String {
        let mut args = FluentArgs::new();
        for (name, arg) in &message.args {
            let value = match arg {
                Arg::Text(text) => text.as_str().into(),
                Arg::Number(number) => self.number(*number).into(),
                Arg::Message(inner) => self.say(inner).into(),
                Arg::Count(count) => {
                    let options =
                        FluentNumberOptions { currency: Some(self.exact(*count as f64)), ..Default::default() };
                    FluentValue::Number(FluentNumber::new(*count as f64, options))
                }
            };
            args.set(name.as_str(), value);
        }
        let (bundle, mut errors) = (self.bundle(), Vec::new());
        let pattern = bundle.get_message(&message.id).and_then(|found| found.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "{} in {}: {errors:?}", message.id, self.name());
        text.unwrap_or_else(|| message.id.clone())
    }
}

/// Makes any text plain text, in XML and in HTML.
pub fn escape(text: &str) -> String {
    let printable: String = text
        .chars()
        .map(|c| if c.is_control() && c != '\n' || c > '\u{FFFD}' && c <= '\u{FFFF}' { ' ' } else { c })
        .collect();
    printable.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// `say!(lang, "note-sample", count = 4)` gives the finished sentence.
#[macro_export]
macro_rules! say {
    ($lang:expr, $($message:tt)+) => {
        $lang.say(&$crate::msg!($($message)+))
    };
}
