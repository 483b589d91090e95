//! Looks for settings that meet a task.

use super::expression::Budget;
use super::{Scope, Task};
use crate::settings::View;
use crate::settings::link::Pairs;
use crate::views::Context;

/// In points fitted. It is several times what any two sliders need on the usual data.
const SEARCH_BUDGET: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Search {
    /// With the changes that meet the task.
    Solved(Pairs),
    Impossible,
    /// The task is set all the same.
    TooCostly,
}

pub(super) fn search(task: &Task, cx: Context) -> Search {
    let mut candidates = vec![Pairs::new()];
    for &name in &task.using {
        // A solution with thousands of points would be slow to find and dull to reach.
        let most = match name {
            "degree" => View::Fit.max_degree() as f64,
            "points" => 500.0,
            _ => f64::MAX,
        };
        let steps: Vec<f64> = cx.steps(name).0.into_iter().filter(|&step| step <= most).collect();
        let extend = |pairs: &Pairs, step: f64| [pairs.clone(), vec![(name.to_owned(), step.to_string())]].concat();
        candidates = candidates.iter().flat_map(|pairs| steps.iter().map(move |&step| extend(pairs, step))).collect();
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
