//! Adding, moving and removing points.

use bevy_ecs::prelude::*;

use super::{ChosenChart, Current, History, Overlay, Pace, SettingsMut};
use crate::data::edits::{MOST_EDITS, PointId, Set};
use crate::data::{DataSpec, Dataset};
use crate::figure::ChartName;
use crate::msg;
use crate::settings::Part;
use crate::views::action::{Action, Hover, PointAction, Pointer};
use crate::views::charts::plot::MOST_DRAWN;

/// A key moves a point by this share of the plot.
const KEY_STEP: f64 = 0.02;

/// What the user is pointing at, or has hold of.
#[derive(Resource, Default)]
pub struct Pointing {
    pub hover: Option<Hover>,
    pub selected: Option<PointId>,
    grabs: Vec<Grab>,
}

struct Grab {
    pointer: Pointer,
    point: PointId,
    /// The point's edit before the drag, if it had one.
    before: Option<Option<(f64, f64)>>,
    moved: bool,
}

/// A point, and its new place unless it is removed.
type Edit = (PointId, Option<(f64, f64)>);

pub(super) fn edit(
    (current, data): (Res<Current>, Res<Dataset>),
    mut settings: SettingsMut,
    (mut pointing, mut history, mut pace): (ResMut<Pointing>, ResMut<History>, ResMut<Pace>),
    (mut overlay, mut chart): (ResMut<Overlay>, ResMut<ChosenChart>),
) {
    let action = match current.action {
        Some(Action::Point(action)) if !data.is_large() && settings.view.name.shows_data() => action,
        Some(Action::Hover(hover)) => return pointing.hover = hover,
        Some(Action::BeginGesture) => return history.set_gesture(true),
        Some(Action::EndGesture) if pointing.grabs.is_empty() => return history.set_gesture(false),
        _ => return,
    };
    let demand = settings.view.name.demand();
    let sets = if settings.parts().hides(Part::Validation) { &[Set::Train] } else { demand.drawn };
    let (low, high) = data.y_range();
    let edit = match action {
        PointAction::Grab(pointer, point) => {
            // The finger may have landed on a point that an earlier action took away.
            if sets.contains(&point.set) && data.find(point).is_some() && pointing.grab(pointer, point, &settings.data)
            {
                history.set_gesture(true);
            }
            None
        }
        PointAction::Drag(pointer, place) => pointing.drag(pointer, place).inspect(|_| pace.0 = Some(0.0)),
        PointAction::Drop(pointer) => return pointing.drop(pointer),
        PointAction::Cancel(pointer) => return pointing.cancel(pointer, &mut settings.data),
        // A tap beside a selected point only lets go of it.
        PointAction::Add(Some(_)) if pointing.selected.is_some() => return pointing.selected = None,
        PointAction::Deselect => return pointing.selected = None,
        // Looking past the data shows more of the plot than can hold a point.
        PointAction::Add(Some((u, y)))
            if u.abs() > 1.04 || !(low..=high).contains(&y) && settings.view.extend > 0.0 =>
        {
            return overlay.pop_up(msg!("tap-outside", setting = msg!("setting-extend")));
        }
        PointAction::Add(place) => {
            let set = Some(settings.view.add).filter(|set| sets.contains(set)).unwrap_or(Set::Train);
            let point = settings.data.edits.unused_id(set);
            (pointing.selected, overlay.dialog) = (place.is_none().then_some(point), None);
            chart.0 = Some(ChartName::Data);
            settings.view.at.take_if(|_| demand.grows_to.is_some());
            Some((point, place.or(Some((0.0, (low + high) / 2.0)))))
        }
        PointAction::SelectNext(by) => {
            (overlay.dialog, chart.0) = (None, Some(ChartName::Data));
            return pointing.select_next(by, sets, &data);
        }
        PointAction::Move(across, up) => pointing.selected.and_then(|point| {
            let (u, y) = data.find(point)?;
            Some((point, Some((u + KEY_STEP * f64::from(across), y + KEY_STEP * (high - low) * f64::from(up)))))
        }),
        PointAction::Remove => pointing.selected.take().map(|point| {
            pointing.grabs.retain(|grab| grab.point != point);
            (point, None)
        }),
    };
    if edit.is_some_and(|(point, place)| !settings.data.edits.put(point, place.map(|place| tidied(place, &data)))) {
        overlay.pop_up(msg!("too-many-edits", most = MOST_EDITS));
    }
}

impl Pointing {
    /// Returns whether the finger and the point were both free.
    fn grab(&mut self, pointer: Pointer, point: PointId, spec: &DataSpec) -> bool {
        let is_free = !self.grabs.iter().any(|grab| grab.point == point || grab.pointer == pointer);
        if is_free {
            let before = spec.edits.0.iter().find(|edit| edit.0 == point).map(|edit| edit.1);
            self.grabs.push(Grab { pointer, point, before, moved: false });
            self.hover = Some(Hover::Point(point));
        }
        is_free
    }

    fn drag(&mut self, pointer: Pointer, place: (f64, f64)) -> Option<Edit> {
        let grab = self.grabs.iter_mut().find(|grab| grab.pointer == pointer)?;
        grab.moved = true;
        Some((grab.point, Some(place)))
    }

    fn release(&mut self, pointer: Pointer) -> Option<Grab> {
        let grab = self.grabs.extract_if(.., |grab| grab.pointer == pointer).next()?;
        self.hover = None;
        Some(grab)
    }

    /// A tap selects the point, or lets go of it.
    fn drop(&mut self, pointer: Pointer) {
        if let Some(grab) = self.release(pointer) {
            self.selected = Some(grab.point).filter(|&point| !grab.moved && self.selected != Some(point));
        }
    }

    fn cancel(&mut self, pointer: Pointer, spec: &mut DataSpec) {
        let Some(Grab { point, before, .. }) = self.release(pointer) else { return };
        self.selected = None;
        match before {
            Some(place) => _ = spec.edits.put(point, place),
            None => spec.edits.0.retain(|edit| edit.0 != point),
        }
    }

    fn select_next(&mut self, by: i32, sets: &[Set], data: &Dataset) {
        let in_set = |set: &Set| {
            let points = data.set(*set);
            (0..points.len().min(MOST_DRAWN)).map(|place| (points.u()[place], points.id(place)))
        };
        let mut all: Vec<_> = sets.iter().flat_map(in_set).collect();
        all.sort_by(|a, b| a.0.total_cmp(&b.0));
        let place = all.iter().position(|point| Some(point.1) == self.selected);
        let next = place.map_or(by.min(0), |place| place as i32 + by).rem_euclid(all.len().max(1) as i32);
        self.selected = all.get(next as usize).map(|point| point.1);
    }
}

/// Keeps the point inside the plot, and rounds it finer than a pixel so that links stay short.
fn tidied((u, y): (f64, f64), data: &Dataset) -> (f64, f64) {
    let (low, high) = data.y_range();
    let (margin, digits) = (0.01 * (high - low), 4.0 - libm::log10(high - low).ceil());
    let round = |value: f64, digits: f64| {
        let scale = libm::exp10(digits.abs());
        if digits < 0.0 { (value / scale).round() * scale } else { (value * scale).round() / scale }
    };
    (round(u.clamp(-1.0, 1.0), 4.0), round(y.clamp(low + margin, high - margin), digits))
}

/// Once the points under them are other points, fingers that are still down move nothing.
pub(super) fn let_go(
    current: Res<Current>,
    settings: SettingsMut,
    (mut pointing, mut history): (ResMut<Pointing>, ResMut<History>),
) {
    let (before, now) = (&current.before.data, &*settings.data);
    let dealt = |data: &DataSpec| (data.seed, data.holdout, data.split, data.nines);
    let is_elsewhere = current.is_jump || current.before.view.name != settings.view.name;
    if is_elsewhere || before.table != now.table || dealt(before) != dealt(now) {
        // A slider that deals the rows anew is still one gesture.
        if is_elsewhere || !pointing.grabs.is_empty() {
            history.set_gesture(false);
        }
        *pointing = Pointing::default();
    }
}

pub(super) fn keep_selection_real(data: Res<Dataset>, mut pointing: ResMut<Pointing>) {
    if data.is_changed() {
        pointing.selected.take_if(|point| data.find(*point).is_none());
    }
}
