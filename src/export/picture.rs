//! PNG and animated GIF, drawn from the SVG.

use std::collections::HashMap;
use std::error::Error;
use std::sync::LazyLock;

use resvg::tiny_skia::{ColorU8, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};

use super::Made;
use super::sheet::{self, Sheet};
use crate::figure::scene::Label;
use crate::figure::tween::Tween;
use crate::lab::Lab;
use crate::modes::game::{GameAction, Playing};
use crate::text::{font, lettering};
use crate::theme::Ink;
use crate::theme::{Rgb, Theme, WRITING_INKS, mix};

use crate::views::action::Action;

const MOST_STEPS: usize = 48;
/// In hundredths of a second.
const FRAME_DELAY: u16 = 5;
const UNCHANGED: u8 = 255;

const GIF_ZOOM: f32 = 0.75;

pub(super) fn tree(svg: &str) -> Result<Tree, resvg::usvg::Error> {
    static FONTS: LazyLock<FontdbResolver> = LazyLock::new(|| FontdbResolver::new(font::database));
    Tree::from_str(svg, &Options::default(), &Resolvers { font: &*FONTS, ..Resolvers::default() })
}

fn draw(svg: &str, scale: f32) -> Result<Pixmap, Box<dyn Error>> {
    let tree = tree(svg)?;
    let mut pixels =
        Pixmap::new((tree.size().width() * scale) as u32, (tree.size().height() * scale) as u32).ok_or("no pixels")?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels)
}

/// Keeps the labels that the device has drawn, since a GIF has the same ones in every frame.
#[derive(Default)]
struct Painter(HashMap<String, Option<Pixmap>>);

impl Painter {
    fn paint(&mut self, mut sheet: Sheet) -> Result<Pixmap, Box<dyn Error>> {
        let foreign: Vec<Label> =
            sheet.scene.labels.extract_if(.., |label| lettering::is_needed(&label.text)).collect();
        let (mut pixels, scale) = (draw(&sheet.svg(), 1.0)?, sheet.zoom);
        for label in foreign {
            if let Some(letters) = self.0.entry(label.text.clone()).or_insert_with(|| lettered(&label, scale)) {
                let (left, top) =
                    (scale * label.rect.min.x, scale * label.rect.center().y - letters.height() as f32 / 2.0);
                let paint = PixmapPaint { opacity: label.alpha, ..PixmapPaint::default() };
                pixels.draw_pixmap(
                    left as i32,
                    top.round() as i32,
                    letters.as_ref(),
                    &paint,
                    Transform::identity(),
                    None,
                );
            }
        }
        Ok(pixels)
    }
}

fn lettered(label: &Label, scale: f32) -> Option<Pixmap> {
    let mask = lettering::draw(&label.text, scale * label.size, label.bold, scale * label.rect.width())?;
    let (mut letters, [red, green, blue]) = (Pixmap::new(mask.width as u32, mask.height as u32)?, label.colour);
    for (pixel, cover) in letters.pixels_mut().iter_mut().zip(mask.cover) {
        *pixel = ColorU8::from_rgba(red, green, blue, cover).premultiply();
    }
    Some(letters)
}

/// The lab's icon as RGBA pixels.
pub fn icon(side: u32) -> Option<Vec<u8>> {
    draw(include_str!("../../assets/icon.svg"), side as f32 / 64.0).ok().map(Pixmap::take)
}

pub fn png(sheet: Sheet) -> Made {
    Ok(Painter::default().paint(sheet)?.encode_png()?)
}

/// The picture is the theme's inks faded into the card, so one palette serves every frame.
fn palette(theme: Theme) -> Vec<Rgb> {
    // The faintest shades cover the most area, so they lie closest.
    let shade = |step: u8| (f32::from(step) / 13.0).powf(1.4);
    let faded = WRITING_INKS
        .into_iter()
        .flat_map(|ink| (1..=13).map(move |step| mix(theme.rgb(Ink::Card), theme.rgb(ink), shade(step))));
    let flat = [Ink::Page, Ink::Card, Ink::Faint, Ink::Outline].into_iter().chain((0..=255).step_by(4).map(Ink::Heat));
    let mut palette: Vec<Rgb> = flat.map(|ink| theme.rgb(ink)).chain(faded).collect();
    palette.resize(usize::from(UNCHANGED), theme.rgb(Ink::Card));
    palette
}

pub fn gif(lab: &mut Lab) -> Made {
    // The game's animation is its reveal, which needs a guess.
    if lab.get::<Playing>().0.as_ref().is_some_and(|game| !game.is_revealed()) {
        [GameAction::Shape(0, 0), GameAction::Advance].into_iter().for_each(|action| lab.act(Action::of_mode(action)));
    }
    let (timeline, palette) = (lab.context().timeline(), palette(lab.settings().prefs.theme));
    let charts_of = |lab: &mut Lab| sheet::charts(lab).map_err(|cause| lab.context().lang.say(&cause));
    let first = charts_of(lab)?;
    let Sheet { size, zoom, .. } = Sheet::new(&lab.context(), &lab.context().content(), &first, GIF_ZOOM);
    let ([width, height], count) =
        ([size.x, size.y].map(|side| (zoom * side).round() as u16), timeline.values.len().min(MOST_STEPS));
    let step_delay = ((100.0 * timeline.seconds / count as f64) as u16).max(FRAME_DELAY);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, palette.as_flattened())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let (mut tween, mut nearest, mut before) = (Tween::default(), HashMap::new(), Vec::<[u8; 4]>::new());
    let mut painter = Painter::default();
    for step in 0..count {
        let value = timeline.values[step * (timeline.values.len() - 1) / (count - 1).max(1)];
        lab.act(Action::SetAll(timeline.setting.at(value as f64).into_iter().collect()));
        let charts = charts_of(lab)?;
        let (cx, frames) = (lab.context(), if step > 0 && step_delay >= 40 { 5 } else { 1 });
        let content = cx.content();
        tween.retarget(&charts, f32::from(frames));
        for frame in 1..=frames {
            tween.advance(1.0);
            let picture = painter.paint(Sheet::new(&cx, &content, &tween.shown, GIF_ZOOM))?;
            let pixels = picture.data().as_chunks::<4>().0;
            let index = |(place, pixel): (usize, &[u8; 4])| match before.get(place) {
                Some(same) if same == pixel => UNCHANGED,
                _ => *nearest.entry(*pixel).or_insert_with(|| closest(&palette, pixel)),
            };
            let buffer = pixels.iter().enumerate().map(index).collect();
            let rest = step_delay - FRAME_DELAY * (frames - 1) + if step + 1 == count { 150 } else { 0 };
            let delay = if frame < frames { FRAME_DELAY } else { rest };
            encoder.write_frame(&gif::Frame {
                width,
                height,
                buffer,
                delay,
                transparent: Some(UNCHANGED),
                ..gif::Frame::default()
            })?;
            before = pixels.to_vec();
        }
    }
    Ok(encoder.into_inner()?)
}

fn closest(palette: &[Rgb], pixel: &[u8; 4]) -> u8 {
    let distance = |colour: &Rgb| colour.iter().zip(pixel).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum::<u32>();
    (0..UNCHANGED).min_by_key(|&index| distance(&palette[usize::from(index)])).unwrap_or(0)
}
