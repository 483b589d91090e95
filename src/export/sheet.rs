//! Charts laid out for a picture: a whole view under its verdict, or some charts alone.

use crate::choice::Choice;
use crate::data::bundled;
use crate::figure::layout::{self, Slot, share_out};
use crate::figure::panels::tiles;
use crate::figure::scene::{Pos2, Rect, Scene, Vec2, pos2, vec2};
use crate::figure::{Chart, ChartName, svg};
use crate::lab::Lab;
use crate::msg;
use crate::settings::Setting;
use crate::text::{Message, font};
use crate::theme::{Ink, size};
use crate::views::Context;
use crate::views::action::Action;
use crate::views::content::Content;

const SLIDE: Vec2 = vec2(1280.0, 720.0);
/// The least that a whole view needs, in points.
const SMALLEST_SLIDE: Vec2 = vec2(1000.0, 600.0);
/// A step of a handout. Three fit on a page, with their text.
const STRIP: Vec2 = vec2(1120.0, 350.0);
const GAP: f32 = 12.0;

pub struct Sheet {
    pub scene: Scene,
    /// In the scene's points.
    pub size: Vec2,
    /// The pixels to a point.
    pub zoom: f32,
    pub title: String,
}

/// The charts that `figure` names, or all that are on screen. One that takes turns with others is brought up.
pub fn charts(lab: &mut Lab) -> Result<Vec<Chart>, Message> {
    let (names, on_screen) = (lab.settings().view.figure.0.clone(), lab.context().content().charts);
    if names.is_empty() {
        return Ok(on_screen);
    }
    let mut find = |name: ChartName| {
        let is_it = |chart: &Chart| chart.name == name;
        on_screen.iter().find(|chart| is_it(chart)).cloned().or_else(|| {
            let wanted = name.brought_up_by()?;
            let before: Setting = wanted.key().of(lab.settings());
            lab.act(Action::Set(wanted));
            let found = lab.context().content().charts.into_iter().find(is_it);
            lab.act(Action::Set(before));
            found
        })
    };
    let found: Result<Vec<Chart>, ChartName> = names.into_iter().map(|name| find(name).ok_or(name)).collect();
    found.map_err(|name| {
        let others: Vec<&str> =
            ChartName::ALL.iter().filter(|&&name| find(name).is_some()).map(|name| name.name()).collect();
        msg!("no-such-chart", name = name.name(), names = others.join(", "))
    })
}

impl Sheet {
    /// As the settings ask. Without a size, a whole view's pixels are `usual_zoom` to a point.
    pub fn new(cx: &Context, content: &Content, charts: &[Chart], usual_zoom: f32) -> Self {
        let asked = cx.settings.view.size.0.map(|sides| Vec2::from(sides.map(f32::from)));
        let (mut scene, title) = (Scene::new(cx.settings.prefs.theme), cx.status(content));
        if cx.settings.view.figure.0.is_empty() {
            let pixels = asked.unwrap_or(usual_zoom * SLIDE);
            let zoom = (pixels.x * pixels.y / (SLIDE.x * SLIDE.y)).sqrt().min((pixels / SMALLEST_SLIDE).min_elem());
            slide(content, charts, pixels / zoom, &mut scene);
            return Self { scene, size: pixels / zoom, zoom, title };
        }
        let pixels = asked.unwrap_or(if charts.len() == 1 { vec2(1200.0, 800.0) } else { vec2(1600.0, 800.0) });
        // Each chart gets about the room that it has on screen, so that its text can be read in a lecture hall.
        let room = 520.0 * 380.0 * (1 + charts.len()) as f32;
        let zoom = (pixels.x * pixels.y / room).sqrt().min((pixels / vec2(420.0, 300.0)).min_elem());
        alone(cx, content, charts, pixels / zoom, &mut scene);
        let titles: Vec<&str> = charts.iter().map(|chart| chart.title.as_str()).collect();
        Self { scene, size: pixels / zoom, zoom, title: titles.join(". ") }
    }

    /// The view's charts in a row, under its verdict's title and its numbers.
    pub fn strip(cx: &Context) -> Self {
        let (content, mut scene) = (cx.content(), Scene { is_plain: true, ..Scene::new(cx.settings.prefs.theme) });
        let ((ink, sign), mut area) = (content.headline.ink_and_sign(), Rect::from_min_size(Pos2::ZERO, STRIP));
        let mut left =
            scene.write(pos2(20.0, 18.0), format!("{sign}{}", content.headline.title), size::TITLE, true, ink);
        for readout in &content.readouts {
            left = scene.write(pos2(left + 28.0, 18.0), readout.label.clone(), size::TEXT, false, Ink::Muted);
            left = scene.write(pos2(left + 6.0, 18.0), readout.value.clone(), size::TITLE, true, readout.ink);
        }
        scene.write(pos2(left + 28.0, 18.0), content.method.clone(), size::TEXT, false, Ink::Muted);
        footnotes(&credit(cx), &mut area, &mut scene);
        let (shown, area) = (&content.charts, area.with_min_y(30.0));
        let (first, rest) = area.split_left_right_at_fraction([1.0, 0.55, 0.42][shown.len().min(3) - 1]);
        let cards = [first].into_iter().chain(tiles(
            rest.with_min_x(rest.min.x - 16.0),
            shown.len() - 1,
            0.1,
            Vec2::splat(-16.0),
        ));
        shown.iter().zip(cards).for_each(|(chart, card)| _ = layout::draw(chart, Slot::new(card), &mut scene));
        Self { scene, size: STRIP, zoom: 1.0, title: cx.status(&content) }
    }

    pub fn svg(&self) -> String {
        svg::write(&self.scene, self.size, self.zoom, &self.title)
    }
}

fn credit(cx: &Context) -> String {
    let name = cx.settings.data.name.as_str();
    let is_bundled = bundled::NAMES.contains(&name) && cx.settings.view.name.shows_data();
    if is_bundled { cx.lang.word(&format!("data-{name}-credit")) } else { String::new() }
}

/// Takes their room from the bottom of `area`.
fn footnotes(text: &str, area: &mut Rect, scene: &mut Scene) {
    let lines = font::wrapped(text, size::SMALL_TEXT, false, area.width() - 24.0);
    let (left, lift) = if scene.is_plain { (20.0, 12.0) } else { (4.0, 3.0) };
    for line in lines.into_iter().rev().filter(|line| !line.is_empty()) {
        scene.write(pos2(area.min.x + left, area.max.y - lift), line, size::SMALL_TEXT, false, Ink::Muted);
        area.max.y -= 17.0;
    }
}

fn alone(cx: &Context, content: &Content, charts: &[Chart], size: Vec2, scene: &mut Scene) {
    scene.is_plain = true;
    let mut area = Rect::from_min_size(Pos2::ZERO, size);
    // That chart shows both penalties.
    let method = if charts.iter().all(|chart| chart.name == ChartName::Constraint) { "" } else { &content.method };
    footnotes([method, &credit(cx)].join(" · ").trim_matches([' ', '·']), &mut area, scene);
    for (chart, card) in charts.iter().zip(tiles(area, charts.len(), 1.3, Vec2::ZERO)) {
        let x_title = if chart.x_title.is_empty() { &chart.x_name } else { &chart.x_title }.clone();
        layout::draw(&Chart { x_title, ..chart.clone() }, Slot::new(card), scene);
    }
}

fn slide(content: &Content, charts: &[Chart], size: Vec2, scene: &mut Scene) {
    let mut area = Rect::from_min_size(Pos2::ZERO, size).shrink(GAP);
    let (left, top, mut right) = (area.min.x + 20.0, area.min.y, area.max.x - 8.0);
    for readout in content.readouts.iter().rev() {
        right -= font::width(&readout.label, size::TEXT, false).max(font::width(&readout.value, 30.0, true)).max(120.0)
            + 24.0;
        scene.write(pos2(right, top + 24.0), readout.label.clone(), size::TEXT, false, Ink::Muted);
        scene.write(pos2(right, top + 58.0), readout.value.clone(), 30.0, true, readout.ink);
    }
    let (ink, sign) = content.headline.ink_and_sign();
    let after = scene.write(pos2(left, top + 23.0), format!("{sign}{}", content.headline.title), 22.0, true, ink);
    if !content.method.is_empty() {
        let method = font::shortened(&content.method, size::TEXT, false, right - after - 44.0);
        scene.write(pos2(after + 20.0, top + 24.0), method, size::TEXT, false, Ink::Muted);
    }
    let lines = font::wrapped(&content.headline.sentence, size::TEXT, false, right - left - 24.0);
    let banner = area.with_max_y(top + 50.0 + 21.0 * lines.len().max(2) as f32);
    scene.card(banner);
    for (row, line) in lines.into_iter().enumerate() {
        scene.write(pos2(left, top + 51.0 + 21.0 * row as f32), line, size::TEXT, false, Ink::Text);
    }
    // A view that leaves the lab takes its caveats and credits along.
    footnotes(&content.notes.join(" "), &mut area, scene);
    let mut cards = share_out(area.with_min_y(banner.max.y + GAP), charts, GAP);
    cards.swap(0, charts.iter().position(|chart| chart.name == content.largest).unwrap_or(0));
    charts.iter().zip(cards).for_each(|(chart, card)| _ = layout::draw(chart, Slot::new(card), scene));
}
