//! The one table of settings, which serves flags, links, lesson files and controls.

use super::kind::Value;
use super::looks::Looks;
use super::{
    Against, ChartName, Comparison, ErrorScale, ErrorUnit, Flag, Kind, Part, PartsChart, Pins, Pixels, Role, Settings,
    SettingsRef, Several, Trained, View,
};
use crate::analysis::descent::Optimiser;
use crate::choice::Choice;
use crate::data::Split;
use crate::data::edits::{Edits, Set};
use crate::data::generate::Curve;
use crate::data::table::{DateOrder, DecimalMark, MAX_ROWS, Nines};
use crate::models::spline::MOST_KNOTS;
use crate::models::trees::boosting::MOST_ROUNDS;
use crate::models::trees::tree::MOST_LEAVES;
use crate::models::{FamilyName, Penalty};
use crate::text::Lang;
use crate::theme::Theme;

macro_rules! settings {
    ($($role:ident $name:literal $key:ident($type:ty) in $($field:ident).+, $kind:expr;)+) => {
        crate::choices! {
            /// Names a setting.
            pub enum Key { $($key = $name),+ }
        }

        /// A setting with a value.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Setting { $($key($type)),+ }

        impl Key {
            pub fn role(self) -> Role {
                match self { $(Self::$key => Role::$role),+ }
            }

            pub fn kind(self) -> Kind {
                match self { $(Self::$key => $kind),+ }
            }

            pub fn of(self, settings: SettingsRef) -> Setting {
                match self { $(Self::$key => Setting::$key(<$type as Clone>::clone(&settings.$($field).+))),+ }
            }

            /// For a slider's value. Nothing if the setting is no number.
            pub fn at(self, number: f64) -> Option<Setting> {
                match self { $(Self::$key => Value::from_number(number).map(Setting::$key)),+ }
            }

            /// A number's range is not checked yet.
            pub fn read(self, typed: &str) -> Option<Setting> {
                let text = self.kind().tidy(typed);
                match self { $(Self::$key => Value::read(&text).map(Setting::$key)),+ }
            }
        }

        impl Setting {
            pub fn key(&self) -> Key {
                match self { $(Self::$key(_) => Key::$key),+ }
            }

            pub fn text(&self) -> String {
                match self { $(Self::$key(value) => value.show()),+ }
            }

            pub fn number(&self) -> Option<f64> {
                match self { $(Self::$key(value) => value.number()),+ }
            }

            pub(super) fn put(self, settings: &mut Settings) {
                match self { $(Self::$key(value) => settings.$($field).+ = value),+ }
            }
        }
    };
}

pub const POINT_STEPS: &[f64] =
    &[2., 3., 4., 5., 6., 8., 10., 12., 14., 17., 20., 28., 42., 60., 100., 140., 250., 500., 1e3, 3e3, 1e4];
pub const TREE_STEPS: &[f64] = &[1., 2., 3., 5., 10., 20., 30., 50., 100., 200.];
const PROBE_STEPS: &[f64] = &[-1., -0.8, -0.6, -0.45, -0.3, -0.15, 0., 0.15, 0.3, 0.45, 0.6, 0.8, 1.];
const NOISE_STEPS: &[f64] = &[0., 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.8, 1.];
const HOLDOUT_STEPS: &[f64] = &[0., 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8];
const RATE_STEPS: &[f64] = &[1e-4, 3e-4, 1e-3, 3e-3, 0.01, 0.03, 0.1, 0.3, 1., 3.];
const DECAY_STEPS: &[f64] = &[0., 1e-3, 3e-3, 0.01, 0.03, 0.1, 0.3, 1.];
const PATIENCE_STEPS: &[f64] = &[1., 2., 5., 10., 20., 50., 100., 200., 500., 1e3];

settings! {
    Lab "view" View(View) in view.name, Kind::of::<View>();
    Model "family" Family(FamilyName) in model.family, Kind::of::<FamilyName>();
    Model "degree" Degree(usize) in model.degree, Kind::Whole(0.0, 100.0, &[]);
    Model "freedom" Freedom(f64) in model.freedom, Kind::Number(2.0, MOST_KNOTS as f64, &[]);
    Model "neighbours" Neighbours(usize) in model.neighbours, Kind::Whole(1.0, MAX_ROWS as f64, &[]);
    Model "leaves" Leaves(usize) in model.leaves, Kind::Whole(1.0, MOST_LEAVES as f64, &[]);
    Model "trees" Trees(usize) in model.trees, Kind::Whole(1.0, 200.0, TREE_STEPS);
    Model "rounds" Rounds(usize) in model.rounds, Kind::Whole(1.0, MOST_ROUNDS as f64, &[]);
    Model "lambda" Lambda(f64) in model.lambda, Kind::Number(0.0, f64::MAX, &[]);
    Model "penalty" Penalty(Penalty) in model.penalty, Kind::of::<Penalty>();
    Lab "points" Points(usize) in data.points, Kind::Whole(2.0, 1e4, POINT_STEPS);
    Lab "noise" Noise(f64) in data.noise, Kind::Number(0.0, 1.0, NOISE_STEPS);
    Lab "curve" Curve(Curve) in data.curve, Kind::of::<Curve>();
    Lab "seed" Seed(u32) in data.seed, Kind::Whole(0.0, u32::MAX as f64, &[]);
    File "data" Data(String) in data.name, Kind::Text;
    File "x" X(String) in data.request.x, Kind::Text;
    File "y" Y(String) in data.request.y, Kind::Text;
    File "sheet" Sheet(String) in data.request.sheet, Kind::Text;
    File "decimal" Decimal(DecimalMark) in data.request.decimal, Kind::Choice(&DecimalMark::NAMES[1..]);
    File "dates" Dates(DateOrder) in data.request.dates, Kind::Choice(&DateOrder::NAMES[1..]);
    Lab "nines" Nines(Nines) in data.nines, Kind::of::<Nines>();
    Lab "split" Split(Split) in data.split, Kind::of::<Split>();
    Lab "rows" Rows(Option<usize>) in data.rows, Kind::Whole(2.0, MAX_ROWS as f64, &[]);
    Lab "holdout" Holdout(f64) in data.holdout, Kind::Number(0.0, 0.8, HOLDOUT_STEPS);
    Lab "extend" Extend(f64) in view.extend, Kind::Number(0.0, 1.0, &[0., 0.1, 0.25, 0.5, 1.]);
    File "edits" Edits(Edits) in data.edits, Kind::Text;
    Lab "add" Add(Set) in view.add, Kind::of::<Set>();
    Lab "chart" Chart(Against) in view.chart, Kind::of::<Against>();
    Lab "parts" Parts(PartsChart) in view.parts, Kind::of::<PartsChart>();
    Lab "scale" Scale(ErrorScale) in view.scale, Kind::of::<ErrorScale>();
    Lab "error" Error(ErrorUnit) in view.error, Kind::of::<ErrorUnit>();
    Lab "grid" Grid(bool) in view.grid, Kind::Switch;
    Lab "constraint" Constraint(bool) in view.constraint, Kind::Switch;
    Lab "probe" Probe(f64) in view.probe, Kind::Number(-1.0, 1.0, PROBE_STEPS);
    Lab "at" At(Option<usize>) in view.at, Kind::Whole(0.0, 1e6, &[]);
    Lab "speed" Speed(f64) in view.speed, Kind::Number(0.1, 10.0, &[0.25, 0.5, 1., 2., 4.]);
    Lab "folds" Folds(Option<usize>) in view.folds, Kind::Whole(2.0, 1e6, &[]);
    Lab "compare" Compare(Comparison) in view.compare, Kind::of::<Comparison>();
    Lab "open-test" OpenTest(bool) in view.open_test, Kind::Switch;
    Lab "pin" Pin(Pins) in view.pin, Kind::Text;
    Model "model" Trained(Trained) in model.trained, Kind::of::<Trained>();
    Model "width" Width(usize) in model.width, Kind::Whole(1.0, 64.0, &[1., 2., 4., 8., 16., 32., 64.]);
    Model "rate" Rate(f64) in model.rate, Kind::Number(1e-6, 10.0, RATE_STEPS);
    Model "optimiser" Optimiser(Optimiser) in model.optimiser, Kind::of::<Optimiser>();
    Model "decay" Decay(f64) in model.decay, Kind::Number(0.0, 10.0, DECAY_STEPS);
    Model "dropout" Dropout(f64) in model.dropout, Kind::Number(0.0, 0.9, &[0., 0.05, 0.1, 0.2, 0.3, 0.5]);
    Model "jitter" Jitter(f64) in model.jitter, Kind::Number(0.0, 1.0, &[0., 0.02, 0.05, 0.1, 0.2, 0.3]);
    Lab "stop-early" StopEarly(bool) in view.stop_early, Kind::Switch;
    Lab "patience" Patience(usize) in view.patience, Kind::Whole(1.0, 3000.0, PATIENCE_STEPS);
    Lab "more" More(bool) in view.more, Kind::Switch;
    Lab "hide" Hide(Several<Part>) in view.hide, Kind::List(Part::NAMES);
    Record "figure" Figure(Several<ChartName>) in view.figure, Kind::List(ChartName::NAMES);
    Record "size" Size(Pixels) in view.size, Kind::Text;
    Record "looks" Looks(Looks) in looks, Kind::Text;
    Preference "theme" Theme(Theme) in prefs.theme, Kind::of::<Theme>();
    Preference "lang" Lang(Lang) in prefs.lang, Kind::of::<Lang>();
    Preference "text-size" TextSize(f64) in prefs.text_size, Kind::Number(1.0, 2.0, &[1., 1.15, 1.3, 1.5, 2.]);
    Preference "reduce-motion" ReduceMotion(bool) in prefs.reduce_motion, Kind::Switch;
    Preference "embed" Embed(bool) in prefs.embed, Kind::Switch;
    Record "site" Site(String) in prefs.site, Kind::Text;
}

impl Key {
    pub fn flag(self) -> Flag {
        Flag { name: self.name(), role: self.role(), kind: self.kind() }
    }

    /// Whether the panel can show it.
    pub fn has_control(self) -> bool {
        let is_plain =
            matches!(self.role(), Role::Lab | Role::Model) && !matches!(self.kind(), Kind::Text | Kind::List(_));
        is_plain && !matches!(self, Self::View | Self::Seed | Self::More)
    }

    /// Whether people read and type it as a percentage.
    pub fn is_share(self) -> bool {
        matches!(self, Self::Holdout | Self::Dropout | Self::Extend | Self::TextSize)
    }

    /// Every value of a choice.
    pub fn options(self) -> Vec<Setting> {
        let Kind::Choice(names) = self.kind() else { return Vec::new() };
        names.iter().filter_map(|name| self.read(name)).collect()
    }
}
