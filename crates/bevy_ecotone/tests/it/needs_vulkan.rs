//! Pictures from the real renderer. A software driver such as lavapipe will do.
//!
//! Starting a renderer takes seconds, so a test makes several checks with one.

#[path = "../../examples/view/studio.rs"]
mod studio;

use bevy::prelude::*;
use bevy_ecotone::ecotone::{self, Command, Pack, PortalState};
use bevy_ecotone::{DrawSettings, Quality, Simulation};

use self::studio::Studio;
use crate::support::*;

const SIZE: UVec2 = UVec2::new(192, 128);

struct Shot(Vec<[u8; 4]>);

impl Shot {
    fn count(&self, test: impl Fn([i32; 3]) -> bool) -> usize {
        self.0.iter().filter(|it| test([0, 1, 2].map(|channel| it[channel].into()))).count()
    }

    fn mean(&self) -> Vec3 {
        self.0.iter().map(|it| vec3(it[0].into(), it[1].into(), it[2].into())).sum::<Vec3>()
            / self.0.len() as f32
    }

    /// The pixels that differ by more than rounding.
    fn changes(&self, other: &Self) -> usize {
        self.0
            .iter()
            .zip(&other.0)
            .filter(|(a, b)| (0..3).any(|it| a[it].abs_diff(b[it]) > 2))
            .count()
    }
}

fn paused(world: ecotone::World) -> Simulation {
    let mut simulation = Simulation::new(world);
    simulation.set_paused(true);
    simulation
}

impl Studio {
    fn open() -> Self {
        Self::new(paused(field("", "")), SIZE)
    }

    fn show(&mut self, world: ecotone::World, from: [f32; 3], to: [f32; 3]) -> Shot {
        let pose = Transform::from_translation(from.into()).looking_at(to.into(), Vec3::Y);
        self.app.insert_resource(paused(world)).world_mut().entity_mut(self.camera).insert(pose);
        self.shot()
    }

    /// The middle of a cloudless field, from nearby.
    fn show_field(&mut self, tables: &str, zone: &str) -> Shot {
        self.show(
            field(tables, &format!("clouds.density = 0\n{zone}")),
            [16.5, 4.0, 21.0],
            [16.5, 1.5, 16.5],
        )
    }

    fn shot(&mut self) -> Shot {
        Shot(bytemuck::cast_slice(&self.picture().data.unwrap()).into())
    }

    fn after(&mut self, ticks: u64) -> Shot {
        simulation(&mut self.app).advance(ticks);
        self.shot()
    }
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn a_drawn_run_keeps_its_hash_and_a_loaded_state_draws_the_same() {
    let mut studio = Studio::open();
    for (name, from, to) in [
        ("meadow", [64.0, 26.0, 80.0], [64.0, 12.0, 60.0]),
        ("aquarium", [15.0, 4.0, 13.0], [15.0, 3.0, 0.0]),
    ] {
        let start = studio.show(built_in(name, 2), from, to);
        apply(&mut studio.app, Command::fill("air", [13, 0, 5], [14, 0, 6]));
        simulation(&mut studio.app).set_paused(false);
        (0..4).for_each(|_| studio.frame());
        let mut world = simulation(&mut studio.app);
        let ticks = 600 - world.world().tick();
        world.set_paused(true);
        let reached = studio.after(ticks);

        let mut plain = built_in(name, 2);
        plain.apply(&Command::fill("air", [13, 0, 5], [14, 0, 6])).unwrap();
        (0..600).for_each(|_| plain.step().unwrap());
        assert_eq!(simulation(&mut studio.app).world().hash(), plain.hash());

        studio.show(field("", ""), from, to);
        let loaded = ecotone::World::load_bytes(&plain.save_bytes()).unwrap();
        assert_eq!(studio.show(loaded, from, to).changes(&reached), 0, "{name}");
        assert!(start.changes(&reached) > 500, "{name}");
    }
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn the_tables_decide_the_light_the_clouds_and_the_water() {
    let mut studio = Studio::open();
    let [noon, night] = [12, 0].map(|hour| {
        studio.show_field("", &format!("day = {{ length = '1h', start = {hour} }}")).mean()
    });
    assert!(night.length() < 0.5 * noon.length(), "{noon} {night}");

    let lamp = "[prop.lamp]\nmovement = 'static'\nsize = 2\nlight = { color = '#f00', range = 8 }";
    let lit = studio.show_field(
        lamp,
        "day = { length = '1h', start = 0 }\nplace = [{ prop = 'lamp', at = [16, 1, 16] }]",
    );
    assert!(lit.mean().x > night.x + 30.0 && lit.mean().y < night.y + 20.0, "{}", lit.mean());

    let smog = field("", "clouds = { color = '#3f3', density = 0.6, size = 8, speed = 4 }");
    let before = studio.show(smog, [16.0, 20.0, 24.0], [16.0, 1.0, 16.0]);
    assert!(before.count(|[red, green, _]| green > red + 12) > 3000);
    assert!(studio.after(40).changes(&before) > 3000);

    let mut dive = |depth: f32, water: &str| {
        let text = format!(
            "[material.sand]\n[zone.sea]\nsize = [32, 200, 32]\nsea_level = 199\nlight_depth = 8\nground = ['sand']\nwater = {{ color = '#2aa5c4', {water} }}"
        );
        let world = ecotone::World::new(&Pack::from_text("sea.toml", &text).unwrap(), 1).unwrap();
        studio.show(world, [16.0, 199.0 - depth, 24.0], [16.0, 198.0 - depth, 16.0])
    };
    let plain = dive(6.0, "");
    let abyss = dive(190.0, "drift = 0").mean();
    assert!(plain.mean().z > plain.mean().x + 60.0, "{}", plain.mean());
    assert!(abyss.length() < 15.0, "{abyss}");
    assert!(dive(6.0, "exposure = -2").mean().z < 0.7 * plain.mean().z);
    assert!(dive(6.0, "tint = '#0f0'").mean().z < 0.3 * plain.mean().z);
    assert!(dive(6.0, "vignette = 1").mean().z < 0.95 * plain.mean().z);
    assert!(
        dive(6.0, "drift = 1").changes(&plain) > 30 && dive(6.0, "bloom = 1").changes(&plain) > 30
    );
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn styles_edits_doors_portals_and_a_games_own_meshes_show() {
    let mut studio = Studio::open();
    let bare = studio.show_field("", "");
    let [smooth, flat, shapes] = ["smooth", "flat", "shapes"].map(|style| {
        studio.show_field("", &format!("style = '{style}'"));
        apply(&mut studio.app, Command::fill("dirt", [15, 1, 15], [17, 2, 17]));
        studio.shot()
    });
    assert!(
        [bare.changes(&smooth), smooth.changes(&flat), flat.changes(&shapes)]
            .iter()
            .all(|&it| it > 300)
    );

    let door = "[prop.door]\nmovement = 'static'\nsize = 2\ndoor = true\nvolume = [{ from = [0, 0, 0], to = [0, 1, 0] }]\n\
                [prop.ghost]\nmovement = 'walk'\nsize = 0.01\nopens_doors = true\nbrain.behaviours = []";
    let shut = studio.show_field(door, "place = [{ prop = 'door', at = [16, 1, 16] }]");
    let ghost = place(&mut studio.app, "ghost", [16, 1, 15]);
    apply(&mut studio.app, Command::steer(ghost, [16.5, 1.0, 15.9], [0.0, 0.0, 1.0]));
    let (ajar, open) = (studio.after(3), studio.after(20));
    assert!(shut.changes(&ajar) > 100 && ajar.changes(&open) > 100);

    let portal = "[portal.gate]\nbetween = ['field.near', 'field.far']";
    let is_red = |[red, green, blue]: [i32; 3]| red > green + 60 && red > blue + 60;
    assert_eq!(
        studio
            .show_field(portal, "anchors = { near = [16, 1, 16], far = [0, 1, 31] }")
            .count(is_red),
        0
    );
    apply(&mut studio.app, Command::set_portal("gate", PortalState::Locked));
    assert!(studio.shot().count(is_red) > 200);

    // It hangs out of view, so only its shadow shows.
    studio.show_field("", "");
    let mesh = studio.app.world_mut().add_asset(Cuboid::new(14.0, 0.1, 14.0));
    let material: Handle<StandardMaterial> = studio.app.world_mut().add_asset(Color::WHITE);
    studio.app.world_mut().spawn((
        Mesh3d(mesh),
        MeshMaterial3d(material),
        Transform::from_xyz(20.0, 8.0, 21.0),
    ));
    studio.settle();
    assert!(studio.shot().mean().x < 0.9 * bare.mean().x);
    studio.app.world_mut().resource_mut::<DrawSettings>().quality = Quality::Low;
    assert!(studio.shot().mean().x > 0.95 * bare.mean().x);
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn textures_sprites_and_placeholders_come_from_the_packs_files() {
    let folder = tempfile::tempdir().unwrap();
    let mut file =
        png::Encoder::new(std::fs::File::create(folder.path().join("blue.png")).unwrap(), 3, 2);
    file.set_color(png::ColorType::Rgb);
    file.write_header().unwrap().write_image_data(&[0, 0, 255].repeat(6)).unwrap();
    std::fs::write(folder.path().join("broken.glb"), "glTF and no more").unwrap();
    let mut studio = Studio::open();
    let mut show = |material: &str, prop: &str| {
        let text = format!(
            "[material.dirt]\n{material}\n[prop.it]\nmovement = 'static'\nsize = 2\n{prop}\n\
             [zone.field]\nsize = [32, 8, 32]\nground = ['dirt']\nplace = [{{ prop = 'it', at = [16, 1, 16] }}]"
        );
        std::fs::write(folder.path().join("pack.toml"), text).unwrap();
        let pack = Pack::load(folder.path().join("pack.toml")).unwrap();
        (
            pack.warnings().len(),
            studio.show(
                ecotone::World::new(&pack, 1).unwrap(),
                [16.5, 7.0, 20.0],
                [16.5, 1.5, 16.5],
            ),
        )
    };
    let is_blue = |[red, green, blue]: [i32; 3]| blue > red + 60 && blue > green + 60;
    assert_eq!(show("", "light = { color = '#fff', range = 3 }").1.count(is_blue), 0);
    assert!(
        show("", "light = { color = '#fff', range = 3, sprite = 'blue.png' }").1.count(is_blue)
            > 200
    );
    assert!(show("texture = 'blue.png'", "").1.count(is_blue) > 15_000);
    for model in ["missing.glb", "broken.glb"] {
        let (warnings, shot) = show("", &format!("look.model = '{model}'"));
        assert!(
            warnings == 1 && shot.count(|[red, green, blue]| red.min(blue) > green + 80) > 300,
            "{model}"
        );
    }
}

mod needs_shared {
    use super::*;

    #[test]
    #[ignore = "needs a Vulkan driver, and the folder `shared` beside the checkout"]
    fn a_fox_from_a_file_moves_its_legs_with_the_ground_that_it_covers() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::copy(
            concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/models/Fox.glb"),
            folder.path().join("Fox.glb"),
        )
        .unwrap();
        let text = "[material.dirt]\n[prop.fox]\nmovement = 'walk'\nsize = 2\nlook.model = 'Fox.glb'\n\
                    [zone.field]\nsize = [32, 8, 32]\nground = ['dirt']\nclouds.density = 0";
        std::fs::write(folder.path().join("pack.toml"), text).unwrap();
        let pack = Pack::load(folder.path().join("pack.toml")).unwrap();
        let stride = pack.model("fox").unwrap().stride();
        let mut studio = Studio::open();
        // Each ends at the same spot, at a walk, having come so far.
        let [first, half_on, whole_on] = [1.0, 1.5, 2.0].map(|strides: f32| {
            let mut world = ecotone::World::new(&pack, 1).unwrap();
            let fox = world.apply(&Command::place("fox", [16, 1, 16])).unwrap().unwrap();
            for x in [16.5 - strides * stride / 2.0, 16.4, 16.5] {
                world.apply(&Command::steer(fox, [x, 1.0, 16.5], [1.0, 0.0, 0.0])).unwrap();
            }
            studio.show(world, [16.5, 1.8, 19.0], [16.5, 1.5, 16.5])
        });
        assert!(first.count(|[red, green, blue]| red > green + 30 && green > blue + 20) > 500);
        assert!(
            first.changes(&half_on) > 300 && 2 * first.changes(&whole_on) < first.changes(&half_on)
        );
    }
}
