//! Where the header, the charts and the panes go on each shape of screen.

use crate::figure::layout::share_out;
use crate::figure::scene::{Pos2, Rect, Vec2, vec2};
use crate::theme::size;
use crate::ui::screen::Screen;

/// The size of a control on a screen whose own size is known.
const TARGET_MM: f32 = 20.0;
/// No layout works in fewer points than this, across or down.
const FEWEST_POINTS: f32 = 320.0;

/// Logical pixels to a point. Never below one, so that a control is always 44 pixels or more.
pub fn zoom(window: Vec2, text_size: f64, inches: Option<f64>) -> f32 {
    let designed_for = if window.x >= window.y { vec2(1600.0, 900.0) } else { vec2(820.0, 1400.0) };
    let mut zoom = (window / designed_for).min_elem().max(1.0) * text_size as f32;
    if let Some(inches) = inches {
        let pixels_a_mm = window.length() / (25.4 * inches as f32);
        zoom = zoom.max(TARGET_MM * pixels_a_mm / size::CONTROL);
    }
    zoom.min(window.min_elem() / FEWEST_POINTS).max(1.0)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Arrangement {
    pub header: Rect,
    /// Each chart that is shown, by its place in the screen's list.
    pub charts: Vec<(usize, Rect)>,
    /// Where the choice of chart goes, when only one fits.
    pub switcher: Option<Rect>,
    /// A card for the verdict, or the guide, when the panel does not hold it.
    pub summary: Option<Rect>,
    pub guide: Option<Rect>,
    pub panel: Rect,
    pub small: bool,
}

/// Cuts a strip off one side of an area, leaving a gap.
struct Cutter {
    area: Rect,
    gap: f32,
}

impl Cutter {
    fn top(&mut self, height: f32) -> Rect {
        let strip = self.area.with_max_y(self.area.min.y + height);
        self.area.min.y += height + self.gap;
        strip
    }

    fn bottom(&mut self, height: f32) -> Rect {
        let strip = self.area.with_min_y(self.area.max.y - height);
        self.area.max.y -= height + self.gap;
        strip
    }

    fn left(&mut self, width: f32) -> Rect {
        let strip = self.area.with_max_x(self.area.min.x + width);
        self.area.min.x += width + self.gap;
        strip
    }

    fn right(&mut self, width: f32) -> Rect {
        let strip = self.area.with_min_x(self.area.max.x - width);
        self.area.max.x -= width + self.gap;
        strip
    }
}

impl Arrangement {
    /// `window` is in points.
    pub fn new(window: Vec2, screen: &Screen) -> Self {
        let window = window.max(Vec2::splat(240.0));
        let (upright, count, has_guide) = (window.y > window.x, screen.charts.len(), screen.guide.is_some());
        let small = if upright { window.x < 620.0 } else { window.x < 900.0 || window.y < 600.0 };
        let gap = if small { 6.0 } else { 14.0 };
        let mut rest = Cutter {
            area: Rect::from_min_size(Pos2::ZERO, window).shrink2(vec2(if small { gap } else { 18.0 }, gap)),
            gap,
        };
        let (mut summary, mut guide) = (None, None);
        let (header, panel) = match (upright, small) {
            // A phone on its side has no height to spare, so the panel runs up beside the header.
            (false, true) => {
                let panel = rest.right((0.39 * window.x).clamp(230.0, 360.0));
                (rest.top(size::CONTROL), panel)
            }
            (false, false) => {
                let header = rest.top(size::CONTROL + 4.0);
                let roomy = window.x >= 1400.0;
                guide = (has_guide && roomy).then(|| rest.left(380.0));
                (header, rest.right(if roomy && !has_guide { 400.0 } else { 350.0 }))
            }
            (true, true) => (rest.top(size::CONTROL), rest.bottom(window.y * if has_guide { 0.5 } else { 0.47 })),
            // On a tall screen everything that is touched sits low: the header, and the data plot too.
            (true, false) => {
                let header = rest.bottom(size::CONTROL + 4.0);
                let mut low = Cutter {
                    area: rest.bottom((0.34 * window.y).min(if screen.view_menu.is_some() { 470.0 } else { 370.0 })),
                    gap,
                };
                let beside = Some(low.left(0.47 * low.area.width()));
                if has_guide {
                    guide = beside
                } else {
                    summary = beside
                }
                (header, low.area)
            }
        };
        let switcher = (small && count > 1).then(|| rest.bottom(size::CONTROL));
        let charts = match switcher {
            Some(_) => vec![(screen.chosen_chart(), rest.area)],
            None => {
                let flip = |card: Rect| card.translate(vec2(0.0, 2.0 * (rest.area.center().y - card.center().y)));
                share_out(rest.area, count, gap)
                    .into_iter()
                    .map(|card| if upright { flip(card) } else { card })
                    .enumerate()
                    .take(count)
                    .collect()
            }
        };
        Self { header, charts, switcher, summary, guide, panel, small }
    }
}
