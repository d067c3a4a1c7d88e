//! A picture of the editor, taken without a window.

use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::PollType;
use bevy::render::renderer::RenderDevice;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use ecotone_workbench::Editor;

use crate::app::{self, Sheet, Surface};
use crate::picture::Picture;

/// Panels take a few frames to find their sizes.
const LAYING_OUT: usize = 4;

/// A picture that takes more frames than this will never be complete.
const PATIENCE: usize = 1000;

pub fn take(mut editor: Editor, file: &Path) -> Result<(), String> {
    while !editor.is_idle() {
        std::thread::sleep(Duration::from_millis(5));
        editor.update(0.0);
    }
    if let Some(notice) = editor.notices.all().first() {
        return Err(notice.text.clone());
    }
    let mut app = app::build(editor, Surface::Sheet)?;
    app.finish();
    app.cleanup();
    (0..LAYING_OUT).for_each(|_| frame(&mut app));
    let until = |app: &mut App, is_done: &mut dyn FnMut(&App) -> bool| {
        let is_done = (0..PATIENCE).any(|_| {
            frame(app);
            is_done(app)
        });
        is_done.then_some(()).ok_or("the picture did not get complete")
    };
    until(&mut app, &mut |app| !app.world().resource::<Picture>().is_drawing())?;

    let ((sender, receiver), mut taken) = (mpsc::channel(), None);
    let send = move |shot: On<ScreenshotCaptured>| drop(sender.send(shot.image.clone()));
    let sheet = app.world().resource::<Sheet>().0.clone();
    app.world_mut().spawn(Screenshot::image(sheet)).observe(send);
    until(&mut app, &mut |_| {
        taken = receiver.try_recv().ok();
        taken.is_some()
    })?;
    let image =
        taken.and_then(|image| image.try_into_dynamic().ok()).ok_or("the picture is empty")?;
    image.to_rgb8().save(file).map_err(|cause| format!("cannot write {}: {cause}", file.display()))
}

fn frame(app: &mut App) {
    app.update();
    let device = app.world().resource::<RenderDevice>().wgpu_device();
    device.poll(PollType::wait_indefinitely()).ok();
}
