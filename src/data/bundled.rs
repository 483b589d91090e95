//! The real data sets that ship with the lab.

use crate::data::table::names::Offer;
use crate::data::table::{Columns, Request};
use crate::text::Message;

pub const NAMES: &[&str] = &["co2", "engel", "sunspots"];
const FILES: [&str; 3] = [
    include_str!("../../assets/data/co2.csv"),
    include_str!("../../assets/data/engel.csv"),
    include_str!("../../assets/data/sunspots.csv"),
];

/// The set called `name`, if there is one.
pub fn columns(name: &str, request: &Request) -> Option<Result<Columns, Message>> {
    let mut rows = FILES[NAMES.iter().position(|known| *known == name)?].lines().filter_map(|row| row.split_once(','));
    let names = <[&str; 2]>::from(rows.next()?).map(str::to_owned);
    let pick = |[x, y]: [usize; 2]| {
        let numbers = rows.map(|row| <[&str; 2]>::from(row).map(|cell| cell.parse().expect("bundled data is numeric")));
        let (xs, ys) = numbers.map(|row: [f64; 2]| (row[x], row[y])).unzip();
        Columns { x_name: names[x].clone(), y_name: names[y].clone(), x: xs, y: ys, ..Columns::default() }
    };
    Some(Offer { names: &names, usable: &[0, 1], moments: &[] }.choose(request).1.map(pick))
}
