//! Undo and redo.

use std::collections::VecDeque;

use crate::settings::Settings;

const MOST_STEPS: usize = 200;

#[derive(Default)]
pub struct History {
    past: VecDeque<Settings>,
    future: Vec<Settings>,
    /// During a gesture, whether it has its step yet.
    gesture: Option<bool>,
}

impl History {
    /// How many steps can be undone, and how many redone.
    pub fn depths(&self) -> (usize, usize) {
        (self.past.len(), self.future.len())
    }

    pub fn in_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    pub(super) fn begin_gesture(&mut self) {
        self.gesture.get_or_insert(false);
    }

    pub(super) fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub(super) fn record(&mut self, before: Settings, after: &Settings) {
        if self.gesture == Some(true) {
            // A drag that was cancelled, or came back to its start, leaves nothing to undo.
            if self.past.pop_back_if(|start| start == after).is_some() {
                self.gesture = Some(false);
            }
        } else if before != *after && before.clone().displayed_like(after) != *after {
            self.past.drain(..self.past.len().saturating_sub(MOST_STEPS - 1));
            self.past.push_back(before);
            self.future.clear();
            self.gesture = self.gesture.map(|_| true);
        }
    }

    pub(super) fn travel(&mut self, back: bool, settings: &mut Settings) {
        let Some(target) = (if back { self.past.pop_back() } else { self.future.pop() }) else { return };
        let target = target.displayed_like(settings);
        let left = std::mem::replace(settings, target);
        if back { self.future.push(left) } else { self.past.push_back(left) }
    }
}
