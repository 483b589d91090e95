//! Turns the window's events, and what the platform sends, into actions.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::Phase;
use super::lab::{Act, Shown, Visit};
use super::platform::{self, Sent};
use crate::figure::scene::{Pos2, pos2};
use crate::ui::layout::pointers::{self, MOUSE, PointerEvent};
use crate::views::action::Action;

const POINTS_A_LINE: f32 = 48.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (read_pointers, read_keys, read_sent).chain().in_set(Phase::Input));
}

fn read_pointers(
    mut events: MessageReader<WindowEvent>,
    mut mouse: Local<Pos2>,
    mut shown: ResMut<Shown>,
    visit: Res<Visit>,
    time: Res<Time<Real>>,
    mut acts: MessageWriter<Act>,
) {
    use pointers::Phase::{Cancel, Down, Move, Up};
    let zoom = shown.zoom.max(1.0);
    let in_points = |pixels: Vec2| pos2(pixels.x / zoom, pixels.y / zoom);
    for event in events.read() {
        let (pointer, phase, at) = match event {
            WindowEvent::CursorMoved(moved) => {
                *mouse = in_points(moved.position);
                (MOUSE, Move, *mouse)
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                (MOUSE, if click.state.is_pressed() { Down } else { Up }, *mouse)
            }
            WindowEvent::TouchInput(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => Down,
                    TouchPhase::Moved => Move,
                    TouchPhase::Ended => Up,
                    TouchPhase::Canceled => Cancel,
                };
                (touch.id, phase, in_points(touch.position))
            }
            WindowEvent::MouseWheel(wheel) => {
                shown.wheel(
                    *mouse,
                    -wheel.y * if wheel.unit == MouseScrollUnit::Line { POINTS_A_LINE } else { 1.0 / zoom },
                );
                continue;
            }
            _ => continue,
        };
        acts.write_batch(
            shown
                .pointer(PointerEvent { pointer, phase, at, seconds: time.elapsed_secs_f64() }, &visit)
                .into_iter()
                .map(Act),
        );
    }
}

/// Modifiers are followed event by event, since a quick shortcut begins and ends within one frame.
fn read_keys(mut events: MessageReader<WindowEvent>, mut held: Local<[bool; 3]>) {
    // A page forwards its own keys, because they must work wherever its focus is.
    for event in events.read().filter(|_| !cfg!(target_arch = "wasm32")) {
        match event {
            WindowEvent::KeyboardFocusLost(_) => *held = [false; 3],
            WindowEvent::KeyboardInput(KeyboardInput { logical_key, state, .. }) => {
                let key = match logical_key {
                    Key::Character(text) => text.to_string(),
                    Key::Space => " ".to_owned(),
                    named => format!("{named:?}"),
                };
                match ["Control Super Meta", "Shift", "Alt"]
                    .iter()
                    .position(|names| names.split(' ').any(|name| name == key))
                {
                    Some(modifier) => held[modifier] = state.is_pressed(),
                    None if state.is_pressed() && !held[2] => {
                        platform::send(Sent::Key { key, ctrl: held[0], shift: held[1] })
                    }
                    None => {}
                }
            }
            _ => {}
        }
    }
}

fn read_sent(mut shown: ResMut<Shown>, visit: Res<Visit>, mut acts: MessageWriter<Act>) {
    for sent in platform::take_sent() {
        let actions = match sent {
            Sent::Key { key, ctrl, shift } => {
                let is_letter = key.len() == 1 && key.chars().all(|character| character.is_ascii_alphabetic());
                let shift = if shift && (is_letter || key == "Tab") { "Shift+" } else { "" };
                shown.key(
                    &format!(
                        "{}{shift}{}",
                        if ctrl { "Ctrl+" } else { "" },
                        if is_letter { key.to_lowercase() } else { key }
                    ),
                    &visit,
                )
            }
            Sent::Press(id) => [Action::Wake].into_iter().chain(shown.press(&id)).collect(),
            Sent::Slide(id, place) => {
                [Action::Wake].into_iter().chain(shown.widget(&id).and_then(|widget| widget.slide_to(place))).collect()
            }
            Sent::Focus(id) => {
                shown.set_focus(id);
                continue;
            }
            Sent::Table(name, reading) => vec![Action::OpenedTable(name, reading)],
            Sent::Reread(reading) => vec![Action::RereadTable(reading)],
            Sent::Lesson(name, text, tables) => vec![Action::OpenedLesson(name, text, tables)],
            Sent::Notice(message) => vec![Action::Notify(message)],
        };
        acts.write_batch(actions.into_iter().map(Act));
    }
}
