//! A scene as one list of coloured triangles, with feathered edges.

use std::sync::LazyLock;

use epaint::{Color32, Mesh, Rgba, Shape, Stroke, TessellationOptions, Tessellator};

use super::scene::{DASH, Fill, Form, Pos2, Scene, Vec2};
use crate::theme::{Ink, Rgb, mix};

/// Positions are in points with y up, as a 2D camera wants them. Colours are linear.
#[derive(Default)]
pub struct Triangles {
    pub positions: Vec<[f32; 3]>,
    pub colours: Vec<[f32; 4]>,
    pub indices: Vec<u32>,
}

impl Triangles {
    pub fn new(scene: &Scene, pixels_per_point: f32) -> Self {
        let mut triangles = Self::default();
        triangles.add(scene, pixels_per_point);
        triangles
    }

    fn add(&mut self, scene: &Scene, pixels_per_point: f32) {
        let options = TessellationOptions {
            prerasterized_discs: false,
            coarse_tessellation_culling: false,
            round_line_segments_to_pixels: false,
            round_rects_to_pixels: false,
            ..Default::default()
        };
        let mut tessellator = Tessellator::new(pixels_per_point, options, [1, 1], Vec::new());
        let (card, mut outline, mut core_outline) = (scene.theme.rgb(Ink::Card), Mesh::default(), Mesh::default());
        for Fill { form, colour, alpha } in &scene.fills {
            let paint = linear(*colour, *alpha, card);
            trace(form, &mut tessellator, &mut outline);
            let Form::Discs { centres, core: (core_colour, core_radius), .. } = form else {
                self.stamp(&outline, Vec2::ZERO, paint);
                continue;
            };
            core_outline.clear();
            tessellator
                .tessellate_shape(Shape::circle_filled(Pos2::ZERO, *core_radius, Color32::WHITE), &mut core_outline);
            let core_paint = linear(*core_colour, *alpha, card);
            for centre in centres {
                self.stamp(&outline, centre.to_vec2(), paint);
                self.stamp(&core_outline, centre.to_vec2(), core_paint);
            }
        }
    }

    /// `outline` is white, and its alpha says how much of a pixel it covers.
    fn stamp(&mut self, outline: &Mesh, shift: Vec2, [red, green, blue, alpha]: [f32; 4]) {
        let first = self.positions.len() as u32;
        self.indices.extend(outline.indices.iter().map(|index| first + index));
        self.positions
            .extend(outline.vertices.iter().map(|vertex| [vertex.pos.x + shift.x, -vertex.pos.y - shift.y, 0.0]));
        self.colours.extend(
            outline.vertices.iter().map(|vertex| [red, green, blue, alpha / 255.0 * f32::from(vertex.color.a())]),
        );
    }
}

/// Discs are traced once, at the origin.
fn trace(form: &Form, tessellator: &mut Tessellator, outline: &mut Mesh) {
    const WHITE: Color32 = Color32::WHITE;
    outline.clear();
    let mut add = |shape: Shape| tessellator.tessellate_shape(shape, outline);
    match form {
        Form::Path { points, width, dashed: false } => add(Shape::line(points.clone(), Stroke::new(*width, WHITE))),
        Form::Path { points, width, .. } => {
            Shape::dashed_line(&coarse(points), Stroke::new(*width, WHITE), DASH[0], DASH[1]).into_iter().for_each(add)
        }
        Form::Segments { ends, width } => {
            ends.iter().for_each(|&pair| add(Shape::line_segment(pair, Stroke::new(*width, WHITE))))
        }
        Form::Discs { radius, .. } => add(Shape::circle_filled(Pos2::ZERO, *radius, WHITE)),
        Form::Outline { rect, corner, width } => {
            add(Shape::rect_stroke(*rect, *corner, Stroke::new(*width, WHITE), epaint::StrokeKind::Inside))
        }
        Form::Rect { rect, corner } => add(Shape::rect_filled(*rect, *corner, WHITE)),
        Form::Polygon(points) => add(Shape::convex_polygon(points.clone(), WHITE, Stroke::NONE)),
        Form::Strip(pairs) => {
            pairs.as_flattened().iter().for_each(|&corner| outline.colored_vertex(corner, WHITE));
            (2..2 * pairs.len() as u32).for_each(|last| outline.add_triangle(last - 2, last - 1, last));
        }
    }
}

/// Each bend in a dash costs a shape of its own, so bends closer than a dash is long are dropped.
fn coarse(points: &[Pos2]) -> Vec<Pos2> {
    let mut kept = points.to_vec();
    kept.dedup_by(|later, earlier| later.distance(*earlier) < DASH[0]);
    kept.extend(points.last().filter(|&last| Some(last) != kept.last()));
    kept
}

/// The GPU blends light, and SVG blends sRGB codes. This colour looks on a card as it does in SVG.
fn linear(colour: Rgb, alpha: f32, card: Rgb) -> [f32; 4] {
    static LIGHT: LazyLock<[f32; 256]> =
        LazyLock::new(|| std::array::from_fn(|code| Rgba::from(Color32::from_gray(code as u8)).r()));
    let [solid, wanted, card] =
        [colour, mix(card, colour, alpha), card].map(|rgb| rgb.map(|code| LIGHT[usize::from(code)]));
    let share = |i: usize| if solid[i] == card[i] { 0.0 } else { (wanted[i] - card[i]) / (solid[i] - card[i]) };
    let cover = (0..3).map(share).fold(alpha, f32::max).max(1e-3);
    let [red, green, blue] = [0, 1, 2].map(|i| card[i] + (wanted[i] - card[i]) / cover);
    [red, green, blue, cover]
}
