//! Looks at any pack, in a window or as a picture:
//! `cargo run -p bevy_ecotone --example view -- reef --at sardine --offset 3,0,3`.

mod flying;
mod studio;

use std::path::PathBuf;
use std::process::ExitCode;

use bevy::prelude::*;
use bevy_ecotone::ecotone::{self, Pack, Search};
use bevy_ecotone::{DrawSettings, EcotoneCamera, EcotonePlugin, Quality, Simulation};
use clap::Parser;

/// The last ticks before the picture are stepped by the plugin, so that their effects show.
const WITNESSED: u64 = 40;

#[derive(Parser)]
#[command(after_help = flying::HELP)]
struct Options {
    #[arg(default_value = "meadow")]
    pack: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, value_name = "PATH=VALUE")]
    set: Vec<String>,
    #[arg(long)]
    zone: Option<String>,
    /// Resumes a save
    #[arg(long)]
    load: Option<PathBuf>,
    /// How long the world runs first
    #[arg(long, default_value = "0s", value_parser = ecotone::parse_duration)]
    after: u64,
    /// What to look at: a point as x,y,z, or the thick of a prop or category [default: the zone]
    #[arg(long)]
    at: Option<String>,
    /// Of those props, only one that has these within a few metres
    #[arg(long)]
    near: Option<String>,
    /// Where the camera is, in metres from that
    #[arg(long, value_parser = point, allow_hyphen_values = true)]
    offset: Option<Vec3>,
    /// The degrees that the camera sees from top to bottom
    #[arg(long, default_value_t = 50.0)]
    angle: f32,
    /// Suits weak graphics
    #[arg(long)]
    low: bool,
    /// Writes a PNG or JPEG file, and opens no window
    #[arg(long)]
    screenshot: Option<PathBuf>,
    #[arg(long, default_value_t = 1280, value_parser = clap::value_parser!(u32).range(16..=4096))]
    width: u32,
}

fn point(text: &str) -> Result<Vec3, String> {
    let numbers: Result<Vec<f32>, _> = text.split(',').map(|it| it.trim().parse()).collect();
    let point = numbers.ok().and_then(|it| <[f32; 3]>::try_from(it).ok()).map(Vec3::from);
    point.filter(|it| it.is_finite()).ok_or("write three numbers, as in 4,2.5,-4".into())
}

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("{cause}");
            ExitCode::from(2)
        }
    }
}

fn run(options: &Options) -> Result<(), Box<dyn std::error::Error>> {
    let pack = Pack::load_with(&options.pack, &options.set)?;
    pack.warnings().iter().for_each(|warning| eprintln!("{warning}"));
    let builder = ecotone::World::builder(&pack).seed(options.seed);
    let mut world = options
        .load
        .as_ref()
        .map_or_else(|| builder.clone().build(), |save| builder.clone().load(save))?;
    (WITNESSED..options.after).try_for_each(|_| world.step())?;
    let mut simulation = Simulation::new(world);
    if let Some(zone) = options.zone.as_ref().filter(|zone| !simulation.show_zone(zone)) {
        return Err(format!("there is no zone called {zone}").into());
    }
    let camera = (
        aim(options, &simulation)?,
        Projection::from(PerspectiveProjection {
            fov: options.angle.clamp(1.0, 170.0).to_radians(),
            ..default()
        }),
    );
    simulation.advance(options.after.min(WITNESSED));
    let mut settings = DrawSettings::default();
    settings.quality = if options.low { Quality::Low } else { Quality::High };

    let Some(file) = &options.screenshot else {
        let mut app = App::new();
        app.add_plugins((DefaultPlugins, EcotonePlugin::default()))
            .insert_resource(simulation)
            .insert_resource(settings);
        app.world_mut().spawn((EcotoneCamera, camera));
        app.add_systems(Update, flying::fly).run();
        return Ok(());
    };
    simulation.set_paused(true);
    let mut studio =
        studio::Studio::new(simulation, UVec2::new(options.width, options.width * 9 / 16));
    studio.app.insert_resource(settings).world_mut().entity_mut(studio.camera).insert(camera);
    studio.frame();
    // What it looks at has moved meanwhile.
    let pose = aim(options, studio.app.world().resource())?;
    studio.app.world_mut().entity_mut(studio.camera).insert(pose);
    studio.picture().try_into_dynamic()?.to_rgb8().save(file)?;
    let world = studio.app.world().resource::<Simulation>().world();
    println!("tick {}, hash {}, seen from {:.1}", world.tick(), world.hash(), pose.translation);
    Ok(())
}

fn aim(
    options: &Options,
    simulation: &Simulation,
) -> Result<Transform, Box<dyn std::error::Error>> {
    let zone = simulation.zone();
    let size = IVec3::from(zone.size()).as_vec3();
    let (target, offset) = match options.at.as_deref().map(|it| (it, point(it))) {
        None => (size * vec3(0.5, 0.25, 0.5), vec3(0.25, 0.45, 0.75) * size.max_element()),
        Some((_, Ok(point))) => (point, vec3(6.0, 4.0, 10.0)),
        Some((name, Err(_))) => {
            let count = |name, at, radius| {
                zone.props_in(&Search::within(at, radius).among(name)).map_or(0, Iterator::count)
            };
            let company = |at| {
                count(name, at, 4.0)
                    * options.near.as_deref().map_or(1, |near| count(near, at, 7.0).min(6))
            };
            let props =
                simulation.world().props_of(name)?.filter(|prop| prop.zone() == zone.name());
            let prop = props
                .max_by_key(|prop| company(prop.position()))
                .ok_or(format!("there is no {name} in the zone"))?;
            (Vec3::from(prop.position()), vec3(2.0, 1.2, 3.0) * (0.5 + prop.size()))
        }
    };
    Ok(Transform::from_translation(target + options.offset.unwrap_or(offset))
        .looking_at(target, Vec3::Y))
}
