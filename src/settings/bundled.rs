//! The real data sets that ship with the lab.

use crate::msg;
use crate::table::Columns;
use crate::text::Message;

pub const NAMES: &[&str] = &["co2", "engel", "sunspots"];
const FILES: [&str; 3] = [
    include_str!("../../assets/data/co2.csv"),
    include_str!("../../assets/data/engel.csv"),
    include_str!("../../assets/data/sunspots.csv"),
];

/// The set called `name`, if there is one. `x` and `y` pick among its two columns.
pub fn columns(name: &str, x: &str, y: &str) -> Option<Result<Columns, Message>> {
    let mut rows = FILES[NAMES.iter().position(|known| *known == name)?].lines().filter_map(|row| row.split_once(','));
    let headers: [&str; 2] = rows.next()?.into();
    let find = |asked: &str, usual: usize| {
        let named = (0..2).find(|&i| headers[i].eq_ignore_ascii_case(asked) || asked == ["1", "2"][i]);
        let refusal = || msg!("bundled-column", column = asked, names = headers.join(", "));
        named.or(asked.is_empty().then_some(usual)).ok_or_else(refusal)
    };
    let pick = |x: usize, y: usize| {
        let numbers = rows.map(|row| <[&str; 2]>::from(row).map(|cell| cell.parse().expect("bundled data is numeric")));
        let (xs, ys) = numbers.map(|row: [f64; 2]| (row[x], row[y])).unzip();
        Columns { x_name: headers[x].into(), y_name: headers[y].into(), x: xs, y: ys, ..Columns::default() }
    };
    Some(find(x, 0).and_then(|x| Ok(pick(x, find(y, 1 - x)?))))
}
