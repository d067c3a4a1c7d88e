//! Building a large zone's navigation graphs while its props are still being read. Reading is work
//! for one thread, and the first step would otherwise wait for the graphs.

use ecotone_core::{Vec3, Voxel};

use super::{LoadError, props};
use crate::crew::Crew;
use crate::rules::Rules;
use crate::state::{Handle, Life, NEVER, Zone};

/// A shorter `props` section is read sooner than threads are woken.
const WORTH_SHARING: usize = 1 << 20;

/// The graphs are of the bare ground. With more volumes, mending them costs more than it saves.
const MOST_VOLUMES: usize = 256;

pub(super) fn read_with_graphs(
    rules: &Rules,
    zone: &mut Zone,
    crew: &Crew,
    props: &[u8],
    read: impl FnOnce(&mut Zone) -> Result<(), LoadError>,
) -> Result<(), LoadError> {
    if crew.threads() < 2 || props.len() < WORTH_SHARING {
        return read(zone);
    }
    let mut sketch = sketch(rules, zone, props);
    let Zone { ways, terrain, props, .. } = &mut sketch;
    crew.meanwhile(|| ways.prepare(rules, terrain, props, crew), || read(zone))?;
    let solid =
        zone.props.in_order().filter(|&slot| !rules[zone.props.kind(slot)].volume.is_empty());
    let volumes = solid.flat_map(|slot| {
        let (head, life) = (zone.props.head(slot), zone.props.life(slot));
        rules[head.kind].volume_at(head.at.voxel(), life.facing)
    });
    let volumes: Vec<_> = volumes.take(MOST_VOLUMES + 1).collect();
    if volumes.len() <= MOST_VOLUMES {
        volumes.into_iter().for_each(|part| sketch.ways.repair(rules, &zone.terrain, part));
        zone.ways = sketch.ways;
    }
    Ok(())
}

/// The same ground, with one prop of each row that the section has.
fn sketch(rules: &Rules, zone: &Zone, props: &[u8]) -> Zone {
    let mut sketch = Zone::new(rules, zone.id, zone.terrain.clone(), zone.clock);
    let (stage_ends, breeds_at, gives_up, parent) = (NEVER, NEVER, NEVER, Handle::NOBODY);
    let life = Life {
        born: 0,
        stage_ends,
        breeds_at,
        gives_up,
        parent,
        home: Voxel::default(),
        facing: 0.0,
    };
    for (serial, kind) in (1..).zip(props::peek_kinds(props, rules)) {
        sketch.props.insert(serial, kind, Vec3::default(), life);
    }
    sketch
}
