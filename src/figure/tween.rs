//! Moves marks from where they are on screen to where a new figure wants them.

use super::{Chart, Mark, Shape, Unit};

/// How much of its strength an old result keeps while the new one is worked out.
const STALE: f32 = 0.45;

#[derive(Default)]
pub struct Tween {
    /// The charts as they look now.
    pub shown: Vec<Chart>,
    /// For each mark in `shown`, where it started and where it ends.
    moves: Vec<Vec<(Mark, Mark)>>,
    elapsed: f32,
    seconds: f32,
}

impl Tween {
    /// With zero `seconds` the new figure is shown at once.
    pub fn retarget(&mut self, charts: &[Chart], seconds: f32) {
        let mut earlier = std::mem::take(&mut self.shown);
        self.moves.clear();
        for chart in charts {
            let mut chart = chart.clone();
            if chart.stale {
                chart.marks.iter_mut().for_each(|mark| mark.alpha *= STALE);
            }
            if seconds > 0.0 {
                let same = earlier.iter_mut().find(|old| old.name == chart.name);
                let moves = pair_up(same.map(|old| std::mem::take(&mut old.marks)).unwrap_or_default(), chart.marks);
                chart.marks = moves.iter().map(|(_, to)| to.clone()).collect();
                self.moves.push(moves);
            }
            self.shown.push(chart);
        }
        (self.elapsed, self.seconds) = (0.0, seconds);
        self.advance(0.0);
    }

    pub fn is_moving(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn advance(&mut self, seconds: f32) {
        self.elapsed += seconds;
        // Easing out only, so that a new target never makes the motion hesitate.
        let left = (1.0 - self.elapsed / self.seconds).max(0.0).powi(3);
        let blend = |from: f32, to: f32| if from.is_finite() { to + left * (from - to) } else { to };
        for (chart, moves) in self.shown.iter_mut().zip(&self.moves) {
            for (mark, (from, to)) in chart.marks.iter_mut().zip(moves) {
                mark.alpha = blend(from.alpha, to.alpha);
                for (point, (from, to)) in mark.points.iter_mut().zip(from.points.iter().zip(&to.points)) {
                    *point = [blend(from[0], to[0]), blend(from[1], to[1])];
                }
            }
        }
        if self.is_moving() && self.elapsed >= self.seconds {
            self.moves.clear();
            self.shown.iter_mut().for_each(|chart| chart.marks.retain(|mark| mark.alpha > 0.0));
        }
    }
}

/// A curve across the whole plot moves only up and down, even to one with other samples, as from smooth to steps.
fn matched(from: Mark, to: &Mark) -> Mark {
    let is_across = |mark: &Mark| matches!((&mark.shape, &mark.points[..]), (Shape::Line(_), [[left, _], .., [right, _]]) if *left <= 0.0 && *right >= 1.0);
    if from.points.len() == to.points.len() || !is_across(&from) || !is_across(to) {
        return from;
    }
    let at = |&[x, _]: &Unit| {
        let next = from.points.partition_point(|point| point[0] < x).clamp(1, from.points.len() - 1);
        let ([left, before], [right, after]) = (from.points[next - 1], from.points[next]);
        [x, before + (after - before) * (x - left) / (right - left)]
    };
    Mark { points: to.points.iter().map(at).collect(), ..from }
}

/// New marks fade in where they belong, and old ones fade out where they are.
fn pair_up(mut old: Vec<Mark>, new: Vec<Mark>) -> Vec<(Mark, Mark)> {
    let unseen = |mark: &Mark| Mark { alpha: 0.0, ..mark.clone() };
    let start = |to: Mark| match old.iter().position(|from| (from.key, from.panel) == (to.key, to.panel)) {
        Some(place) => (matched(old.remove(place), &to), to),
        None => (unseen(&to), to),
    };
    let staying: Vec<_> = new.into_iter().map(start).collect();
    let leaving = old.into_iter().filter(|mark| mark.alpha > 0.02);
    leaving.map(|from| (from.clone(), unseen(&from))).chain(staying).collect()
}
