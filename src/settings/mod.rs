//! Everything that decides what is on screen. Flags, links and lessons all go through [`Settings::set`].

pub mod link;
pub mod looks;
mod spec;

use serde::{Deserialize, Serialize};

use crate::analysis::descent::Optimiser;
use crate::choices;
use crate::data::bundled;
use crate::data::edits::{Edits, Set};
use crate::data::generate::{Curve, OPENING_SEED};
use crate::data::table::{Columns, MAX_ROWS, Nines, Request};
use crate::models::polynomial::design::Penalty;
use crate::models::polynomial::{MAX_DEGREE, legendre};
use crate::shared::Shared;
use crate::text::{Lang, Message};
use crate::theme::Theme;
use looks::Looks;
use spec::Value;
pub use spec::{Kind, Role, Spec};

choices! {
    pub enum View {
        Fit = "fit",
        BiasVariance = "bias-variance",
        CrossValidation = "cross-validation",
        LearningCurve = "learning-curve",
        EarlyStopping = "early-stopping",
        DoubleDescent = "double-descent",
        Play = "play",
    }
}
choices! { pub enum Against { Degree = "degree", Lambda = "lambda" } }
choices! { pub enum Split { Random = "random", Last = "last" } }
choices! { pub enum Comparison { Map = "map", Trials = "trials" } }
choices! { pub enum Trained { Network = "network", Polynomial = "polynomial" } }

/// What a lesson can keep out of sight until its moment.
pub const HIDEABLE: &[&str] = &["model", "validation", "truth", "charts", "verdict"];

/// A file of the user's, and the choice of columns in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableName {
    pub data: String,
    pub request: Request,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonTable {
    pub name: TableName,
    pub columns: Shared<Columns>,
}

macro_rules! settings {
    ($($role:ident $name:literal $field:ident: $type:ty = $default:expr, $kind:expr;)+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings {
            $(pub $field: $type,)+
            /// The columns that `data` stands for.
            pub table: Option<Shared<Columns>>,
            /// The text of the file that `lesson` stands for, unless that is a bundled one.
            pub script: Option<Shared<String>>,
            /// The tables that any of that lesson's steps use.
            pub lesson_tables: Vec<LessonTable>,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)+ table: None, script: None, lesson_tables: Vec::new() }
            }
        }

        pub static SPECS: &[Spec] = &[$(Spec {
            name: $name,
            role: Role::$role,
            kind: $kind,
            get: |settings| settings.$field.show(),
            put: |settings, text| Value::read(text).map(|value| settings.$field = value),
        }),+];
    };
}

pub const POINT_STEPS: &[f64] =
    &[2., 3., 4., 5., 6., 8., 10., 12., 14., 17., 20., 28., 42., 60., 100., 140., 250., 500., 1e3, 3e3, 1e4];
const NOISE_STEPS: &[f64] = &[0., 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.8, 1.];
const RATE_STEPS: &[f64] = &[1e-4, 3e-4, 1e-3, 3e-3, 0.01, 0.03, 0.1, 0.3, 1., 3.];
const PATIENCE_STEPS: &[f64] = &[1., 2., 5., 10., 20., 50., 100., 200., 500., 1e3];

settings! {
    Lab "view" view: View = View::Fit, Kind::of::<View>();
    Lab "degree" degree: usize = 3, Kind::Whole(0.0, 100.0, &[]);
    Lab "lambda" lambda: f64 = 0.0, Kind::Number(0.0, f64::MAX, &[]);
    Lab "penalty" penalty: Penalty = Penalty::Ridge, Kind::of::<Penalty>();
    Lab "points" points: usize = 14, Kind::Whole(2.0, 1e4, POINT_STEPS);
    Lab "noise" noise: f64 = 0.25, Kind::Number(0.0, 1.0, NOISE_STEPS);
    Lab "curve" curve: Curve = Curve::Sine, Kind::of::<Curve>();
    Lab "seed" seed: u32 = OPENING_SEED, Kind::Whole(0.0, u32::MAX as f64, &[]);
    File "data" data: String = String::new(), Kind::Text;
    File "x" x: String = String::new(), Kind::Text;
    File "y" y: String = String::new(), Kind::Text;
    File "sheet" sheet: String = String::new(), Kind::Text;
    File "decimal" decimal: String = String::new(), Kind::Optional(&["point", "comma"]);
    File "dates" dates: String = String::new(), Kind::Optional(&["day-first", "month-first"]);
    Lab "nines" nines: Nines = Nines::Missing, Kind::of::<Nines>();
    Lab "split" split: Split = Split::Random, Kind::of::<Split>();
    Lab "rows" rows: Option<usize> = None, Kind::Whole(2.0, MAX_ROWS as f64, &[]);
    Lab "holdout" holdout: f64 = 0.4, Kind::Number(0.0, 0.8, &[0., 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8]);
    Lab "extend" extend: f64 = 0.0, Kind::Number(0.0, 1.0, &[0., 0.1, 0.25, 0.5, 1.]);
    File "edits" edits: Edits = Edits::default(), Kind::Text;
    Lab "add" add: Set = Set::Train, Kind::of::<Set>();
    Lab "chart" chart: Against = Against::Degree, Kind::of::<Against>();
    Lab "at" at: Option<usize> = None, Kind::Whole(0.0, 1e6, &[]);
    Lab "speed" speed: f64 = 1.0, Kind::Number(0.1, 10.0, &[0.25, 0.5, 1., 2., 4.]);
    Lab "folds" folds: Option<usize> = None, Kind::Whole(2.0, 1e6, &[]);
    Lab "compare" compare: Comparison = Comparison::Map, Kind::of::<Comparison>();
    Lab "open-test" open_test: bool = false, Kind::Switch;
    Lab "pin" pin: String = String::new(), Kind::Text;
    Lab "model" model: Trained = Trained::Network, Kind::of::<Trained>();
    Lab "width" width: usize = 32, Kind::Whole(1.0, 64.0, &[1., 2., 4., 8., 16., 32., 64.]);
    Lab "rate" rate: f64 = 0.01, Kind::Number(1e-6, 10.0, RATE_STEPS);
    Lab "optimiser" optimiser: Optimiser = Optimiser::Adam, Kind::of::<Optimiser>();
    Lab "decay" decay: f64 = 0.0, Kind::Number(0.0, 10.0, &[0., 1e-3, 3e-3, 0.01, 0.03, 0.1, 0.3, 1.]);
    Lab "dropout" dropout: f64 = 0.0, Kind::Number(0.0, 0.9, &[0., 0.05, 0.1, 0.2, 0.3, 0.5]);
    Lab "jitter" jitter: f64 = 0.0, Kind::Number(0.0, 1.0, &[0., 0.02, 0.05, 0.1, 0.2, 0.3]);
    Lab "stop-early" stop_early: bool = false, Kind::Switch;
    Lab "patience" patience: usize = 200, Kind::Whole(1.0, 3000.0, PATIENCE_STEPS);
    Lab "more" more: bool = false, Kind::Switch;
    Lab "hide" hide: String = String::new(), Kind::List(HIDEABLE);
    Lab "lesson" lesson: String = String::new(), Kind::Text;
    Lab "step" step: usize = 1, Kind::Whole(1.0, 1e3, &[]);
    Display "replies" replies: String = String::new(), Kind::Text;
    Display "looks" looks: Looks = Looks::default(), Kind::Text;
    Display "answers" answers: bool = false, Kind::Switch;
    Display "theme" theme: Theme = Theme::Light, Kind::of::<Theme>();
    Display "lang" lang: Lang = Lang::default(), Kind::of::<Lang>();
    Display "text-size" text_size: f64 = 1.0, Kind::Number(1.0, 2.0, &[1., 1.15, 1.3, 1.5, 2.]);
    Display "reduce-motion" reduce_motion: bool = false, Kind::Switch;
    Display "embed" embed: bool = false, Kind::Switch;
    Display "kiosk" kiosk: bool = false, Kind::Switch;
    Display "idle" idle: f64 = 90.0, Kind::Number(1.0, 86_400.0, &[]);
    Display "screen" screen: f64 = 24.0, Kind::Number(7.0, 120.0, &[]);
    Display "site" site: String = String::new(), Kind::Text;
}

/// The settings that `pin` may hold.
pub const PINNED: &[&str] =
    &["degree", "lambda", "penalty", "model", "width", "rate", "optimiser", "decay", "dropout", "jitter"];

impl View {
    /// The degree that shows the view's point at once.
    pub fn opening_degree(self) -> usize {
        match self {
            Self::Fit => 3,
            Self::Play => 1,
            Self::BiasVariance => 10,
            Self::CrossValidation => 9,
            Self::LearningCurve | Self::EarlyStopping => MAX_DEGREE,
            Self::DoubleDescent => 13,
        }
    }

    pub fn max_degree(self) -> usize {
        if self == Self::DoubleDescent { legendre::MAX_DEGREE } else { MAX_DEGREE }
    }
}

impl Settings {
    pub fn get(&self, name: &str) -> String {
        Spec::named(name).map_or_else(|_| String::new(), |spec| (spec.get)(self))
    }

    /// A refused value leaves the settings as they were.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), Message> {
        let (spec, mut changed) = (Spec::named(name)?, self.clone());
        let kind = if name == "degree" { Kind::Whole(0.0, self.view.max_degree() as f64, &[]) } else { spec.kind };
        let is_unset = matches!((name, text), ("at" | "rows", "") | ("rows", "all"));
        let accepted = if is_unset { Some(String::new()) } else { kind.accept(text) };
        let refusal = || kind.refusal(name, text);
        accepted.and_then(|text| (spec.put)(&mut changed, &text)).ok_or_else(refusal)?;
        match name {
            "view" if changed.view != self.view => {
                (changed.degree, changed.lambda) = (changed.view.opening_degree(), 0.0);
                (changed.at, changed.pin, changed.open_test) = (None, String::new(), false);
            }
            "pin" if changed.pinned().is_none() && !changed.pin.is_empty() => return Err(refusal()),
            "site" if !(text.is_empty() || text.starts_with("https://") || text.starts_with("http://")) => {
                return Err(refusal());
            }
            "data" if changed.data != self.data => {
                (changed.x, changed.y, changed.sheet, changed.edits) = Default::default();
                (changed.nines, changed.split, changed.rows) = Default::default();
                changed.table = bundled::columns(&changed.data, &changed.request()).transpose()?.map(Shared::new);
            }
            "x" | "y" => {
                if let Some(columns) = bundled::columns(&changed.data, &changed.request()) {
                    changed.table = Some(Shared::new(columns?));
                }
            }
            _ => {}
        }
        *self = changed;
        Ok(())
    }

    /// Applies the pairs in the table's order, since `degree` depends on `view`. Returns what it refused.
    pub fn set_all(&mut self, pairs: &[(String, String)]) -> Vec<Message> {
        let mut refused: Vec<Message> = pairs.iter().filter_map(|(name, _)| Spec::named(name).err()).collect();
        for spec in SPECS {
            for (name, text) in pairs.iter().filter(|(name, _)| name == spec.name) {
                refused.extend(self.set(name, text).err());
            }
        }
        refused
    }

    /// These settings, but shown in the way that `other` is.
    #[must_use]
    pub fn displayed_like(mut self, other: &Self) -> Self {
        for spec in SPECS.iter().filter(|spec| spec.role == Role::Display) {
            (spec.put)(&mut self, &(spec.get)(other));
        }
        self
    }

    pub fn hides(&self, part: &str) -> bool {
        self.hide.split(',').any(|hidden| hidden == part)
    }

    /// The value of `pin` that holds the present model.
    pub fn pin_text(&self) -> String {
        PINNED.iter().map(|name| format!("{name}:{}", self.get(name))).collect::<Vec<_>>().join(",")
    }

    /// These settings with the pinned model in place of the present one.
    pub fn pinned(&self) -> Option<Self> {
        let mut pinned = self.clone();
        for pair in self.pin.split(',') {
            let (name, text) = pair.split_once(':').filter(|(name, _)| PINNED.contains(&name.trim()))?;
            pinned.set(name.trim(), text).ok()?;
        }
        Some(pinned)
    }

    pub fn request(&self) -> Request {
        let Self { sheet, x, y, decimal, dates, .. } = self.clone();
        Request { sheet, x, y, decimal, dates }
    }

    /// The game has points of its own.
    pub fn table_in_view(&self) -> Option<&Shared<Columns>> {
        self.table.as_ref().filter(|_| self.view != View::Play)
    }

    pub fn table_name(&self) -> Option<TableName> {
        self.has_own_data().then(|| TableName { data: self.data.clone(), request: self.request() })
    }

    /// Switches to a table of the user's.
    pub fn open_table(&mut self, TableName { data, request }: TableName, columns: Shared<Columns>) {
        Request { sheet: self.sheet, x: self.x, y: self.y, decimal: self.decimal, dates: self.dates } = request;
        (self.nines, self.split, self.rows, self.edits, self.at) = Default::default();
        (self.data, self.table) = (data, Some(columns));
    }

    pub fn lesson_table(&self, name: &TableName) -> Option<&Shared<Columns>> {
        self.lesson_tables.iter().find(|table| table.name == *name).map(|table| &table.columns)
    }

    /// Whether the data is the user's own, and so not known by its name alone.
    pub fn has_own_data(&self) -> bool {
        !self.data.is_empty() && !bundled::NAMES.contains(&self.data.as_str())
    }
}
