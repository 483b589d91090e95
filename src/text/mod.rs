//! Words and numbers in the user's language.

mod message;

pub use message::{Arg, Message};
