//! The real data sets that ship with the lab.

use std::sync::OnceLock;

use super::table::names::Offer;
use super::table::{Columns, Request};
use crate::shared::Shared;
use crate::text::Message;

pub const NAMES: &[&str] = &["co2", "engel", "nile", "okun", "sunspots"];
const FILES: [&str; NAMES.len()] = [
    include_str!("../../assets/data/co2.csv"),
    include_str!("../../assets/data/engel.csv"),
    include_str!("../../assets/data/nile.csv"),
    include_str!("../../assets/data/okun.csv"),
    include_str!("../../assets/data/sunspots.csv"),
];

/// The set called `name`, if there is one. Each choice of columns is read once, so it always equals itself.
pub fn columns(name: &str, request: &Request) -> Option<Result<Shared<Columns>, Message>> {
    static READ: [[OnceLock<Shared<Columns>>; 4]; NAMES.len()] = [const { [const { OnceLock::new() }; _] }; _];
    let set = NAMES.iter().position(|known| *known == name)?;
    let mut rows = FILES[set].lines().filter_map(|row| row.split_once(','));
    let names = <[&str; 2]>::from(rows.next()?).map(str::to_owned);
    let read = |[x, y]: [usize; 2]| {
        let numbers = rows.map(|row| <[&str; 2]>::from(row).map(|cell| cell.parse().expect("bundled data is numeric")));
        let (xs, ys) = numbers.map(|row: [f64; 2]| (row[x], row[y])).unzip();
        Shared::new(Columns { x_name: names[x].clone(), y_name: names[y].clone(), x: xs, y: ys, ..Columns::default() })
    };
    let chosen = Offer { names: &names, usable: &[0, 1], moments: &[] }.choose(request).1;
    Some(chosen.map(|[x, y]| READ[set][2 * x + y].get_or_init(|| read([x, y])).clone()))
}
