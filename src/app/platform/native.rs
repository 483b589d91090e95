//! The lab in a window: files, the clipboard and full screen.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCloseRequested, WindowCreated, WindowMode};
use bevy::winit::{EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent};
use bevy_egui::EguiClipboard;

use super::{Sent, send};
use crate::action::Effect;
use crate::app::Phase;
use crate::app::lab::{FrameStart, ModelSettings, Shown, Visit};
use crate::commands::{read_file, write_file};
use crate::settings::Settings;
use crate::table::{self, Request};
use crate::text::Message;
use crate::workbench::Workbench;
use crate::{export, msg};

const FULL_SCREEN: WindowMode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
const ICON_PIXELS: u32 = 128;

type NamedFile = (String, Vec<u8>);

static STARTED: AtomicBool = AtomicBool::new(false);
/// The name and contents of the file being previewed, kept for when the user picks other columns.
static OPEN_FILE: Mutex<Option<Arc<NamedFile>>> = Mutex::new(None);

/// Bevy panics when it finds no display or no GPU. That is told as a plain message.
pub fn open_lab(bench: Workbench) -> Result<(), Message> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // A panic in the lab's own code is a bug, whenever it comes.
        STARTED.fetch_or(panic.location().is_some_and(|place| place.file().starts_with("src")), Relaxed);
        if STARTED.load(Relaxed) {
            usual_hook(panic);
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(|| _ = crate::app::build(bench).run())) {
        Err(panic) if STARTED.load(Relaxed) => panic::resume_unwind(panic),
        outcome => outcome.map_err(|_| msg!("no-display")),
    }
}

pub fn window(settings: &Settings) -> Window {
    Window {
        title: settings.lang.word("app-name"),
        name: Some(env!("CARGO_PKG_NAME").to_owned()),
        resolution: (1600, 900).into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() },
        mode: if settings.kiosk { FULL_SCREEN } else { WindowMode::Windowed },
        ..default()
    }
}

pub(super) fn host_plugin(app: &mut App) {
    app.add_systems(Update, (set_icon, close, open_dropped, carry_out).chain().in_set(Phase::Tell))
        .add_plugins((super::access::plugin, crate::app::recovery::plugin));
}

/// With `OVERFIT_LAB_TRACE` set, prints each frame's own work in milliseconds, and the status sentence.
pub(super) fn report_frame(start: Res<FrameStart>, shown: Res<Shown>) {
    static TRACING: LazyLock<bool> = LazyLock::new(|| std::env::var_os("OVERFIT_LAB_TRACE").is_some());
    STARTED.fetch_or(crate::app::wake::is_drawn(), Relaxed);
    if *TRACING {
        eprintln!("frame {:.3} {}", start.0.elapsed().as_secs_f64() * 1e3, shown.screen.status);
    }
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for event in created.read() {
        let icon = export::icon(ICON_PIXELS)
            .and_then(|pixels| winit::window::Icon::from_rgba(pixels, ICON_PIXELS, ICON_PIXELS).ok());
        WINIT_WINDOWS
            .with_borrow(|windows| windows.get_window(event.window).map(|window| window.set_window_icon(icon)));
    }
}

fn close(
    mut requests: MessageReader<WindowCloseRequested>,
    settings: Res<ModelSettings>,
    mut exit: MessageWriter<AppExit>,
) {
    if requests.read().count() > 0 && !settings.kiosk {
        exit.write(AppExit::Success);
    }
}

/// Dialogs, reading and exporting take time, and the window must not wait for them.
fn in_background(proxy: &EventLoopProxyWrapper, task: impl FnOnce() -> Option<Result<Sent, Message>> + Send + 'static) {
    let proxy = (*proxy).clone();
    std::thread::spawn(move || {
        if let Some(outcome) = task() {
            send(outcome.unwrap_or_else(Sent::Notice));
            proxy.send_event(WinitUserEvent::WakeUp).ok();
        }
    });
}

fn open_path(path: &Path) -> Result<Sent, Message> {
    let (name, bytes) = (path.file_name().unwrap_or_default().to_string_lossy().into_owned(), read_file(path)?);
    Ok(if name.to_lowercase().ends_with(".toml") {
        Sent::Lesson(name, table::decode(&bytes))
    } else {
        open_table(name, bytes)
    })
}

fn open_table(name: String, bytes: Vec<u8>) -> Sent {
    let file = Arc::new((name, bytes));
    *OPEN_FILE.lock().unwrap_or_else(PoisonError::into_inner) = Some(file.clone());
    read_table(&file, &Request::default())
}

fn read_table((name, bytes): &NamedFile, request: &Request) -> Sent {
    Sent::Table(name.clone(), Box::new(table::read(bytes, request)))
}

fn save(extension: &str, address: &str, path: PathBuf) -> Result<Sent, Message> {
    write_file(&path, &export::render(extension, Workbench::at(address))?)?;
    Ok(Sent::Notice(msg!("saved", file = path.display().to_string())))
}

fn open_dropped(
    mut drops: MessageReader<FileDragAndDrop>,
    proxy: Res<EventLoopProxyWrapper>,
    settings: Res<ModelSettings>,
) {
    for event in drops.read().filter(|_| !settings.kiosk) {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = event.clone() {
            in_background(&proxy, move || Some(open_path(&path_buf)));
        }
    }
}

fn carry_out(
    mut visit: ResMut<Visit>,
    settings: Res<ModelSettings>,
    mut window: Single<&mut Window>,
    mut clipboard: ResMut<EguiClipboard>,
    proxy: Res<EventLoopProxyWrapper>,
) {
    for effect in std::mem::take(&mut visit.effects) {
        match effect {
            Effect::FullScreen => {
                window.mode = if window.mode == WindowMode::Windowed { FULL_SCREEN } else { WindowMode::Windowed }
            }
            Effect::Copy(text) => {
                clipboard.set_text(&text);
                in_background(&proxy, || Some(Ok(Sent::Notice(msg!("copied")))));
            }
            Effect::Paste => {
                let (name, text) = (settings.lang.word("pasted"), clipboard.get_text());
                in_background(&proxy, move || Some(Ok(open_table(name, text?.into_bytes()))));
            }
            Effect::PickFile => in_background(&proxy, || Some(open_path(&rfd::FileDialog::new().pick_file()?))),
            Effect::ReadTable(request) => {
                let file = OPEN_FILE.lock().unwrap_or_else(PoisonError::into_inner).clone();
                in_background(&proxy, move || Some(Ok(read_table(&*file?, &request))));
            }
            Effect::Save(extension) => {
                let (address, name) = (visit.address(&settings, true).text, export::file_name(&settings, extension));
                in_background(&proxy, move || {
                    Some(save(extension, &address, rfd::FileDialog::new().set_file_name(name).save_file()?))
                });
            }
        }
    }
}
