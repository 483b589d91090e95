//! State as the `?query#fragment` of an address.

mod read;
mod write;

pub use read::{Asked, read};
pub use write::{Attachment, Audience, Draft, Kept, Link};

pub type Pairs = Vec<(String, String)>;

/// These hold deflated text: the user's table, a lesson file, and that lesson's tables.
const PACKED: [&str; 3] = [TABLE, "script", "tables"];
const TABLE: &str = "table";
/// It comes first, so that a link which is cut short still has it.
const CHECK: &str = "check";
/// Names what the device keeps, because it is too large for the address.
const KEPT: &str = "kept";

/// It covers the edits and what is packed. The other settings can be read, and changed by hand.
fn check(pairs: &Pairs) -> Option<String> {
    let mut checked = pairs.iter().filter(|(name, _)| name == "edits" || PACKED.contains(&name.as_str())).peekable();
    let mut hasher = checked.peek().map(|_| crc32fast::Hasher::new())?;
    checked.for_each(|(_, text)| hasher.update(text.as_bytes()));
    Some(format!("{:08x}", hasher.finalize()))
}
