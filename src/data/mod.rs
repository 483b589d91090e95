//! The points: generated or read from a table, split into sets, and edited.

pub mod bundled;
mod dataset;
pub mod edits;
pub mod generate;
mod imported;
mod points;
mod sample;
mod selection;
mod source;
mod spec;
mod split;
pub mod table;

pub use dataset::{Dataset, MOST_LISTED_ROWS};
pub use points::Points;
pub use sample::{SAME_INPUT, Sample};
pub use selection::{Demand, Thinning};
pub use spec::{DataSpec, Split, TableName};
pub use split::Dealing;
