//! Where the header, the charts and the panes go on each shape of screen.

use super::screen::Screen;
use crate::figure::Pick;
use crate::figure::layout::{SMALL_LEGEND, SMALL_MARGINS, share_out};
use crate::figure::scene::{Pos2, Rect, Vec2, vec2};
use crate::theme::size;
use crate::views::action::Dialog;

/// The size of a control on a screen whose own size is known.
const TARGET_MM: f32 = 20.0;
/// No layout works in fewer points than this, across or down.
const FEWEST_POINTS: f32 = 320.0;

#[derive(Clone, Copy)]
pub struct Scale {
    /// Logical pixels to a point. Never below one, so that a control is always 44 pixels or more.
    pub zoom: f32,
    /// What is left of the text size where the window is too small to zoom. Text alone grows by this.
    pub text: f32,
}

impl Scale {
    pub fn new(window: Vec2, text_size: f64, inches: Option<f64>) -> Self {
        let designed_for = if window.x >= window.y { vec2(1600.0, 900.0) } else { vec2(820.0, 1400.0) };
        let wanted = (window / designed_for).min_elem().max(1.0) * text_size as f32;
        let for_fingers = inches.map_or(0.0, |inches| TARGET_MM * window.length() / (25.4 * inches as f32));
        let zoom = wanted.max(for_fingers / size::CONTROL).min(window.min_elem() / FEWEST_POINTS).max(1.0);
        Self { zoom, text: (wanted / zoom).max(1.0) }
    }
}

/// Stands in for the panel where there is no room for one: the verdict, and one control at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Dock {
    /// The heights of its parts, from the top. One that there is no room for has none.
    pub verdict: f32,
    pub sentence: f32,
    pub picture: f32,
    pub tabs: f32,
    pub has_control: bool,
    /// How much larger its text is than on a phone.
    pub text: f32,
}

impl Dock {
    pub const PADDING: Vec2 = vec2(10.0, 4.0);
    const TABS: f32 = 28.0;
    pub const SENTENCE_TEXT: f32 = 13.0;
    const LEAST_PICTURE: f32 = 52.0;
    const MOST_PICTURE: f32 = 110.0;

    /// The verdict and the control come first, whatever the `room`.
    fn new(room: Vec2, screen: &Screen, text: f32) -> Self {
        let verdict = 42.0 * text.min(1.4);
        let mut dock = Self { verdict, tabs: Self::TABS, has_control: !screen.is_asking, text, ..Self::default() };
        // A guide needs the room, and says which control matters.
        if screen.guide.is_some() {
            return Self { tabs: if screen.lead.len() > 1 { Self::TABS } else { 0.0 }, ..dock };
        }
        let sentence = Self::sentence(room.x, screen, text);
        let fits = |dock: Self, height: f32| if dock.height() + height <= room.y { height } else { 0.0 };
        // Beside small plots, a chart that is no slider would lose its axes and be read against the one under it.
        let has_picture =
            matches!(&screen.charts[..], [first, second, ..] if first.panels == 0 || second.pick != Pick::Nothing);
        // Beside the data, the error chart says more than the sentence. Any other chart needs its sentence.
        if has_picture && screen.chosen_chart == 0 && text == 1.0 {
            dock.picture = fits(dock, Self::LEAST_PICTURE);
        }
        dock.sentence = fits(dock, sentence);
        if screen.charts.len() > 1 && (has_picture || screen.chosen_chart > 0) && dock.picture == 0.0 {
            dock.picture = fits(dock, 1.3 * Self::LEAST_PICTURE);
        }
        if dock.picture > 0.0 {
            let spare = (room.y - dock.height() - SMALL_LEGEND).max(0.0);
            dock.picture = (dock.picture + spare / 2.0).min(Self::MOST_PICTURE);
        }
        dock
    }

    /// Beside a guide on a larger screen, where the charts have cards of their own.
    fn ample(width: f32, screen: &Screen) -> Self {
        let text = 1.2;
        Self {
            verdict: 54.0,
            sentence: Self::sentence(width, screen, text),
            picture: 0.0,
            tabs: Self::TABS,
            has_control: true,
            text,
        }
    }

    fn sentence(width: f32, screen: &Screen, text: f32) -> f32 {
        let letters = (Self::SENTENCE_TEXT * text).round();
        screen.sentence_lines((width - 2.0 * Self::PADDING.x) / letters) * (1.25 * letters).round()
    }

    fn height(self) -> f32 {
        let control = if self.has_control { self.tabs + size::CONTROL } else { 0.0 };
        2.0 * Self::PADDING.y + self.verdict + self.sentence + self.picture + control
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Arrangement {
    /// On a small screen with a guide, its buttons go here.
    pub header: Rect,
    /// Each chart that has a card, by its place in the screen's list.
    pub charts: Vec<(usize, Rect)>,
    /// A card for the verdict, when the panel does not hold it.
    pub summary: Option<Rect>,
    pub guide: Option<Rect>,
    pub panel: Rect,
    /// What takes the panel's place, and where the rest of the panel then opens.
    pub dock: Option<(Dock, Rect)>,
    pub small: bool,
    /// Whether a small chart has a line to spare for its legend.
    pub has_legend: bool,
}

/// Cuts a strip off one side of an area, leaving a gap.
#[derive(Clone, Copy)]
struct Cutter {
    area: Rect,
    gap: f32,
}

impl Cutter {
    fn share_among(self, screen: &Screen) -> Vec<Rect> {
        let mut cards = share_out(self.area, &screen.charts, self.gap);
        cards.swap(0, screen.largest_chart);
        cards
    }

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

    fn left(&mut self, width: f32) -> Self {
        let area = self.area.with_max_x(self.area.min.x + width);
        self.area.min.x += width + self.gap;
        Self { area, ..*self }
    }

    fn right(&mut self, width: f32) -> Self {
        let area = self.area.with_min_x(self.area.max.x - width);
        self.area.max.x -= width + self.gap;
        Self { area, ..*self }
    }
}

impl Arrangement {
    /// `window` is in points, and `text` is [`Scale::text`].
    pub fn new(window: Vec2, screen: &Screen, text: f32) -> Self {
        let whole = Rect::from_min_size(Pos2::ZERO, window.max(Vec2::splat(240.0)));
        let Vec2 { x: width, y: height } = whole.size();
        match height > width {
            true if width < 620.0 => Self::upright_phone(whole, screen, text),
            false if width < 900.0 || height < 600.0 => Self::sideways_phone(whole, screen, text),
            true => Self::tall(whole, screen),
            false => Self::wide(whole, screen),
        }
    }

    fn with_charts(header: Rect, panel: Rect, charts: impl IntoIterator<Item = (usize, Rect)>) -> Self {
        let charts = charts.into_iter().collect();
        Self { header, charts, summary: None, guide: None, panel, dock: None, small: false, has_legend: true }
    }

    fn upright_phone(whole: Rect, screen: &Screen, text: f32) -> Self {
        let (mut rest, has_guide) = (Cutter { area: whole.shrink(6.0), gap: 6.0 }, screen.guide.is_some());
        let sheet = rest.area.with_min_y(0.42 * whole.height());
        let header = if has_guide { rest.bottom(size::CONTROL) } else { rest.top(size::CONTROL) };
        let share = if has_guide { 0.3 } else { 0.4 } / text.sqrt();
        let least_card = share * whole.height() + SMALL_MARGINS + 1.0;
        let room = rest.area.size() - vec2(0.0, least_card + rest.gap);
        let dock = Dock::new(room, screen, text);
        let guide = has_guide.then(|| rest.bottom((room.y - dock.height() - rest.gap).clamp(60.0, 280.0 * text)));
        let panel = rest.bottom(if screen.has_menu { dock.height() } else { room.y.min(0.45 * whole.height()) });
        let has_legend = rest.area.height() >= least_card + SMALL_LEGEND;
        if screen.topic.dialog == Some(Dialog::Menu) {
            rest.area = rest.area.with_min_y(rest.gap).with_max_y(sheet.min.y - rest.gap);
        }
        let (dock, chart) = (screen.has_menu.then_some((dock, sheet)), [(screen.chosen_chart, rest.area)]);
        Self { guide, dock, small: true, has_legend, ..Self::with_charts(header, panel, chart) }
    }

    /// There is no height to spare, so the plot has all of it and the header shares a column with the dock.
    fn sideways_phone(whole: Rect, screen: &Screen, text: f32) -> Self {
        let (mut rest, has_guide) = (Cutter { area: whole.shrink(6.0), gap: 6.0 }, screen.guide.is_some());
        let mut column = rest.right((if has_guide { 0.5 } else { 0.43 } * whole.width()).clamp(230.0, 420.0));
        let sheet = column.area;
        let header = if has_guide { column.bottom(size::CONTROL) } else { column.top(size::CONTROL) };
        let mut dock = Dock::new(column.area.size(), screen, text);
        let panel = if has_guide { column.bottom(dock.height()) } else { column.area };
        if dock.picture > 0.0 {
            dock.picture += panel.height() - dock.height();
        }
        Self {
            guide: has_guide.then_some(column.area),
            dock: screen.has_menu.then_some((dock, sheet)),
            small: true,
            has_legend: rest.area.height() >= 0.7 * whole.height() + SMALL_MARGINS + SMALL_LEGEND + 1.0,
            ..Self::with_charts(header, panel, [(screen.chosen_chart, rest.area)])
        }
    }

    fn wide(whole: Rect, screen: &Screen) -> Self {
        let mut rest = Cutter { area: whole.shrink2(vec2(18.0, 14.0)), gap: 14.0 };
        let (header, has_guide) = (rest.top(size::CONTROL + 4.0), screen.guide.is_some());
        let is_roomy = whole.width() >= 1400.0;
        let own_column = (has_guide && is_roomy).then(|| rest.left(380.0).area);
        let mut column = rest.right(if whole.width() < 1200.0 || has_guide && is_roomy { 350.0 } else { 400.0 });
        let dock = (has_guide && !is_roomy).then(|| (Dock::ample(column.area.width(), screen), column.area));
        let panel = dock.map_or(column.area, |(dock, _)| column.bottom(dock.height()));
        let cards = rest.share_among(screen).into_iter().enumerate();
        Self { guide: own_column.or(dock.map(|_| column.area)), dock, ..Self::with_charts(header, panel, cards) }
    }

    /// Everything that is touched sits low: the header, and the data plot too.
    fn tall(whole: Rect, screen: &Screen) -> Self {
        let mut rest = Cutter { area: whole.shrink2(vec2(18.0, 14.0)), gap: 14.0 };
        let header = rest.bottom(size::CONTROL + 4.0);
        let height = (0.34 * whole.height()).min(if screen.has_menu { 470.0 } else { 370.0 });
        let mut low = Cutter { area: rest.bottom(height), ..rest };
        let beside = Some(low.left(0.47 * low.area.width()).area);
        let flip = |card: Rect| card.translate(vec2(0.0, 2.0 * (rest.area.center().y - card.center().y)));
        let cards = rest.share_among(screen).into_iter().map(flip).enumerate();
        let plain = Self::with_charts(header, low.area, cards);
        match screen.guide {
            Some(_) => Self { guide: beside, dock: Some((Dock::ample(low.area.width(), screen), low.area)), ..plain },
            None => Self { summary: beside, ..plain },
        }
    }
}
