//! egui draws the text, the controls and the dialogs over the mesh.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, FontFamily, FontId, Painter, Shape, Stroke, StrokeKind};
use bevy_egui::render::EGUI_SHADER_HANDLE;
use bevy_egui::{EguiContext, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

use crate::figure::scene::{self, Fill, Form, Label};
use crate::lab::Pointing;
use crate::text::{font, lettering};
use crate::theme::{Ink, Rgb};
use crate::ui::Drawing;
use crate::ui::layout::{Attention, Layout};
use crate::views::OpenView;
use crate::views::action::Hover;

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    let shader = Shader::from_wgsl(include_str!("../../assets/controls.wgsl"), "controls.wgsl");
    app.world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&EGUI_SHADER_HANDLE, shader)
        .expect("a fixed handle is always valid");
    // Otherwise a new letter reaches the GPU a frame late, and at rest that frame never comes.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(bevy::asset::AssetEventSystems));
    app.add_systems(EguiPrimaryContextPass, paint);
}

fn family(bold: bool) -> FontFamily {
    // The lab has no monospaced text, so that family's name is free for the bold face.
    if bold { FontFamily::Monospace } else { FontFamily::Proportional }
}

pub fn prepare(mut egui: Single<(&mut EguiContext, &mut EguiInput)>, layout: Res<Layout>, mut has_fonts: Local<bool>) {
    let context = egui.0.get_mut();
    if !std::mem::replace(&mut *has_fonts, true) {
        let mut fonts = egui::FontDefinitions::empty();
        for (name, bytes, bold) in [("regular", font::REGULAR, false), ("bold", font::BOLD, true)] {
            fonts.font_data.insert(name.to_owned(), egui::FontData::from_static(bytes).into());
            fonts.families.insert(family(bold), vec![name.to_owned()]);
        }
        context.set_fonts(fonts);
        // egui's dark theme would thicken the letters, which the shader already allows for.
        context.set_theme(egui::Theme::Light);
    }
    context.options_mut(|options| options.zoom_factor = layout.zoom);
    egui.1.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, layout.window));
    // The lab has taken the input. Any left here would keep egui asking for frames.
    egui.1.events.clear();
}

fn colour([red, green, blue]: Rgb, alpha: f32) -> Color32 {
    Color32::from_rgb(red, green, blue).gamma_multiply(alpha.clamp(0.0, 1.0))
}

/// The labels that the device has drawn, by their text, size in pixels and weight. Each lasts while it is in use.
#[derive(Default)]
struct Lettered {
    last_frame: HashMap<(String, u32, bool), Option<egui::TextureHandle>>,
    this_frame: HashMap<(String, u32, bool), Option<egui::TextureHandle>>,
}

impl Lettered {
    fn write(&mut self, painter: &Painter, label: &Label) {
        let scale = painter.pixels_per_point();
        let draw = || {
            let mask = lettering::draw(&label.text, scale * label.size, label.bold, scale * label.rect.width())?;
            let pixels = mask.cover.into_iter().map(Color32::from_white_alpha).collect();
            Some(painter.ctx().load_texture(
                "label",
                egui::ColorImage::new([mask.width, mask.height], pixels),
                default(),
            ))
        };
        let key = (label.text.clone(), (scale * label.size).to_bits(), label.bold);
        let texture =
            self.this_frame.entry(key).or_insert_with_key(|key| self.last_frame.remove(key).unwrap_or_else(draw));
        if let Some(texture) = texture {
            let size = texture.size_vec2() / scale;
            let corner = ((label.rect.left_center() - egui::vec2(0.0, size.y / 2.0)) * scale).round() / scale;
            let whole = egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));
            painter.image(
                texture.id(),
                egui::Rect::from_min_size(corner, size),
                whole,
                colour(label.colour, label.alpha),
            );
        }
    }
}

fn write(painter: &Painter, labels: &[Label], lettered: &mut Lettered) {
    for label in labels.iter().filter(|label| label.rect.intersects(painter.clip_rect())) {
        if lettering::is_needed(&label.text) {
            lettered.write(painter, label);
            continue;
        }
        let font = FontId::new(label.size, family(label.bold));
        // Laid out in white and tinted, so that a fading label stays in egui's cache.
        let galley = painter.layout_no_wrap(label.text.clone(), font, Color32::WHITE);
        let corner = label.rect.left_center() - egui::vec2(0.0, galley.size().y / 2.0);
        painter.galley_with_override_text_color(corner, galley, colour(label.colour, label.alpha));
    }
}

fn paint(
    mut egui: Single<&mut EguiContext>,
    (drawing, layout, attention): (Res<Drawing>, Res<Layout>, Res<Attention>),
    (open, pointing): (Res<OpenView>, Res<Pointing>),
    mut lettered: Local<Lettered>,
) {
    lettered.last_frame = std::mem::take(&mut lettered.this_frame);
    let context = egui.get_mut();
    let painter = context.layer_painter(egui::LayerId::background());
    write(&painter, &drawing.scene.labels, &mut lettered);
    if let Some((progress, (_, slot))) = open.progress.zip(layout.slots.last()) {
        let bar = slot.card.shrink2(scene::vec2(14.0, 0.0)).with_max_y(slot.card.min.y + 3.0);
        painter.rect_filled(
            bar.with_max_x(bar.min.x + progress * bar.width()),
            1.5,
            colour(drawing.scene.theme.rgb(Ink::Model), 1.0),
        );
    }
    for layer in &layout.layers {
        let painter = painter.with_clip_rect(layer.clip);
        painter.extend(layer.scene.fills.iter().filter_map(|Fill { form, colour: rgb, alpha }| match *form {
            Form::Rect { rect, corner } => Some(Shape::rect_filled(rect, corner, colour(*rgb, *alpha))),
            Form::Outline { rect, corner, width } => {
                Some(Shape::rect_stroke(rect, corner, Stroke::new(width, colour(*rgb, *alpha)), StrokeKind::Inside))
            }
            _ => None,
        }));
        write(&painter, &layer.scene.labels, &mut lettered);
    }
    context.set_cursor_icon(match pointing.hover {
        Some(Hover::Point(_)) => egui::CursorIcon::Grab,
        hover if hover.is_some() || attention.hover().is_some() => egui::CursorIcon::PointingHand,
        _ => egui::CursorIcon::Default,
    });
}
