//! Which data the user has asked for.

use bevy_ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::bundled;
use super::edits::Edits;
use super::generate::{Curve, OPENING_SEED};
use super::table::{Columns, Nines, Request};
use crate::shared::Shared;
use crate::text::Message;

crate::choices! { pub enum Split { Random = "random", Last = "last" } }

/// A file of the user's, and the choice of columns in it. Links store these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableName {
    pub data: String,
    pub request: Request,
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct DataSpec {
    pub points: usize,
    pub noise: f64,
    pub curve: Curve,
    pub seed: u32,
    /// A bundled set or a file of the user's. Empty for generated data.
    pub name: String,
    pub request: Request,
    /// The columns that `name` and `request` stand for.
    pub table: Option<Shared<Columns>>,
    pub nines: Nines,
    pub split: Split,
    pub rows: Option<usize>,
    pub holdout: f64,
    pub edits: Edits,
}

impl Default for DataSpec {
    fn default() -> Self {
        Self {
            points: 14,
            noise: 0.25,
            curve: Curve::Sine,
            seed: OPENING_SEED,
            name: String::new(),
            request: Request::default(),
            table: None,
            nines: Nines::Missing,
            split: Split::Random,
            rows: None,
            holdout: 0.4,
            edits: Edits::default(),
        }
    }
}

impl DataSpec {
    /// Whether the data is the user's own, and so not known by its name alone.
    pub fn is_own(&self) -> bool {
        !self.name.is_empty() && !bundled::NAMES.contains(&self.name.as_str())
    }

    pub fn table_name(&self) -> Option<TableName> {
        self.is_own().then(|| TableName { data: self.name.clone(), request: self.request.clone() })
    }

    /// Whether it names a file whose rows are not here.
    pub fn lacks_table(&self) -> bool {
        self.is_own() && self.table.is_none()
    }

    /// Switches to a table of the user's.
    pub fn open_table(&mut self, TableName { data, request }: TableName, columns: Shared<Columns>) {
        self.close_table();
        (self.name, self.request, self.table) = (data, request, Some(columns));
    }

    /// Back to generated data. Nothing that described the table stays.
    pub fn close_table(&mut self) {
        let Self { points, noise, curve, seed, holdout, .. } = *self;
        *self = Self { points, noise, curve, seed, holdout, ..Self::default() };
    }

    /// Call when the name or the columns have changed.
    pub fn read_bundled(&mut self) -> Result<(), Message> {
        if let Some(columns) = bundled::columns(&self.name, &self.request) {
            self.table = Some(columns?);
        }
        Ok(())
    }
}
