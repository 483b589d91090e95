//! What is on screen, as files.

#[cfg(feature = "files")]
mod handout;
#[cfg(feature = "files")]
mod pdf;
#[cfg(feature = "files")]
mod picture;
#[cfg(feature = "files")]
mod points;
#[cfg(feature = "files")]
mod sheet;
#[cfg(all(feature = "files", target_arch = "wasm32"))]
mod worker;

use bevy_ecs::world::World;

use crate::choice::Choice;
use crate::modes::lesson::Study;
use crate::views::action::Format;
#[cfg(feature = "files")]
pub use picture::icon;

/// The name to offer when saving.
pub fn file_name(world: &World, format: Format) -> String {
    let is_handout = format == Format::Html && Study::of(world).is_some();
    let subject = if is_handout { "handout" } else { crate::lab::settings(world).view.name.name() };
    format!("overfit-lab-{subject}.{}", format.name())
}

/// Animations and handouts drive the `lab` as they go.
#[cfg(feature = "files")]
pub fn render(format: Format, mut lab: crate::lab::Lab) -> Result<Vec<u8>, crate::text::Message> {
    if let Some(request) = Study::of(lab.world()).and_then(|study| study.position.source.missing_table(study.lesson()))
    {
        return Err(request);
    }
    let is_picture = matches!(format, Format::Svg | Format::Png | Format::Pdf | Format::Gif);
    let charts = if is_picture { sheet::charts(&mut lab)? } else { Vec::new() };
    let sheet =
        |lab: &crate::lab::Lab, zoom| sheet::Sheet::new(&lab.context(), &lab.context().content(), &charts, zoom);
    let made = match format {
        Format::Svg => Ok(sheet(&lab, 1.0).svg().into_bytes()),
        Format::Png => picture::png(sheet(&lab, 1.5)),
        Format::Pdf => pdf::write(sheet(&lab, 1.0)),
        Format::Gif => picture::gif(&mut lab),
        Format::Csv => points::csv(&lab.context()),
        Format::Python => Ok(crate::views::script::python(&lab.context(), usize::MAX).into_bytes()),
        Format::Html => Ok(handout::html(&mut lab).into_bytes()),
    };
    made.map_err(|cause| crate::msg!("export-failed", cause = cause.to_string()))
}

#[cfg(feature = "files")]
type Made = Result<Vec<u8>, Box<dyn std::error::Error>>;
