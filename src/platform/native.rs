//! The lab in a window: files, the clipboard and full screen.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::{NonSendMarker, ScheduleSystem};
use bevy::prelude::*;
use bevy::window::{WindowCloseRequested, WindowCreated, WindowMode};
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent};
use bevy_egui::EguiClipboard;

use super::access;
use super::clock::FrameStart;
use super::events::{Sent, send};

use crate::choice::Choice;
use crate::data::table::{self, Reading, Request};
use crate::lab::{self, Effects, Lab, Lockdown};
use crate::modes::lesson::Source;
use crate::render::{recovery, wake};
use crate::settings::link::Audience;
use crate::text::Message;
use crate::ui::screen::Screen;
use crate::views::action::{Effect, Format};
use crate::{export, files, modes, msg};

const FULL_SCREEN: WindowMode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
const ICON_PIXELS: u32 = 128;
/// The rest is left for the title bar and the system's own bars.
const MOST_OF_SCREEN: f32 = 0.88;

/// Where the table being previewed comes from. A file is read afresh for each choice, since it may have been corrected.
#[derive(Clone)]
enum Opened {
    File(PathBuf),
    Pasted(Arc<str>),
}

static STARTED: AtomicBool = AtomicBool::new(false);
static OPENED: Mutex<Option<Opened>> = Mutex::new(None);

/// Bevy panics when it finds no display or no GPU. That is told as a plain message.
pub fn open_lab(lab: Lab) -> Result<(), Message> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // A panic in the lab's own code is a bug, whenever it comes.
        STARTED.fetch_or(panic.location().is_some_and(|place| place.file().starts_with("src")), Relaxed);
        if STARTED.load(Relaxed) {
            usual_hook(panic);
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(|| _ = super::build(lab).run())) {
        Err(panic) if STARTED.load(Relaxed) => panic::resume_unwind(panic),
        outcome => outcome.map_err(|_| msg!("no-display")),
    }
}

pub fn window(lab: &Lab) -> Window {
    Window {
        title: lab.settings().prefs.lang.word("app-name"),
        name: Some(env!("CARGO_PKG_NAME").to_owned()),
        resolution: (1600, 900).into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() },
        mode: if lab.get::<Lockdown>().is_on { FULL_SCREEN } else { WindowMode::Windowed },
        ..default()
    }
}

pub(super) fn host_plugin(app: &mut App) {
    app.add_plugins(recovery::plugin);
}

pub(super) fn listen() -> ScheduleConfigs<ScheduleSystem> {
    (access::watch, access::describe_if_wanted, access::forward, open_dropped).chain()
}

pub(super) fn tell_host() -> ScheduleConfigs<ScheduleSystem> {
    (settle_in, close, carry_out).chain()
}

/// With `OVERFIT_LAB_TRACE` set, prints each frame's own work in milliseconds, and the status sentence.
pub(super) fn report_frame(start: Res<FrameStart>, screen: Res<Screen>) {
    static TRACING: LazyLock<bool> = LazyLock::new(|| std::env::var_os("OVERFIT_LAB_TRACE").is_some());
    STARTED.fetch_or(wake::is_drawn(), Relaxed);
    if *TRACING {
        files::tell(&format!("frame {:.3} {}", start.0.elapsed().as_secs_f64() * 1e3, screen.status));
    }
}

/// Gives a new window its icon, and shrinks it to suit its screen.
fn settle_in(mut created: MessageReader<WindowCreated>, mut window: Single<&mut Window>, _main_thread: NonSendMarker) {
    for event in created.read() {
        let icon = export::icon(ICON_PIXELS)
            .and_then(|pixels| winit::window::Icon::from_rgba(pixels, ICON_PIXELS, ICON_PIXELS).ok());
        let screen = WINIT_WINDOWS.with_borrow(|windows| {
            let own = windows.get_window(event.window)?;
            own.set_window_icon(icon);
            own.current_monitor().map(|monitor| monitor.size().to_logical::<f32>(monitor.scale_factor()))
        });
        let room = screen.map(|screen| MOST_OF_SCREEN * vec2(screen.width, screen.height));
        if let Some(room) = room.filter(|room| window.mode == WindowMode::Windowed && room.cmplt(window.size()).any()) {
            let size = room.min(window.size());
            window.resolution.set(size.x, size.y);
            window.position = WindowPosition::Centered(MonitorSelection::Current);
        }
    }
}

fn close(mut requests: MessageReader<WindowCloseRequested>, lockdown: Res<Lockdown>, mut exit: MessageWriter<AppExit>) {
    if requests.read().count() > 0 && !lockdown.is_on {
        exit.write(AppExit::Success);
    }
}

/// Dialogs, reading and exporting take time, and the window must not wait for them.
fn in_background(
    proxy: &EventLoopProxy<WinitUserEvent>,
    task: impl FnOnce() -> Option<Result<Sent, Message>> + Send + 'static,
) {
    let proxy = proxy.clone();
    std::thread::spawn(move || {
        if let Some(outcome) = task() {
            send(outcome.unwrap_or_else(Sent::Notice));
            proxy.send_event(WinitUserEvent::WakeUp).ok();
        }
    });
}

fn open_path(path: &Path) -> Result<Sent, Message> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    if !name.to_lowercase().ends_with(".toml") {
        return open_table(name, Opened::File(path.to_owned()));
    }
    let text = table::decode(&files::read(path)?);
    // The lab itself reports a mistake in the lesson, and asks for any table that is not beside it.
    let lesson = Source::file(&name, text.clone()).parse();
    let tables = lesson.iter().flat_map(|lesson| files::lesson_tables(lesson, path)).flatten().collect();
    Ok(Sent::Lesson(name, text, tables))
}

fn open_table(name: String, opened: Opened) -> Result<Sent, Message> {
    let reading = opened.read(&Request::default())?;
    *OPENED.lock().unwrap_or_else(PoisonError::into_inner) = Some(opened);
    Ok(Sent::Table(name, reading))
}

impl Opened {
    fn read(&self, request: &Request) -> Result<Box<Reading>, Message> {
        Ok(Box::new(match self {
            Self::File(path) => table::read(&files::read(path)?, request),
            Self::Pasted(text) => table::read(text.as_bytes(), request),
        }))
    }

    fn reread(&self, request: Request) -> Sent {
        let refused = |cause| Box::new(Reading { request: request.clone(), preview: default(), columns: Err(cause) });
        Sent::Reread(self.read(&request).unwrap_or_else(refused))
    }
}

fn save(format: Format, address: &str, path: PathBuf) -> Result<Sent, Message> {
    files::write(&path, &export::render(format, modes::open_at(address))?)?;
    Ok(Sent::Toast(msg!("saved", file = path.display().to_string())))
}

fn open_dropped(mut drops: MessageReader<FileDragAndDrop>, proxy: Res<EventLoopProxyWrapper>, lockdown: Res<Lockdown>) {
    for event in drops.read().filter(|_| !lockdown.is_on) {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = event.clone() {
            in_background(&proxy, move || Some(open_path(&path_buf)));
        }
    }
}

fn carry_out(world: &mut World) {
    for effect in std::mem::take(&mut world.resource_mut::<Effects>().0) {
        let proxy = (**world.resource::<EventLoopProxyWrapper>()).clone();
        match effect {
            Effect::FullScreen => {
                for mut window in world.query::<&mut Window>().iter_mut(world) {
                    window.mode = if window.mode == WindowMode::Windowed { FULL_SCREEN } else { WindowMode::Windowed };
                }
            }
            Effect::Copy(text) => {
                world.resource_mut::<EguiClipboard>().set_text(&text);
                in_background(&proxy, || Some(Ok(Sent::Toast(msg!("copied")))));
            }
            Effect::Remember(setting) => super::device::remember(&setting),
            Effect::Paste => {
                let name = lab::settings(world).prefs.lang.word("pasted");
                let text = world.resource_mut::<EguiClipboard>().get_text();
                in_background(&proxy, move || Some(open_table(name, Opened::Pasted(text?.into()))));
            }
            Effect::PickFile => in_background(&proxy, || Some(open_path(&rfd::FileDialog::new().pick_file()?))),
            Effect::ReadTable(request) => {
                let opened = OPENED.lock().unwrap_or_else(PoisonError::into_inner).clone();
                in_background(&proxy, move || Some(Ok(opened?.reread(request))));
            }
            Effect::Save(format) => {
                let (address, name) = (lab::link(world, Audience::Program).text, export::file_name(world, format));
                in_background(&proxy, move || {
                    // Without a filter, Windows saves a name that the user has typed with no extension.
                    let dialog = rfd::FileDialog::new().add_filter(format.name().to_uppercase(), &[format.name()]);
                    Some(save(format, &address, dialog.set_file_name(name).save_file()?))
                });
            }
        }
    }
}
