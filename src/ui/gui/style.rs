//! The lab's fonts and theme, in egui's terms.

use egui::style::{ScrollAnimation, ScrollStyle};
use egui::{Color32, FontFamily, FontId, Shadow, Stroke, TextStyle};

use crate::text::font;
use crate::theme::{Ink, Rgb, Theme, size};

pub fn colour([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn font(size: f32, bold: bool) -> FontId {
    // The lab has no monospaced text, so that family's name is free for the bold face.
    FontId::new(size, if bold { FontFamily::Monospace } else { FontFamily::Proportional })
}

pub fn context() -> egui::Context {
    let (context, mut fonts) = (egui::Context::default(), egui::FontDefinitions::empty());
    for (name, bytes, bold) in [("regular", font::REGULAR, false), ("bold", font::BOLD, true)] {
        fonts.font_data.insert(name.to_owned(), egui::FontData::from_static(bytes).into());
        fonts.families.insert(self::font(0.0, bold).family, vec![name.to_owned()]);
    }
    context.set_fonts(fonts);
    // egui's dark theme would thicken the letters, which the shader already allows for.
    context.set_theme(egui::Theme::Light);
    context.options_mut(|options| {
        (options.zoom_with_keyboard, options.warn_on_id_clash) = (false, false);
        options.max_passes = 3.try_into().expect("three is not zero");
        // A typed number is taken as soon as the hand goes elsewhere.
        options.input_options.surrender_focus_on = egui::SurrenderFocusOn::Presses;
        // A slow finger still presses.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    context
}

pub fn apply(context: &egui::Context, theme: Theme) {
    let ink = |ink| colour(theme.rgb(ink));
    context.all_styles_mut(|style| {
        style.text_styles.insert(TextStyle::Body, font(size::TEXT, false));
        // Whatever waits or blinks would keep frames coming.
        (style.animation_time, style.scroll_animation) = (0.0, ScrollAnimation::none());
        (style.interaction.tooltip_delay, style.interaction.show_tooltips_only_when_still) = (0.0, false);
        style.spacing.scroll = ScrollStyle {
            bar_width: 6.0,
            floating_width: 4.0,
            bar_outer_margin: 3.0,
            dormant_handle_opacity: 0.6,
            active_background_opacity: 0.0,
            interact_background_opacity: 0.0,
            ..ScrollStyle::floating()
        };
        style.spacing.scroll.fade.strength = 0.0;
        let visuals = &mut style.visuals;
        (visuals.text_cursor.blink, visuals.text_cursor.stroke.color) = (false, ink(Ink::Model));
        (visuals.override_text_color, visuals.weak_text_color) = (Some(ink(Ink::Text)), Some(ink(Ink::Muted)));
        (visuals.selection.bg_fill, visuals.selection.stroke.color) = (ink(Ink::Model), ink(Ink::Card));
        (visuals.window_fill, visuals.window_stroke) = (ink(Ink::Card), Stroke::new(1.0, ink(Ink::Outline)));
        visuals.popup_shadow = Shadow::NONE;
        for widget in [&mut visuals.widgets.inactive, &mut visuals.widgets.hovered, &mut visuals.widgets.active] {
            widget.fg_stroke.color = ink(Ink::Muted);
        }
    });
}
