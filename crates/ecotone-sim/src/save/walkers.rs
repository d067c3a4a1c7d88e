//! A zone's `walkers` section: each walker's route and mind, oldest first. What can no longer
//! matter, such as a wait that is over, is written as nothing.

use ecotone_core::bytes::{DecodeError, Reader, Writer};
use ecotone_core::{Voxel, VoxelBox};
use ecotone_pack::catalog::Behaviour;

use crate::rules::{Needs, Rules};
use crate::state::{Leg, Memory, Mind, Scene, Zone};

/// The code of no behaviour.
const IDLE: u8 = u8::MAX;

/// More metres than any walker goes in a tick, and than any leg is long.
const LONGEST_STRIDE: f32 = 10.0;
const LONGEST_LEG: f32 = 10_000.0;

pub(super) fn write(out: &mut Writer, rules: &Rules, zone: &Zone) {
    out.count(Behaviour::ALL.len());
    Behaviour::ALL.iter().for_each(|behaviour| out.text(behaviour.name()));
    let resources = &rules.catalog.resources;
    let hungers = zone.walkers.kinds.iter().zip(&zone.walkers.minds);
    let wanted = hungers.flat_map(|(&kind, mind)| {
        let holdings = rules[kind].inventory.iter().enumerate();
        holdings.filter(|(place, _)| mind.hunger >> place & 1 == 1).map(|(_, it)| it.resource)
    });
    let codes = out.dictionary(resources, &wanted.collect());

    out.count(zone.walkers.len());
    for head in zone.props.in_order().map(|slot| zone.props.head(slot)) {
        let Some(index) = head.walker else { continue };
        let (leg, mind) = (&zone.walkers.legs[index as usize], &zone.walkers.minds[index as usize]);
        out.put(head.serial);
        out.column([leg.heading[0], leg.heading[1], leg.stride, leg.left]);
        out.put(leg.thinks_at);
        out.count(mind.route.len());
        out.column([leg.to].iter().chain(&mind.route).flat_map(|voxel| voxel.to_array()));
        out.put(mind.running.map_or(IDLE, |behaviour| behaviour as u8));
        out.put(mind.memory.target.serial);
        out.put(mind.memory.until);
        out.column(mind.waits.map(|until| until.saturating_sub(zone.clock)));
        out.put(mind.hunger.count_ones() as u8);
        for (place, holding) in rules[head.kind].inventory.iter().enumerate() {
            if mind.hunger >> place & 1 == 1 {
                out.put(codes.of(holding.resource));
            }
        }
    }
}

pub(super) fn read(input: &mut Reader, scene: &mut Scene) -> Result<(), DecodeError> {
    let behaviours = (0..input.count()?).map(|_| {
        let name = input.text()?;
        Behaviour::named(name)
            .ok_or(DecodeError::MissingRow { table: "behaviour", name: name.into() })
    });
    let behaviours: Vec<_> = behaviours.collect::<Result<_, _>>()?;
    let resources = input.dictionary(&scene.rules.catalog.resources, "resource")?;
    let bounds = scene.zone.terrain.bounds();

    for _ in 0..input.count()? {
        let prop = scene.zone.props.find(input.get()?);
        DecodeError::unless(scene.zone.props.is_alive(prop), "a walker is not among the props")?;
        let (leg, route) = read_route(input, bounds)?;
        let running = behaviours.get(usize::from(input.get::<u8>()?)).copied();
        let memory = Memory { target: scene.zone.props.find(input.get()?), until: input.get()? };
        let mut mind = Mind { slot: prop.slot, running, memory, hunger: 0, waits: [0; _], route };
        for &behaviour in &behaviours {
            mind.waits[behaviour as usize] = scene.zone.clock.saturating_add(input.get()?);
        }
        for _ in 0..input.get::<u8>()? {
            let place = scene.kind(prop.slot).place_of(resources.row(input.get()?)?);
            mind.hunger |= place.map_or(0, |place| Needs::from(true) << place);
        }
        // Under changed tables, it may be a walker no longer.
        if let Some(index) = scene.zone.props.head(prop.slot).walker {
            scene.zone.walkers.legs[index as usize] = leg;
            scene.zone.walkers.minds[index as usize] = mind;
        }
    }
    Ok(())
}

fn read_route(input: &mut Reader, bounds: VoxelBox) -> Result<(Leg, Vec<Voxel>), DecodeError> {
    let heading: [f32; 2] = [input.get()?, input.get()?];
    let (stride, left, thinks_at) = (input.get()?, input.get()?, input.get()?);
    let is_sound = heading.iter().all(|part| part.abs() < 1.01)
        && (0.0..LONGEST_STRIDE).contains(&stride)
        && (0.0..LONGEST_LEG).contains(&left);
    DecodeError::unless(is_sound, "a walker's motion is impossible")?;
    let later = input.count()?;
    let mut waypoint = || {
        let voxel = Voxel::new(input.get()?, input.get()?, input.get()?);
        DecodeError::unless(bounds.contains(voxel), "a route leaves the zone").map(|()| voxel)
    };
    let to = waypoint()?;
    let route = (0..later).map(|_| waypoint()).collect::<Result<_, _>>()?;
    Ok((Leg { heading, stride, left, to, thinks_at }, route))
}
