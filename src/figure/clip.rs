//! Cuts lines at the plot's frame, and down to the corners that show.

use super::Unit;
use super::scene::Pos2;

const SLACK: f32 = 1e-4;

pub fn is_defined(point: &Unit) -> bool {
    point[0].is_finite() && point[1].is_finite()
}

pub fn is_inside(point: &Unit) -> bool {
    (-SLACK..=1.0 + SLACK).contains(&point[0]) && (-SLACK..=1.0 + SLACK).contains(&point[1])
}

pub fn clamped(point: Unit) -> Unit {
    [point[0].clamp(0.0, 1.0), point[1].clamp(0.0, 1.0)]
}

/// The part of a segment that is in the frame.
pub fn segment(from: Unit, to: Unit) -> Option<[Unit; 2]> {
    if is_inside(&from) && is_inside(&to) {
        return Some([from, to]);
    }
    let (mut enter, mut leave) = (0.0_f32, 1.0_f32);
    for axis in 0..2 {
        let travel = to[axis] - from[axis];
        let [a, b] = [-SLACK, 1.0 + SLACK].map(|edge| (edge - from[axis]) / travel);
        (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
    }
    let at = |share: f32| [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]));
    (is_defined(&from) && is_defined(&to) && enter < leave).then(|| [at(enter), at(leave)])
}

/// Adds a pair wherever one of a band's edges crosses the top or the bottom, so that clamping keeps its shape.
pub fn band<'a>(pairs: impl Iterator<Item = &'a [Unit; 2]>) -> Vec<[Unit; 2]> {
    let mut all: Vec<[Unit; 2]> = Vec::new();
    for &to in pairs {
        if let Some(&from) = all.last().filter(|from| !from.iter().chain(&to).all(is_inside)) {
            let crossing = |(edge, level): (usize, f32)| (level - from[edge][1]) / (to[edge][1] - from[edge][1]);
            let mut shares = [(0, 0.0), (0, 1.0), (1, 0.0), (1, 1.0)].map(crossing);
            shares.sort_by(f32::total_cmp);
            let at = |share: f32| {
                [0, 1].map(|edge| [0, 1].map(|axis| from[edge][axis] + share * (to[edge][axis] - from[edge][axis])))
            };
            all.extend(shares.into_iter().filter(|&share| 0.0 < share && share < 1.0).map(at));
        }
        all.push(to);
    }
    all
}

/// The unbroken runs of a line that are in the frame.
pub fn runs(points: &[Unit]) -> Vec<Vec<Unit>> {
    let mut runs: Vec<Vec<Unit>> = Vec::new();
    let mut joined = false;
    for pair in points.windows(2) {
        match (segment(pair[0], pair[1]), runs.last_mut()) {
            (Some([_, end]), Some(run)) if joined => run.push(end),
            (Some(both), _) => runs.push(both.to_vec()),
            (None, _) => {}
        }
        joined = is_inside(&pair[1]) && is_defined(&pair[0]) && !runs.is_empty();
    }
    runs
}

/// Drops each point that a line could skip while moving by less than a tenth of a point.
pub fn simplified(points: impl Iterator<Item = Pos2>) -> Vec<Pos2> {
    const TOLERANCE: f32 = 0.1;
    let mut kept: Vec<Pos2> = Vec::new();
    // The area between the last segment and the points that it has skipped, doubled.
    let mut skipped = 0.0;
    for point in points {
        if let [.., anchor, last] = &mut kept[..] {
            let (before, after) = (*last - *anchor, point - *last);
            skipped += (before.x * after.y - before.y * after.x).abs();
            if before.dot(after) >= 0.0 && skipped * skipped <= TOLERANCE * TOLERANCE * (before + after).length_sq() {
                *last = point;
                continue;
            }
        }
        skipped = 0.0;
        if kept.last().is_none_or(|last| last.distance_sq(point) > TOLERANCE * TOLERANCE) {
            kept.push(point);
        }
    }
    kept
}
