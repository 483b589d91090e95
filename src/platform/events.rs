//! Passes the window's events, and what a page or a background thread sends, on to the lab.

use std::sync::{Mutex, PoisonError};

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::data::table::Reading;
use crate::figure::scene::{Pos2, pos2};
use crate::lab::Clock;
use crate::modes::lesson::{LessonAction, LessonTable, Source};
use crate::text::Message;
use crate::ui::input::plots::{MOUSE, PointerEvent, Touch};
use crate::ui::input::{Input, Inputs};
use crate::ui::layout::Layout;
use crate::views::action::{Action, KeyName, Keystroke};

const POINTS_A_LINE: f32 = 48.0;

/// What a page, a screen reader or a background thread sends to the lab.
#[derive(serde::Deserialize)]
pub enum Sent {
    /// Named as browsers name keys.
    Key {
        key: String,
        ctrl: bool,
        shift: bool,
    },
    /// These four name a widget by its id.
    Press(String),
    Fill(String, String),
    Slide(String, usize),
    Focus(Option<String>),
    /// These two carry a file's name.
    Table(String, Box<Reading>),
    Lesson(String, String, Vec<LessonTable>),
    /// The last table again, with other choices.
    Reread(Box<Reading>),
    Notice(Message),
    Toast(Message),
}

static INBOX: Mutex<Vec<Sent>> = Mutex::new(Vec::new());

pub fn send(sent: Sent) {
    INBOX.lock().unwrap_or_else(PoisonError::into_inner).push(sent);
}

pub fn read_pointers(
    mut events: MessageReader<WindowEvent>,
    mut mouse: Local<Pos2>,
    (layout, clock, window): (Res<Layout>, Res<Clock>, Single<&Window>),
    mut inputs: ResMut<Inputs>,
) {
    let zoom = layout.zoom.max(1.0);
    let in_points = |pixels: Vec2| pos2(pixels.x / zoom, pixels.y / zoom);
    let pointing = |pointer, touch, at| Input::Pointer(PointerEvent { pointer, touch, at, seconds: clock.now });
    for event in events.read() {
        inputs.0.push(match event {
            WindowEvent::CursorMoved(moved) => {
                *mouse = in_points(moved.position);
                pointing(MOUSE, Touch::Move, *mouse)
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                pointing(MOUSE, if click.state.is_pressed() { Touch::Down } else { Touch::Up }, *mouse)
            }
            WindowEvent::TouchInput(finger) => {
                let touch = match finger.phase {
                    TouchPhase::Started => Touch::Down,
                    TouchPhase::Moved => Touch::Move,
                    TouchPhase::Ended => Touch::Up,
                    TouchPhase::Canceled => Touch::Cancel,
                };
                pointing(finger.id, touch, in_points(finger.position))
            }
            WindowEvent::MouseWheel(wheel) => Input::Wheel(
                *mouse,
                -wheel.y
                    * if wheel.unit == MouseScrollUnit::Line {
                        POINTS_A_LINE
                    } else {
                        1.0 / (zoom * window.scale_factor())
                    },
            ),
            _ => continue,
        });
    }
}

/// bevy_egui has turned keys into egui's events, and a field takes those. A page has real fields of its own.
pub fn read_typing(mut egui: Single<&mut bevy_egui::EguiInput>, mut inputs: ResMut<Inputs>) {
    use egui::Event::{Copy, Cut, Ime, Key, ModifiersChanged, Paste, Text};
    let mut events = std::mem::take(&mut egui.events);
    events.retain(|event| match event {
        Key { key, .. } => *key != egui::Key::Tab,
        event => matches!(event, Text(_) | Ime(_) | Copy | Cut | Paste(_) | ModifiersChanged(_)),
    });
    inputs.0.extend((!events.is_empty() && !cfg!(target_arch = "wasm32")).then_some(Input::Typing(events)));
}

#[derive(Default)]
pub struct Modifiers {
    ctrl: bool,
    shift: bool,
    alt: bool,
}

/// Modifiers are followed event by event, since a quick shortcut begins and ends within one frame.
pub fn read_keys(mut events: MessageReader<WindowEvent>, mut held: Local<Modifiers>, mut inputs: ResMut<Inputs>) {
    // A page forwards its own keys, because they must work wherever its focus is.
    for event in events.read().filter(|_| !cfg!(target_arch = "wasm32")) {
        match event {
            WindowEvent::KeyboardFocusLost(_) => *held = Modifiers::default(),
            WindowEvent::KeyboardInput(KeyboardInput { logical_key, state, .. }) => match logical_key {
                Key::Control | Key::Super | Key::Meta => held.ctrl = state.is_pressed(),
                Key::Shift => held.shift = state.is_pressed(),
                Key::Alt => held.alt = state.is_pressed(),
                key if state.is_pressed() && !held.alt => {
                    inputs.0.push(Input::Key(Keystroke { key: key_name(key), ctrl: held.ctrl, shift: held.shift }));
                }
                _ => {}
            },
            _ => {}
        }
    }
}

fn key_name(key: &Key) -> KeyName {
    match key {
        Key::Character(text) => KeyName::named(text),
        Key::Space => KeyName::Character(' '),
        Key::ArrowLeft => KeyName::Arrow(-1, 0),
        Key::ArrowRight => KeyName::Arrow(1, 0),
        Key::ArrowUp => KeyName::Arrow(0, 1),
        Key::ArrowDown => KeyName::Arrow(0, -1),
        Key::Enter => KeyName::Enter,
        Key::Escape => KeyName::Escape,
        Key::Tab => KeyName::Tab,
        Key::Home => KeyName::Home,
        Key::End => KeyName::End,
        Key::PageUp => KeyName::PageUp,
        Key::PageDown => KeyName::PageDown,
        Key::Delete | Key::Backspace => KeyName::Delete,
        _ => KeyName::Other,
    }
}

pub fn read_sent(mut inputs: ResMut<Inputs>) {
    for sent in std::mem::take(&mut *INBOX.lock().unwrap_or_else(PoisonError::into_inner)) {
        let input = match sent {
            Sent::Key { key, ctrl, shift } => Input::Key(Keystroke { key: KeyName::named(&key), ctrl, shift }),
            Sent::Press(id) => Input::Press(id),
            Sent::Fill(id, text) => Input::Fill(id, text),
            Sent::Toast(message) => Input::Action(Action::Toast(message)),
            Sent::Slide(id, place) => Input::Slide(id, place),
            Sent::Focus(id) => Input::Focus(id),
            Sent::Table(name, reading) => Input::Action(Action::OpenedTable(name, reading)),
            Sent::Reread(reading) => Input::Action(Action::RereadTable(reading)),
            Sent::Lesson(name, text, tables) => {
                Input::Action(LessonAction::Open(Source { tables, ..Source::file(&name, text) }).into())
            }
            Sent::Notice(message) => Input::Action(Action::Notify(message)),
        };
        inputs.0.push(input);
    }
}
