//! Keeping a shortcut whole in a slow frame.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::RequestRedraw;

/// bevy_egui gives all the keys of a frame the modifiers that are down at its end, which turns a
/// quick Ctrl+S into an S. So a change of modifiers that follows another key waits for the next frame.
pub fn pace(
    mut messages: ResMut<Messages<KeyboardInput>>,
    (mut cursor, mut waiting): (
        Local<MessageCursor<KeyboardInput>>,
        Local<VecDeque<KeyboardInput>>,
    ),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    waiting.extend(cursor.read(&messages).cloned());
    messages.clear();
    let is_modifier = |input: &KeyboardInput| {
        matches!(input.logical_key, Key::Shift | Key::Control | Key::Alt | Key::Super | Key::Meta)
    };
    let modifiers = waiting.iter().take_while(|it| is_modifier(it)).count();
    let others = waiting.iter().skip(modifiers).take_while(|it| !is_modifier(it)).count();
    messages.write_batch(waiting.drain(..modifiers + others));
    cursor.clear(&messages);
    if !waiting.is_empty() {
        redraw.write(RequestRedraw);
    }
}
