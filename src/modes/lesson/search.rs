//! Looks for settings that meet a task.

use super::expression::{Budget, Scope};
use super::file::Task;
use crate::data::Dataset;
use crate::settings::{Key, Setting, Settings, View};
use crate::views::Results;

/// In points fitted. It is several times what any two sliders need on the usual data.
const SEARCH_BUDGET: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Search {
    /// With the changes that meet the task.
    Solved(Vec<Setting>),
    Impossible,
    /// The task is set all the same.
    TooCostly,
}

/// `on_screen` only saves work.
pub(super) fn search(task: &Task, settings: &Settings, on_screen: &Dataset) -> Search {
    let results = Results::new(settings.parts(), Some(on_screen));
    let (cx, mut candidates) = (results.context(settings.parts()), vec![Vec::new()]);
    for &key in &task.using {
        // A solution with thousands of points would be slow to find and dull to reach.
        let most = match key {
            Key::Degree => View::Fit.max_degree() as f64,
            Key::Points => 500.0,
            _ => f64::MAX,
        };
        let steps: Vec<Setting> =
            cx.steps(key).0.into_iter().filter(|&step| step <= most).filter_map(|step| key.at(step)).collect();
        let extended = |changes: &Vec<Setting>| {
            steps.iter().map(|step| [changes, std::slice::from_ref(step)].concat()).collect::<Vec<_>>()
        };
        candidates = candidates.iter().flat_map(extended).collect();
    }
    let budget = Budget::new(SEARCH_BUDGET);
    for changes in candidates {
        let is_met = task.goal.holds(&Scope::trying(cx, changes.clone(), budget.clone()));
        if budget.is_spent() {
            return Search::TooCostly;
        }
        if is_met {
            return Search::Solved(changes);
        }
    }
    Search::Impossible
}
