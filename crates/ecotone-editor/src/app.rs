//! Putting the Bevy app together.

use std::panic::{self, AssertUnwindSafe};

use bevy::camera::{CameraUpdateSystems, RenderTarget};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::TextureFormat;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use bevy_ecotone::{EcotonePlugin, EcotoneSystems};
use bevy_egui::{
    EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext,
};
use ecotone_workbench::Editor;

use crate::{frame, keys, picture};

/// In logical pixels, at the start.
const SIZE: UVec2 = uvec2(1440, 900);

const WITHOUT: &str =
    "A world runs without the editor too: `ecotone run PACK --out FOLDER` writes a report of it.";

/// What the panels are drawn on.
#[derive(Clone, Copy, PartialEq)]
pub enum Surface {
    Window,
    Sheet,
}

/// The image of [`Surface::Sheet`].
#[derive(Resource)]
pub struct Sheet(pub Handle<Image>);

pub fn build(editor: Editor, surface: Surface) -> Result<App, String> {
    let mut app = start_bevy(surface)?;
    app.add_plugins((EcotonePlugin::default(), EguiPlugin::default()))
        .insert_non_send(editor)
        .init_non_send::<ecotone_panels::Window>()
        .add_systems(Startup, picture::set_up)
        .add_systems(Update, frame::update)
        .add_systems(EguiPrimaryContextPass, frame::show_panels)
        .add_systems(
            PostUpdate,
            (
                (picture::aim, picture::lend.run_if(picture::is_drawing))
                    .chain()
                    .after(EguiPostUpdateSet::EndPass)
                    .before(CameraUpdateSystems)
                    .before(EcotoneSystems::Draw),
                picture::take_back.after(EcotoneSystems::Draw),
            ),
        );
    let world = app.world_mut();
    world.resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    let panels = (Camera2d, Camera { order: 1, ..default() }, Msaa::Off, PrimaryEguiContext);
    let camera = world.spawn(panels).id();
    if surface == Surface::Sheet {
        let image = Image::new_target_texture(SIZE.x, SIZE.y, TextureFormat::Rgba8UnormSrgb, None);
        let image = world.resource_mut::<Assets<Image>>().add(image);
        world.entity_mut(camera).insert(RenderTarget::from(image.clone()));
        world.insert_resource(Sheet(image));
    } else {
        app.add_systems(Startup, frame::suit_graphics)
            .add_systems(First, keys::pace)
            .add_systems(Last, frame::tend_window);
    }
    Ok(app)
}

/// Bevy tells of a missing display or driver only by a panic.
fn start_bevy(surface: Surface) -> Result<App, String> {
    let window = Window { title: "Ecotone".into(), resolution: SIZE.into(), ..default() };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: (surface == Surface::Window).then_some(window),
            exit_condition: ExitCondition::DontExit,
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        .disable::<PipelinedRenderingPlugin>();
    let plugins = match surface {
        Surface::Window => plugins,
        Surface::Sheet => plugins
            .disable::<WinitPlugin>()
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() }),
    };
    let (mut app, hook) = (App::new(), panic::take_hook());
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(hook);
    let Err(panic) = started else { return Ok(app) };
    let said = panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(panic.downcast_ref::<&str>().copied());
    Err(match said.unwrap_or_default() {
        said if said.contains("event loop") => {
            format!("the editor needs a display, and found none.\n{WITHOUT}")
        }
        said if said.contains("find a GPU") => {
            format!(
                "the editor needs a graphics driver (Vulkan, Metal or DirectX 12), and found none.\n{WITHOUT}"
            )
        }
        said => format!("the editor cannot start its graphics: {said}\n{WITHOUT}"),
    })
}
