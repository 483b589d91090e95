//! Columns and sheets by name, for files and for the bundled sets alike.

use super::Request;
use crate::msg;
use crate::text::Message;

const LISTED_NAMES: usize = 12;
const SHOWN_CHARACTERS: usize = 40;

/// A name in any case, or else a number from 1. A `#` before the number tells it from a name such as `2`.
pub fn find(names: &[String], wanted: &str) -> Option<usize> {
    let wanted = wanted.trim();
    let number = wanted.trim_start_matches('#').parse::<usize>().ok();
    find_name(names, wanted).or(number.and_then(|number| number.checked_sub(1)).filter(|&index| index < names.len()))
}

/// What [`find`] takes to mean the one at `index`, whatever the names are.
pub fn by_number(names: &[String], index: usize) -> String {
    let mut wanted = (index + 1).to_string();
    while find_name(names, &wanted).is_some_and(|found| found != index) {
        wanted.insert(0, '#');
    }
    wanted
}

fn find_name(names: &[String], wanted: &str) -> Option<usize> {
    let lowercase = wanted.to_lowercase();
    let in_any_case = || names.iter().position(|name| name.to_lowercase() == lowercase);
    names.iter().position(|name| name == wanted).or_else(in_any_case)
}

/// The name for a message. A column that has none goes by its number.
pub fn label(names: &[String], index: usize) -> String {
    names.get(index).filter(|name| !name.is_empty()).map_or_else(|| (index + 1).to_string(), |name| shorten(name))
}

pub fn list(names: &[String]) -> String {
    let quoted = (0..names.len().min(LISTED_NAMES)).map(|index| format!("“{}”", label(names, index)));
    quoted.chain((names.len() > LISTED_NAMES).then(|| "…".to_owned())).collect::<Vec<_>>().join(", ")
}

/// Text cut to fit on one line of a preview or a message.
pub fn shorten(text: &str) -> String {
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut short: String = characters.by_ref().take(SHOWN_CHARACTERS).collect();
    short.extend(characters.next().map(|_| '…'));
    short
}

/// A table's columns, from which x and y are chosen.
pub struct Offer<'a> {
    pub names: &'a [String],
    /// Those to take when the user does not say.
    pub usable: &'a [usize],
    /// Those of dates or times, which are x or nothing.
    pub moments: &'a [usize],
}

impl Offer<'_> {
    /// As much of the choice as can be made, and the two columns or why there are none.
    pub fn choose(&self, request: &Request) -> ([Option<usize>; 2], Result<[usize; 2], Message>) {
        let asked = [&request.x, &request.y].map(|name| self.asked(name));
        let [x, y] = self.fill_in(asked.each_ref().map(|column| column.clone().unwrap_or(None)));
        let lacking = || msg!("table-two-columns", count = usize::from(x.or(y).is_some()), columns = list(self.names));
        let refusal = asked.into_iter().find_map(Result::err);
        ([x, y], refusal.map_or_else(|| x.zip(y).map(Into::into).ok_or_else(lacking), Err))
    }

    fn asked(&self, name: &str) -> Result<Option<usize>, Message> {
        if name.trim().is_empty() {
            return Ok(None);
        }
        let unknown = || msg!("table-no-column", name = shorten(name), columns = list(self.names));
        find(self.names, name).map(Some).ok_or_else(unknown)
    }

    fn fill_in(&self, asked: [Option<usize>; 2]) -> [Option<usize>; 2] {
        let [called_x, called_y] = ["x", "y"].map(|name| find_name(self.names, name));
        let is_moment = |column: usize| self.moments.contains(&column);
        let usable = || self.usable.iter().copied();
        let x_beside = |y| called_x.into_iter().chain(usable()).find(|&x| x != y);
        let y_beside = |x| called_y.into_iter().chain(usable()).find(|&y| y != x && !is_moment(y));
        match (asked, self.usable) {
            ([Some(x), y], _) => [Some(x), y.or_else(|| y_beside(x))],
            ([None, Some(y)], _) => [x_beside(y), Some(y)],
            _ if called_x.is_some() && called_y.is_some() => [called_x, called_y],
            (_, &[first, second, ..])
                if !is_moment(first) && (is_moment(second) || called_x == Some(second) || called_y == Some(first)) =>
            {
                [Some(second), Some(first)]
            }
            (_, [first, rest @ ..]) => [Some(*first), rest.iter().copied().find(|&y| !is_moment(y))],
            (_, []) => [None, None],
        }
    }
}
