//! The lab in a page. The page calls [`start`] and [`tell`], and supplies the object `overfitHost`.

use std::cell::OnceCell;

use bevy::prelude::*;
use bevy::window::WindowResized;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::lab::{Act, FitResults, FrameStart, ModelSettings, Shown, Visit};
use crate::app::{Phase, wake};
use crate::choice::Choice;
use crate::figure::layout::screen_from_unit;
use crate::figure::{Pick, scene, svg};
use crate::settings::{Settings, link};
use crate::shared::Shared;
use crate::theme::Ink;
use crate::ui::layout::{Role, Stage, Widget};
use crate::views::action::Effect;
use crate::views::content::Look;
use crate::workbench::Workbench;

#[wasm_bindgen(js_namespace = overfitHost)]
extern "C" {
    /// What is on screen, as JSON. Sent when that changes, except in mid-gesture.
    fn show(state: &str);
    /// Something for the browser to do, as JSON.
    fn act(effect: &str);
    /// A frame has been made, with this much of the lab's own work.
    fn frame(milliseconds: f64);
}

thread_local! {
    static PROXY: OnceCell<EventLoopProxy<WinitUserEvent>> = const { OnceCell::new() };
}

/// `script` is the text of the lesson file that the address names. `site` is the page's own address.
#[wasm_bindgen]
pub fn start(address: &str, script: Option<String>, site: &str, reduce_motion: bool, entropy: u32) {
    let mut asked = link::read(address);
    asked.script = asked.script.or(script.map(Shared::new));
    // The page's own defaults go first, so that the address can overrule them.
    asked.pairs.splice(0..0, [("site".into(), site.into()), ("reduce-motion".into(), reduce_motion.to_string())]);
    let mut bench = Workbench::start(asked, entropy);
    bench.session.ambient = Settings { site: site.into(), reduce_motion, ..Settings::default() };
    crate::app::build(bench).run();
}

/// Takes a [`super::Sent`] as JSON.
#[wasm_bindgen]
pub fn tell(json: &str) {
    if let Ok(sent) = serde_json::from_str(json) {
        super::send(sent);
        PROXY.with(|proxy| proxy.get().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp)));
    }
}

pub fn window(_: &Settings) -> Window {
    // Preventing defaults would swallow Tab and trap an outer page's scrolling.
    Window {
        canvas: Some("#lab".to_owned()),
        fit_canvas_to_parent: true,
        prevent_default_event_handling: false,
        ..default()
    }
}

pub(super) fn host_plugin(app: &mut App) {
    PROXY.with(|proxy| proxy.set((**app.world().resource::<EventLoopProxyWrapper>()).clone()).ok());
    app.add_systems(Update, (carry_out, publish).chain().in_set(Phase::Tell));
}

pub(super) fn report_frame(start: Res<FrameStart>) {
    frame(start.0.elapsed().as_secs_f64() * 1e3);
}

fn carry_out(mut visit: ResMut<Visit>, settings: Res<ModelSettings>) {
    for effect in std::mem::take(&mut visit.effects) {
        let effect = match effect {
            Effect::FullScreen => json!({ "kind": "full-screen" }),
            Effect::PickFile => json!({ "kind": "pick-file" }),
            Effect::Copy(text) => json!({ "kind": "copy", "text": text }),
            Effect::ReadTable(request) => json!({ "kind": "read-table", "request": request }),
            Effect::Save(extension) => {
                let (address, name) = (visit.whole_address(&settings), crate::export::file_name(&settings, extension));
                json!({ "kind": "save", "extension": extension, "name": name, "address": address })
            }
            // A page hears of a paste from the browser itself.
            Effect::Paste => continue,
        };
        act(&effect.to_string());
    }
}

/// In CSS pixels: left, top, width and height.
fn in_pixels(rect: scene::Rect, stage: &Stage) -> Value {
    [rect.min.x, rect.min.y, rect.width(), rect.height()]
        .map(|length| (length.max(0.0) * stage.zoom).round() as i32)
        .into()
}

fn control(widget: &Widget, stage: &Stage) -> Value {
    let mut control = match &widget.role {
        Role::Button(button) => {
            let pressed = if let Look::Toggle(on) = button.look { Some(on) } else { None };
            json!({ "kind": "button", "label": button.label, "enabled": button.enabled, "pressed": pressed })
        }
        Role::Slider(slider) => {
            json!({ "kind": "slider", "label": slider.label, "value": slider.value, "place": slider.place, "steps": slider.steps.len() })
        }
        Role::Text(text) => json!({ "kind": "text", "label": text }),
        Role::Heading(text) => json!({ "kind": "heading", "label": text }),
    };
    (control["id"], control["rect"]) =
        (widget.id.as_str().into(), in_pixels(widget.rect.intersect(widget.clip), stage));
    control
}

fn plot(&(place, frame): &(usize, scene::Rect), stage: &Stage) -> Value {
    let chart = &stage.screen.charts[place];
    let spots = if let Pick::Points(spots) = &chart.pick { &spots[..] } else { &[] };
    let pixel = |spot: &(_, _)| {
        <[f32; 2]>::from(screen_from_unit(frame, spot.1) * stage.zoom).map(|length| length.round() as i32)
    };
    let points: Vec<_> = spots.iter().map(pixel).collect();
    json!({ "name": chart.name, "title": chart.title, "rect": in_pixels(frame, stage), "points": points, "sketch": chart.pick == Pick::Sketch })
}

fn publish(
    shown: Res<Shown>,
    visit: Res<Visit>,
    settings: Res<ModelSettings>,
    results: Res<FitResults>,
    (mut acts, mut resizes): (MessageReader<Act>, MessageReader<WindowResized>),
    mut last: Local<Option<(u64, bool, bool)>>,
) {
    let (playing, moving) = (visit.activity.playing.is_some(), shown.is_moving() || results.progress.is_some());
    // While an animation plays, only its start, its end and what the user does are told.
    if acts.read().count() + resizes.read().count() > 0 && playing {
        *last = None;
    }
    let now = Some((if playing && visit.dialog.is_none() { 0 } else { shown.layouts }, playing, moving && !playing));
    if !wake::is_drawn() || visit.history.in_gesture() || std::mem::replace(&mut *last, now) == now {
        return;
    }
    let state = json!({
        "address": (!settings.kiosk).then(|| visit.address(&settings).text),
        "unseen": visit.unseen_address(&settings).filter(|_| !settings.kiosk),
        "status": shown.screen.status,
        "busy": playing || moving,
        "lang": settings.lang.name(),
        "background": svg::hex(settings.theme.rgb(Ink::Page)),
        "kiosk": settings.kiosk,
        "embed": settings.embed,
        "lesson": visit.course.is_some(),
        "dialog": shown.screen.dialog.as_ref().map(|dialog| &dialog.title),
        "pasted": settings.lang.word("pasted"),
        "controls": shown.frame.widgets.iter().map(|widget| control(widget, &shown)).collect::<Value>(),
        "plots": shown.plots.iter().map(|placed| plot(placed, &shown)).collect::<Value>(),
        "scrollers": shown.frame.panes.iter().filter(|pane| pane.2 > 0.0).map(|pane| in_pixels(pane.1, &shown)).collect::<Value>(),
    });
    show(&state.to_string());
}
