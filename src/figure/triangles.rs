//! A scene as one list of coloured triangles, with feathered edges.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use epaint::{Color32, Mesh, Rgba, Shape, Stroke, TessellationOptions, Tessellator};

use super::scene::{DASH, Fill, Form, Scene, Vec2, pos2};
use crate::theme::size::CORNER;
use crate::theme::{Ink, Rgb, mix};

/// Positions are in points with y up, as a 2D camera wants them. Colours are linear.
pub struct Triangles {
    pub positions: Vec<[f32; 3]>,
    pub colours: Vec<[f32; 4]>,
    pub indices: Vec<u32>,
}

impl Triangles {
    /// The window is cleared to the cards' colour and the page drawn around them, which fills far fewer pixels.
    pub fn new(scene: &Scene, window: Vec2, pixels_per_point: f32) -> Self {
        const USUAL: usize = 1 << 15;
        let mut triangles = Self {
            positions: Vec::with_capacity(USUAL),
            colours: Vec::with_capacity(USUAL),
            indices: Vec::with_capacity(4 * USUAL),
        };
        let options = TessellationOptions {
            prerasterized_discs: false,
            coarse_tessellation_culling: false,
            round_line_segments_to_pixels: false,
            round_rects_to_pixels: false,
            ..Default::default()
        };
        let mut tessellator = Tessellator::new(pixels_per_point, options, [1, 1], Vec::new());
        let (card, mut outline) = (scene.theme.rgb(Ink::Card), Mesh::default());
        for Fill { form, colour, alpha } in page_around(scene, window).iter().chain(&scene.fills) {
            let Form::Discs { centres, radius, core } = form else {
                trace(form, &mut tessellator, &mut outline);
                triangles.stamp(&outline, Vec2::ZERO, linear(*colour, *alpha, card));
                continue;
            };
            let layers = [(*colour, *radius), *core].map(|(colour, radius)| {
                trace(&disc(radius, pixels_per_point), &mut tessellator, &mut outline);
                (outline.clone(), linear(colour, *alpha, card))
            });
            for centre in centres {
                layers.iter().for_each(|(outline, paint)| triangles.stamp(outline, centre.to_vec2(), *paint));
            }
        }
        triangles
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

fn page_around(scene: &Scene, window: Vec2) -> Vec<Fill> {
    // A rim this wide covers what a card's rounded corners leave of its rectangle.
    const RIM: f32 = 6.0;
    let mut forms: Vec<Form> = scene
        .cards
        .iter()
        .map(|card| Form::Outline { rect: card.expand(RIM), corner: CORNER + RIM, width: RIM })
        .collect();
    let holes = &scene.cards;
    let mut levels: Vec<f32> = holes.iter().flat_map(|hole| [hole.min.y, hole.max.y]).chain([0.0, window.y]).collect();
    levels.sort_by(f32::total_cmp);
    for band in levels.windows(2) {
        let crossed = holes.iter().filter(|hole| hole.min.y < band[1] && hole.max.y > band[0]);
        let mut sides: Vec<f32> = crossed.flat_map(|hole| [hole.min.x, hole.max.x]).chain([0.0, window.x]).collect();
        sides.sort_by(f32::total_cmp);
        forms.extend(
            sides.chunks(2).map(|gap| Form::Strip(gap.iter().map(|&x| [pos2(x, band[0]), pos2(x, band[1])]).collect())),
        );
    }
    forms.into_iter().map(|form| Fill { form, colour: scene.theme.rgb(Ink::Page), alpha: 1.0 }).collect()
}

/// A disc at the origin, with the fewest corners that keep its edge within a sixth of a pixel.
fn disc(radius: f32, pixels_per_point: f32) -> Form {
    let corners = (5.4 * (radius * pixels_per_point).sqrt()).ceil().max(8.0);
    Form::Polygon(
        (0..corners as usize).map(|corner| (radius * Vec2::angled(TAU * corner as f32 / corners)).to_pos2()).collect(),
    )
}

fn trace(form: &Form, tessellator: &mut Tessellator, outline: &mut Mesh) {
    const WHITE: Color32 = Color32::WHITE;
    outline.clear();
    let mut add = |shape: Shape| tessellator.tessellate_shape(shape, outline);
    match form {
        Form::Path { points, width, dashed: false } => add(Shape::line(points.clone(), Stroke::new(*width, WHITE))),
        Form::Path { points, width, .. } => {
            Shape::dashed_line(points, Stroke::new(*width, WHITE), DASH[0], DASH[1]).into_iter().for_each(add)
        }
        Form::Segments { ends, width } => {
            ends.iter().for_each(|&pair| add(Shape::line_segment(pair, Stroke::new(*width, WHITE))))
        }
        Form::Discs { .. } => unreachable!("discs are stamped"),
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
