//! Adding, moving and removing points.

use super::{Now, Session};
use crate::choice::Choice;
use crate::data::edits::{MOST_EDITS, PointId, Set};
use crate::msg;
use crate::settings::View;
use crate::views::MOST_DRAWN;
use crate::views::action::{Hover, PointAction, Pointer};

/// A key moves a point by this share of the plot.
const KEY_STEP: f64 = 0.02;

pub struct Grab {
    pointer: Pointer,
    point: PointId,
    /// The point's edit before the drag, if it had one.
    before: Option<Option<(f64, f64)>>,
    moved: bool,
}

impl Session {
    /// Ends every drag, so that a finger still down moves nothing.
    pub(super) fn let_go(&mut self) {
        self.grabs.clear();
        self.history.end_gesture();
        (self.activity.selected, self.activity.hover) = (None, None);
    }

    pub(super) fn edit(&mut self, action: PointAction, now: &mut Now) {
        let view = now.settings.view;
        if now.data.is_large() || view == View::Play {
            return;
        }
        let sets = if [View::BiasVariance, View::CrossValidation].contains(&view) || now.settings.hides("validation") {
            &[Set::Train]
        } else {
            Set::ALL
        };
        let (low, high) = now.data.y_range();
        let held = |pointer| self.grabs.iter().position(|grab| grab.pointer == pointer);
        match action {
            PointAction::Grab(pointer, point)
                if !self.grabs.iter().any(|grab| grab.point == point || grab.pointer == pointer) =>
            {
                let before = now.settings.edits.0.iter().find(|edit| edit.0 == point).map(|edit| edit.1);
                self.grabs.push(Grab { pointer, point, before, moved: false });
                self.history.begin_gesture();
                self.activity.hover = Some(Hover::Point(point));
            }
            PointAction::Grab(..) => {}
            PointAction::Drag(pointer, place) => {
                let Some(grab) = held(pointer) else { return };
                self.grabs[grab].moved = true;
                self.put(self.grabs[grab].point, Some(place), now);
                self.tween_seconds = Some(0.0);
            }
            PointAction::Drop(pointer) | PointAction::Cancel(pointer) => {
                let Some(grab) = held(pointer).map(|grab| self.grabs.remove(grab)) else { return };
                let tapped = !grab.moved && action == PointAction::Drop(pointer);
                self.activity.selected =
                    Some(grab.point).filter(|&point| tapped && self.activity.selected != Some(point));
                self.activity.hover = None;
                match (action, grab.before) {
                    (PointAction::Cancel(_), Some(place)) => _ = now.settings.edits.put(grab.point, place),
                    (PointAction::Cancel(_), None) => now.settings.edits.0.retain(|edit| edit.0 != grab.point),
                    _ => {}
                }
            }
            // A tap beside a selected point only lets go of it.
            PointAction::Add(Some(_)) if self.activity.selected.is_some() => self.activity.selected = None,
            PointAction::Add(place) => {
                let point = now.settings.edits.unused_id(if sets.len() > 1 { now.settings.add } else { Set::Train });
                self.put(point, place.or(Some((0.0, (low + high) / 2.0))), now);
                self.activity.selected = place.is_none().then_some(point);
                (now.settings.at, self.dialog) = (now.settings.at.filter(|_| view != View::LearningCurve), None);
            }
            PointAction::SelectNext(by) => {
                let in_set = |set: &Set| {
                    let points = now.data.set(*set);
                    (0..points.len().min(MOST_DRAWN)).map(|place| (points.u[place], points.id(place)))
                };
                let mut all: Vec<_> = sets.iter().flat_map(in_set).collect();
                all.sort_by(|a, b| a.0.total_cmp(&b.0));
                let place = all
                    .iter()
                    .position(|point| Some(point.1) == self.activity.selected)
                    .map_or(by.min(0), |place| place as i32 + by);
                self.activity.selected =
                    all.get(place.rem_euclid(all.len().max(1) as i32) as usize).map(|point| point.1);
                (self.dialog, self.chart) = (None, 0);
            }
            PointAction::Deselect => self.activity.selected = None,
            PointAction::Move(across, up) => {
                if let Some((point, (u, y))) =
                    self.activity.selected.and_then(|point| Some((point, now.data.find(point)?)))
                {
                    self.put(
                        point,
                        Some((u + KEY_STEP * f64::from(across), y + KEY_STEP * (high - low) * f64::from(up))),
                        now,
                    );
                }
            }
            PointAction::Remove => {
                if let Some(point) = self.activity.selected.take() {
                    self.grabs.retain(|grab| grab.point != point);
                    self.put(point, None, now);
                }
            }
        }
    }

    /// Keeps the point inside the plot, and rounds it finer than a pixel so that links stay short.
    fn put(&mut self, point: PointId, place: Option<(f64, f64)>, now: &mut Now) {
        let (low, high) = now.data.y_range();
        let (margin, digits) = (0.01 * (high - low), 4.0 - libm::log10(high - low).ceil());
        let round = |value: f64, digits: f64| {
            let scale = libm::exp10(digits.abs());
            if digits < 0.0 { (value / scale).round() * scale } else { (value * scale).round() / scale }
        };
        let place =
            place.map(|(u, y)| (round(u.clamp(-1.0, 1.0), 4.0), round(y.clamp(low + margin, high - margin), digits)));
        if !now.settings.edits.put(point, place) {
            self.notices = vec![msg!("too-many-edits", most = MOST_EDITS)];
        }
    }
}
