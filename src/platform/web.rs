//! The lab in a page. The page calls [`start`] and [`tell`], and supplies the object `overfitHost`.

use std::cell::OnceCell;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use super::clock::FrameStart;
use crate::choice::Choice;
use crate::figure::layout::screen_from_unit;
use crate::figure::{Chart, Pick, scene, svg};
use crate::lab::{self, Abilities, Current, Effects, History, Host, Lab, Lockdown, Playback};
use crate::modes::lesson::Source;
use crate::render::wake;
use crate::settings::link::{self, Audience};
use crate::settings::{Key, Preferences};
use crate::theme::Ink;
use crate::ui::layout::{Layout, Role, Widget};
use crate::ui::screen::{Screen, Topic};
use crate::ui::{Animation, Drawing, Viewport};
use crate::views::OpenView;
use crate::views::action::{Action, Effect};
use crate::views::content::Entry;
use crate::{export, modes};

#[wasm_bindgen(js_namespace = overfitHost)]
extern "C" {
    /// What is on screen, as JSON. Sent when that changes, except in mid-gesture.
    fn show(state: &str);
    /// Something for the browser to do, as JSON.
    fn act(effect: &str);
    /// What the address has no room for, to be kept on the device under this id.
    fn keep(id: &str, text: &str);
    /// A frame has been made, with this much of the lab's own work.
    fn frame(milliseconds: f64);
}

thread_local! {
    static PROXY: OnceCell<EventLoopProxy<WinitUserEvent>> = const { OnceCell::new() };
}

#[derive(serde::Deserialize)]
#[serde(rename_all = "camelCase")]
struct Device {
    /// The page's own address.
    site: String,
    entropy: u32,
    reduce_motion: bool,
    is_dark: bool,
    languages: Vec<String>,
    /// Pairs of a setting's name and its text.
    remembered: Vec<(String, Option<String>)>,
    can_fill_screen: bool,
    can_drop_files: bool,
}

/// `script` is the text of the lesson file that the address names, and `kept` what the device has kept for it.
/// `device` is a [`Device`] as JSON.
#[wasm_bindgen]
pub fn start(address: &str, script: Option<String>, kept: Option<String>, device: &str) {
    let mut asked = link::read(address);
    asked.add_kept(&kept.unwrap_or_default());
    if let Some(text) = script {
        Source::offer_script(&mut asked, text);
    }
    let Device { site, entropy, reduce_motion, is_dark, languages, remembered, can_fill_screen, can_drop_files } =
        serde_json::from_str(device).expect("the page and the lab are built together");
    let recall = |key: Key| remembered.iter().find(|entry| entry.0 == key.name())?.1.clone();
    let ambient = Preferences { site, reduce_motion, ..Preferences::of_device(languages, is_dark, recall) };
    let can = Abilities { fill_screen: can_fill_screen, drop_files: can_drop_files };
    super::build(Lab::launch(modes::app(), asked, Host { entropy, ambient, can })).run();
}

/// Takes a [`super::events::Sent`] as JSON.
#[wasm_bindgen]
pub fn tell(json: &str) {
    if let Ok(sent) = serde_json::from_str(json) {
        super::events::send(sent);
        PROXY.with(|proxy| proxy.get().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp)));
    }
}

pub fn window(_: &Lab) -> Window {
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
    app.insert_resource(RenderErrorHandler(|_, _, _| {
        act(&json!({ "kind": "render-error" }).to_string());
        RenderErrorPolicy::StopRendering
    }));
}

/// A page sends what it hears by itself.
pub(super) fn listen() -> ScheduleConfigs<ScheduleSystem> {
    (|| {}).into_configs()
}

pub(super) fn tell_host() -> ScheduleConfigs<ScheduleSystem> {
    (carry_out, publish).chain()
}

pub(super) fn report_frame(start: Res<FrameStart>) {
    frame(start.0.elapsed().as_secs_f64() * 1e3);
}

/// Safari allows these only inside a real gesture, so the page also does them straight from a press.
fn needing_a_gesture(effect: &Effect) -> Option<Value> {
    match effect {
        Effect::FullScreen => Some(json!({ "kind": "full-screen" })),
        Effect::PickFile => Some(json!({ "kind": "pick-file" })),
        Effect::Copy(text) => Some(json!({ "kind": "copy", "text": text })),
        _ => None,
    }
}

fn carry_out(world: &mut World) {
    for effect in std::mem::take(&mut world.resource_mut::<Effects>().0) {
        let effect = match effect {
            Effect::FullScreen | Effect::PickFile | Effect::Copy(_) => needing_a_gesture(&effect).unwrap_or_default(),
            Effect::Remember(setting) => {
                json!({ "kind": "remember", "name": setting.key().name(), "text": setting.text() })
            }
            Effect::ReadTable(request) => json!({ "kind": "read-table", "request": request }),
            Effect::Save(format) => {
                let (address, name) = (lab::link(world, Audience::Program).text, export::file_name(world, format));
                json!({ "kind": "save", "extension": format, "name": name, "address": address })
            }
            // A page hears of a paste from the browser itself.
            Effect::Paste => continue,
        };
        act(&effect.to_string());
    }
}

/// In CSS pixels: left, top, width and height.
fn in_pixels(rect: scene::Rect, layout: &Layout) -> Value {
    [rect.min.x, rect.min.y, rect.width(), rect.height()]
        .map(|length| (length.max(0.0) * layout.zoom).round() as i32)
        .into()
}

fn control(widget: &Widget, layout: &Layout) -> Value {
    let mut control = match &widget.role {
        Role::Button(button) => {
            let effect = if let Action::Do(effect) = &button.action { needing_a_gesture(effect) } else { None };
            json!({ "kind": "button", "label": button.label, "enabled": button.enabled, "pressed": button.is_on(), "effect": effect })
        }
        Role::Field(field) => {
            json!({ "kind": "field", "label": field.label, "value": field.text, "search": field.entry == Entry::Search })
        }
        Role::Slider(slider) => {
            json!({ "kind": "slider", "label": slider.label, "value": slider.value, "place": slider.place, "steps": slider.steps.len() })
        }
        Role::Text(text) => json!({ "kind": "text", "label": text }),
        Role::Heading(text) => json!({ "kind": "heading", "label": text }),
    };
    (control["id"], control["rect"]) =
        (widget.id.as_str().into(), in_pixels(widget.rect.intersect(widget.clip), layout));
    control
}

fn plot(chart: &Chart, frame: scene::Rect, layout: &Layout) -> Value {
    let spots = if let Pick::Points(spots) = &chart.pick { &spots[..] } else { &[] };
    let pixel = |spot: &(_, _)| {
        <[f32; 2]>::from(screen_from_unit(frame, spot.1) * layout.zoom).map(|length| length.round() as i32)
    };
    let points: Vec<_> = spots.iter().map(pixel).collect();
    json!({ "name": chart.name, "title": chart.title, "rect": in_pixels(frame, layout), "points": points, "sketch": chart.pick == Pick::Sketch })
}

#[derive(Default)]
struct Published {
    is_outdated: bool,
    /// Whether an animation was playing, and whether anything was under way.
    busy: (bool, bool),
    kept: Option<String>,
    topic: Topic,
}

fn publish(world: &mut World, mut last: Local<Published>) {
    let (screen, layout) = (world.resource::<Screen>(), world.resource::<Layout>());
    let is_playing = world.resource::<Playback>().is_playing();
    let is_moving = world.resource::<Animation>().is_moving() || world.resource::<OpenView>().progress.is_some();
    let has_acted = !matches!(world.resource::<Current>().action, Some(Action::Pass(_)));
    // While an animation plays, only its start, its end and what the user does are told.
    let is_told = !is_playing || has_acted || screen.dialog.is_some() || world.is_resource_changed::<Viewport>();
    let busy = (is_playing, is_playing || is_moving);
    last.is_outdated |= is_told && (world.is_resource_changed::<Layout>() || world.is_resource_changed::<Screen>())
        || std::mem::replace(&mut last.busy, busy) != busy;
    // A palm may keep a gesture open while a finger goes on to something else.
    let is_same_topic = std::mem::replace(&mut last.topic, screen.topic) == screen.topic;
    if !wake::is_drawn()
        || world.resource::<History>().in_gesture() && is_same_topic
        || !std::mem::take(&mut last.is_outdated)
    {
        return;
    }
    let (settings, is_locked) = (lab::settings(world), world.resource::<Lockdown>().is_on);
    let address = (!is_locked).then(|| lab::link(world, Audience::AddressBar));
    let pairs = |audience| lab::draft(world, audience).pairs();
    let unseen = (!is_locked && pairs(Audience::Reload) != pairs(Audience::AddressBar))
        .then(|| lab::link(world, Audience::Reload));
    if let Some(kept) = unseen.as_ref().or(address.as_ref()).and_then(|link| link.kept.as_ref())
        && last.kept.replace(kept.id.clone()).as_ref() != Some(&kept.id)
    {
        keep(&kept.id, &kept.text());
    }
    let plots =
        world.resource::<Drawing>().plots.iter().map(|&(place, frame)| plot(&screen.charts[place], frame, layout));
    let scrollers = layout.scrollers.iter().map(|&pane| in_pixels(pane, layout));
    let state = json!({
        "address": address.map(|link| link.text),
        "unseen": unseen.map(|link| link.text),
        "status": screen.status,
        "focus": layout.focus,
        "news": screen.news,
        "selection": screen.has_selection,
        "card": svg::hex(settings.prefs.theme.rgb(Ink::Card)),
        "ink": svg::hex(settings.prefs.theme.rgb(Ink::Text)),
        "busy": busy.1,
        "lang": settings.prefs.lang.name(),
        "background": svg::hex(settings.prefs.theme.rgb(Ink::Page)),
        "kiosk": is_locked,
        "embed": settings.prefs.embed,
        "lesson": modes::lesson::Study::of(world).is_some(),
        "dialog": screen.dialog.as_ref().map(|dialog| &dialog.title),
        "pasted": settings.prefs.lang.word("pasted"),
        "controls": layout.widgets.iter().map(|widget| control(widget, layout)).collect::<Value>(),
        "plots": plots.collect::<Value>(),
        "scrollers": scrollers.collect::<Value>(),
    });
    show(&state.to_string());
}
