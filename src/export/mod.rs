//! What is on screen, as files.

#[cfg(feature = "files")]
mod handout;
#[cfg(feature = "files")]
mod picture;
#[cfg(feature = "files")]
mod points;
pub mod python;
#[cfg(feature = "files")]
mod sheet;

#[cfg(feature = "files")]
pub use picture::icon;

pub const EXTENSIONS: [&str; 6] = ["svg", "png", "gif", "csv", "py", "html"];

/// The name to offer when saving.
pub fn file_name(settings: &crate::settings::Settings, extension: &str) -> String {
    let is_handout = extension == "html" && !settings.lesson.is_empty();
    format!("overfit-lab-{}.{extension}", if is_handout { "handout".to_owned() } else { settings.get("view") })
}

/// The file with this extension. Animations and handouts drive the `bench` as they go.
#[cfg(feature = "files")]
pub fn render(extension: &str, mut bench: crate::workbench::Workbench) -> Result<Vec<u8>, crate::text::Message> {
    if let Some(name) = bench.session.course.as_ref().and_then(|course| course.lesson.missing_table(&bench.settings)) {
        return Err(name.wanted());
    }
    let made = match extension {
        "svg" => Ok(sheet::svg(&bench.context()).into_bytes()),
        "png" => picture::png(&bench.context()),
        "gif" => picture::gif(&mut bench),
        "csv" => points::csv(&bench.context()),
        "py" => Ok(python::script(&bench.context(), usize::MAX).into_bytes()),
        "html" => Ok(handout::html(&mut bench).into_bytes()),
        _ => return Err(crate::msg!("export-unknown", extension = extension, names = EXTENSIONS.join(", "))),
    };
    made.map_err(|cause| crate::msg!("export-failed", cause = cause.to_string()))
}

#[cfg(feature = "files")]
type Made = Result<Vec<u8>, Box<dyn std::error::Error>>;
