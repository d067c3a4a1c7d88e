//! A zone's `walkers` section: each walker's route and mind, oldest first. What can no longer
//! matter, such as a wait that is over, is written as nothing.

use ecotone_core::bytes::{Codes, DecodeError, Dictionary, Reader, Writer};
use ecotone_core::{Id, IdSet, Tick, Voxel, VoxelBox};
use ecotone_pack::catalog::{Behaviour, Prop, Resource};

use crate::rules::Rules;
use crate::state::{Handle, Leg, Memory, Mind, Scene, Walkers, Zone};

/// The code of no behaviour.
const IDLE: u8 = u8::MAX;

/// More metres than any walker goes in a tick, and than any leg is long.
const LONGEST_STRIDE: f32 = 10.0;
const LONGEST_LEG: f32 = 10_000.0;

pub(super) fn write(out: &mut Writer, rules: &Rules, zone: &Zone) {
    let Walkers { kinds, legs, minds, .. } = &zone.walkers;
    let writer = WalkerWriter::new(out, rules, kinds.iter().copied().collect());
    out.count(zone.walkers.len());
    for head in zone.props.in_order().map(|slot| zone.props.head(slot)) {
        if let Some(index) = head.walker {
            out.put(head.serial);
            writer.write(out, head.kind, &legs[index as usize], &minds[index as usize], zone.clock);
        }
    }
}

pub(super) fn read(input: &mut Reader, scene: &mut Scene) -> Result<(), DecodeError> {
    let reader = WalkerReader::new(input, scene.rules)?;
    for _ in 0..input.count()? {
        let prop = scene.zone.props.find(input.get()?);
        DecodeError::unless(scene.zone.props.is_alive(prop), "a walker is not among the props")?;
        let (leg, mind) =
            reader.read(input, scene, scene.zone.props.kind(prop.slot), scene.zone.clock)?;
        scene.zone.resume_walker(prop.slot, leg, mind);
    }
    Ok(())
}

pub(super) struct WalkerWriter<'a> {
    rules: &'a Rules,
    resources: Codes<Resource>,
}

impl<'a> WalkerWriter<'a> {
    /// Writes the names that walkers of these kinds refer to.
    pub fn new(out: &mut Writer, rules: &'a Rules, kinds: IdSet<Prop>) -> Self {
        out.count(Behaviour::BUILT_IN.len());
        Behaviour::BUILT_IN.iter().for_each(|(_, name)| out.text(name));
        let held = kinds.iter().flat_map(|kind| &rules[kind].inventory).map(|it| it.resource);
        Self { rules, resources: out.dictionary(&rules.catalog.resources, &held.collect()) }
    }

    pub fn write(&self, out: &mut Writer, kind: Id<Prop>, leg: &Leg, mind: &Mind, now: Tick) {
        out.column([leg.heading[0], leg.heading[1], leg.stride, leg.left]);
        out.put(leg.thinks_at);
        out.count(mind.route.len());
        out.column([leg.to].iter().chain(&mind.route).flat_map(|voxel| voxel.to_array()));
        out.put(mind.running.map_or(IDLE, |behaviour| behaviour.index() as u8));
        out.put(mind.memory.target.serial);
        out.put(mind.memory.until);
        out.column(mind.waits.map(|until| until.saturating_sub(now)));
        out.put(mind.hunger.count_ones() as u8);
        for (place, holding) in self.rules[kind].inventory.iter().enumerate() {
            if mind.hunger >> place & 1 == 1 {
                out.put(self.resources.of(holding.resource));
            }
        }
    }
}

pub(super) struct WalkerReader {
    behaviours: Vec<Behaviour>,
    resources: Dictionary<Resource>,
}

impl WalkerReader {
    pub fn new(input: &mut Reader, rules: &Rules) -> Result<Self, DecodeError> {
        let behaviours = (0..input.count()?).map(|_| {
            let name = input.text()?;
            let missing = || DecodeError::MissingRow { table: "behaviour", name: name.into() };
            Behaviour::BUILT_IN.iter().find(|it| it.1 == name).map(|it| it.0).ok_or_else(missing)
        });
        let behaviours = behaviours.collect::<Result<_, _>>()?;
        Ok(Self { behaviours, resources: input.dictionary(&rules.catalog.resources, "resource")? })
    }

    pub fn read(
        &self,
        input: &mut Reader,
        scene: &Scene,
        kind: Id<Prop>,
        now: Tick,
    ) -> Result<(Leg, Mind), DecodeError> {
        let (leg, route) = read_route(input, scene.zone.terrain.bounds())?;
        let running = self.behaviours.get(usize::from(input.get::<u8>()?)).copied();
        let memory = Memory { target: scene.zone.props.find(input.get()?), until: input.get()? };
        let mut mind = Mind { running, memory, route, ..Mind::blank(Handle::NOBODY.slot) };
        for &behaviour in &self.behaviours {
            mind.waits[behaviour.index()] = now.saturating_add(input.get()?);
        }
        for _ in 0..input.get::<u8>()? {
            let place = scene.rules[kind].place_of(self.resources.row(input.get()?)?);
            mind.hunger |= place.map_or(0, |place| 1 << place);
        }
        Ok((leg, mind))
    }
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
