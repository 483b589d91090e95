//! A scene as SVG.

use super::scene::{DASH, Fill, Form, Label, Pos2, Rect, Scene, Vec2};
use crate::text::{escape, lettering};
use crate::theme::size::CORNER;
use crate::theme::{Ink, Rgb};

/// `size` is in the scene's points, each of which is `zoom` pixels.
pub fn write(scene: &Scene, size: Vec2, zoom: f32, title: &str) -> String {
    let (Vec2 { x: width, y: height }, Vec2 { x: across, y: down }) = (size, (zoom * size).round());
    let page = hex(scene.theme.rgb(if scene.is_plain { Ink::Card } else { Ink::Page }));
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="0 0 {width} {height}" role="img" font-family="Inter, Helvetica, Arial, sans-serif" stroke-linejoin="round"><title>{}</title><rect width="{width}" height="{height}" fill="{page}"/>"#,
        escape(title)
    );
    let card = format!(r#"fill="{}""#, hex(scene.theme.rgb(Ink::Card)));
    svg.extend(scene.cards.iter().map(|&rect| rectangle(rect, CORNER, &card)));
    svg.extend(scene.fills.iter().map(shape));
    svg.extend(scene.labels.iter().map(text));
    svg + "</svg>\n"
}

pub fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn opacity(alpha: f32) -> String {
    if alpha < 1.0 { format!(r#" opacity="{alpha:.2}""#) } else { String::new() }
}

fn path<'a>(points: impl IntoIterator<Item = &'a Pos2>) -> String {
    let pairs: Vec<String> = points.into_iter().map(|point| format!("{:.1} {:.1}", point.x, point.y)).collect();
    if pairs.is_empty() { String::new() } else { format!("M{}", pairs.join(" ")) }
}

fn circle(Pos2 { x, y }: Pos2, radius: f32, style: &str) -> String {
    format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" {style}/>"#)
}

fn rectangle(rect: Rect, corner: f32, style: &str) -> String {
    let (Pos2 { x, y }, Vec2 { x: width, y: height }) = (rect.min, rect.size());
    format!(r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{corner:.1}" {style}/>"#)
}

fn shape(Fill { form, colour, alpha }: &Fill) -> String {
    let filled = |colour: Rgb| format!(r#"fill="{}"{}"#, hex(colour), opacity(*alpha));
    let stroked =
        |width: f32| format!(r#"fill="none" stroke="{}" stroke-width="{width:.1}"{}"#, hex(*colour), opacity(*alpha));
    let (outline, style) = match form {
        Form::Path { points, width, dashed: false } => (path(points), stroked(*width)),
        Form::Path { points, width, .. } => {
            (path(points), format!(r#"{} stroke-dasharray="{} {}""#, stroked(*width), DASH[0], DASH[1]))
        }
        Form::Segments { ends, width } => (ends.iter().map(path).collect(), stroked(*width)),
        Form::Strip(pairs) => {
            (path(pairs.iter().map(|pair| &pair[0]).chain(pairs.iter().rev().map(|pair| &pair[1]))), filled(*colour))
        }
        Form::Polygon(points) => (path(points), filled(*colour)),
        Form::Outline { rect, corner, width } => return rectangle(rect.shrink(width / 2.0), *corner, &stroked(*width)),
        Form::Discs { centres, radius, core } => {
            return centres
                .iter()
                .map(|&at| circle(at, *radius, &filled(*colour)) + &circle(at, core.1, &filled(core.0)))
                .collect();
        }
        Form::Rect { rect, corner } => return rectangle(*rect, *corner, &filled(*colour)),
    };
    if outline.is_empty() { outline } else { format!(r#"<path d="{outline}" {style}/>"#) }
}

fn text(label @ Label { rect, text, size, bold, colour, alpha }: &Label) -> String {
    let weight = if *bold { r#" font-weight="600""# } else { "" };
    let Pos2 { x, y: baseline } = label.baseline();
    // Held to the width that it has in Inter, it keeps clear of its neighbours in any font.
    let fitted = format!(r#" textLength="{:.1}" lengthAdjust="spacingAndGlyphs""#, rect.width());
    let fitted = if lettering::is_needed(text) { "" } else { &fitted };
    format!(
        r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size}"{weight}{fitted} fill="{}"{}>{}</text>"#,
        hex(*colour),
        opacity(*alpha),
        escape(text)
    )
}
