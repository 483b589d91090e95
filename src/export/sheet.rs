//! A view's figures on one slide, under its verdict.

use crate::figure::layout::{self, Slot, share_out};
use crate::figure::scene::{Pos2, Rect, Scene, Vec2, pos2, vec2};
use crate::figure::{Chart, svg};
use crate::text::font;
use crate::theme::{Ink, size};
use crate::views::Context;
use crate::views::content::Content;

pub const SIZE: Vec2 = vec2(1280.0, 720.0);
const GAP: f32 = 12.0;

pub fn svg(cx: &Context) -> String {
    let content = cx.content();
    svg::write(&scene(cx, &content, &content.charts), SIZE, &cx.status(&content))
}

pub fn scene(cx: &Context, content: &Content, charts: &[Chart]) -> Scene {
    let mut scene = Scene::new(cx.settings.prefs.theme);
    let mut area = Rect::from_min_size(Pos2::ZERO, SIZE).shrink(GAP);
    let banner = area.with_max_y(area.min.y + 92.0);
    scene.card(banner);
    let mut right = banner.max.x - 8.0;
    for readout in content.readouts.iter().rev() {
        right -= font::width(&readout.label, size::TEXT, false).max(font::width(&readout.value, 30.0, true)).max(120.0)
            + 24.0;
        scene.write(pos2(right, banner.min.y + 24.0), readout.label.clone(), size::TEXT, false, Ink::Muted);
        scene.write(pos2(right, banner.min.y + 58.0), readout.value.clone(), 30.0, true, readout.ink);
    }
    let ((ink, sign), left) = (content.headline.ink_and_sign(), banner.min.x + 20.0);
    let after =
        scene.write(pos2(left, banner.min.y + 23.0), format!("{sign}{}", content.headline.title), 22.0, true, ink);
    if !content.method.is_empty() {
        let method = font::shortened(&content.method, size::TEXT, false, right - after - 44.0);
        scene.write(pos2(after + 20.0, banner.min.y + 24.0), method, size::TEXT, false, Ink::Muted);
    }
    for (row, line) in
        font::wrapped(&content.headline.sentence, size::TEXT, false, right - left - 24.0).into_iter().enumerate()
    {
        scene.write(pos2(left, banner.min.y + 51.0 + 21.0 * row as f32), line, size::TEXT, false, Ink::Text);
    }
    // A figure that leaves the lab takes its caveats and credits along.
    for line in font::wrapped(&content.notes.join(" "), size::SMALL_TEXT, false, area.width())
        .into_iter()
        .rev()
        .filter(|line| !line.is_empty())
    {
        scene.write(pos2(area.min.x + 4.0, area.max.y - 3.0), line, size::SMALL_TEXT, false, Ink::Muted);
        area.max.y -= 17.0;
    }
    for (chart, card) in charts.iter().zip(share_out(area.with_min_y(banner.max.y + GAP), charts.len(), GAP)) {
        layout::draw(chart, Slot::new(card), &mut scene);
    }
    scene
}
