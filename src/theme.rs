//! Every colour and size. A colour has one meaning everywhere.

crate::choices! {
    pub enum Theme { Light = "light", Dark = "dark", Contrast = "contrast" }
}

pub type Rgb = [u8; 3];

/// What a colour stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Page,
    Card,
    /// Grid lines, slider tracks and the faces of quiet buttons.
    Faint,
    Outline,
    /// What dims the page behind a dialog.
    Shade,
    /// Text, and training points.
    Text,
    /// Secondary text, the true curve and the noise level.
    Muted,
    Model,
    Validation,
    Test,
    Bias,
    Good,
    Overfit,
    Underfit,
    /// A place on the score scale, from 0 (best) to 255.
    Heat(u8),
    /// One of several models that are shown together. The first has the model's own colour.
    Series(u8),
}

/// The inks that text and marks are drawn in.
pub const WRITING_INKS: [Ink; 14] = {
    use Ink::*;
    [
        Text,
        Muted,
        Model,
        Validation,
        Test,
        Bias,
        Good,
        Overfit,
        Underfit,
        Series(1),
        Series(2),
        Series(3),
        Series(4),
        Series(5),
    ]
};

impl Theme {
    pub fn rgb(self, ink: Ink) -> Rgb {
        let by_theme = match ink {
            Ink::Page => [0xF3F4F8, 0x0D1120, 0x000000],
            Ink::Card => [0xFFFFFF, 0x181E32, 0x000000],
            Ink::Faint => [0xECEEF4, 0x272F49, 0x303030],
            Ink::Outline => [0xD3D8E3, 0x414B6B, 0xFFFFFF],
            Ink::Shade => [0x1E293B, 0x000000, 0x000000],
            Ink::Text => [0x1E293B, 0xEEF1F8, 0xFFFFFF],
            Ink::Muted => [0x586479, 0xA5B0C6, 0xDDDDDD],
            Ink::Model | Ink::Series(0) => [0x4F46E5, 0x9DA2FF, 0xAEB4FF],
            Ink::Validation => [0xB84A06, 0xFDA04F, 0xFFB000],
            Ink::Test => [0xA21CAF, 0xEE9BF7, 0xFF9CFF],
            Ink::Bias => [0x0E7490, 0x4FD2E8, 0x3DF0FF],
            Ink::Good => [0x14733A, 0x5BDC8E, 0x5CFF8F],
            Ink::Overfit => [0xB91C1C, 0xFF9191, 0xFF9A9A],
            Ink::Underfit => [0x0B6683, 0x4FD2E8, 0x3DF0FF],
            Ink::Series(1) => [0x0B7A75, 0x3FD8C7, 0x3DFFE6],
            Ink::Series(2) => [0xC2186B, 0xFF8CC0, 0xFF9CCB],
            Ink::Series(3) => [0x627500, 0xC3D94E, 0xDBF53D],
            Ink::Series(4) => [0x7A4A28, 0xDDB892, 0xF0CBA8],
            Ink::Series(_) => [0x0369C9, 0x66C2FF, 0x70CBFF],
            Ink::Heat(level) => {
                return mix(self.rgb(Ink::Model), self.rgb(Ink::Card), 0.94 * (f32::from(level) / 255.0).powf(0.7));
            }
        };
        split(by_theme[self as usize])
    }

    /// The pale background that goes with `ink`.
    pub fn tint(self, ink: Ink) -> Rgb {
        mix(self.rgb(Ink::Card), self.rgb(ink), if self == Self::Light { 0.08 } else { 0.14 })
    }

    /// The strength of one thin line among many. Pale ink on a dark card needs more.
    pub fn faint(self) -> f32 {
        if self == Self::Light { 0.26 } else { 0.5 }
    }

    /// Cards need an edge where they have the page's colour.
    pub fn outlines_cards(self) -> bool {
        self == Self::Contrast
    }
}

fn split(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|i| (f32::from(from[i]) + share * (f32::from(to[i]) - f32::from(from[i]))).round() as u8)
}

/// In points, which are pixels at 1600×900 and grow with the window.
pub mod size {
    pub const TEXT: f32 = 16.0;
    /// Chart text on a phone, which is held close.
    pub const SMALL_TEXT: f32 = 13.0;
    pub const TITLE: f32 = 19.0;
    pub const HEADLINE: f32 = 26.0;
    pub const READOUT: f32 = 36.0;
    /// The least that a finger needs.
    pub const CONTROL: f32 = 44.0;
    pub const GAP: f32 = 8.0;
    pub const CORNER: f32 = 14.0;
}

pub const TWEEN_SECONDS: f32 = 0.32;
