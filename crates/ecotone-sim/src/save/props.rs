//! A zone's `props` section: columns, oldest prop first. Amounts are written as they are now, so
//! when a stock was last settled leaves no trace.

use ecotone_core::bytes::{DecodeError, Reader, Writer};
use ecotone_core::{Amount, Id, IdSet, UNIT, Vec3};
use ecotone_pack::catalog::{Movement, Prop, Resource};

use crate::rules::Rules;
use crate::state::{Goods, Handle, Life, Scene, Slot, Zone};

pub(super) fn write(out: &mut Writer, rules: &Rules, zone: &Zone) {
    let (catalog, props, lookout) = (&rules.catalog, &zone.props, zone.lookout(rules));
    let used: IdSet<Prop> = catalog.props.ids().filter(|&id| props.count(id) > 0).collect();
    let codes = out.dictionary(&catalog.props, &used);
    let mut kinds: Vec<_> = used.iter().collect();
    kinds.sort_by_key(|&kind| codes.of(kind));
    for kind in kinds {
        out.count(rules[kind].inventory.len());
        rules[kind].inventory.iter().for_each(|it| out.text(catalog.resources.name(it.resource)));
    }

    let slots: Vec<Slot> = props.in_order().collect();
    let (slots, lives) = (|| slots.iter().copied(), || slots.iter().map(|&slot| props.life(slot)));
    out.count(props.len());
    out.column(slots().map(|slot| props.head(slot).serial));
    out.column(slots().map(|slot| codes.of(props.kind(slot))));
    out.column(slots().flat_map(|slot| lookout.position(slot).to_array()));
    out.column(lives().map(|life| life.facing));
    out.column(lives().map(|life| life.born));
    out.column(lives().map(|life| life.stage_ends));
    out.column(lives().map(|life| life.breeds_at));
    out.column(lives().map(|life| life.gives_up));
    out.column(lives().map(|life| life.parent.serial));
    out.column(lives().flat_map(|life| life.home.to_array().map(|place| place as u16)));
    for slot in slots() {
        out.column((0..lookout.kind(slot).inventory.len()).map(|it| lookout.amount(slot, it)));
    }
}

/// A kind of prop, with the resources that it held when it was saved.
type SavedKind = (Id<Prop>, Vec<Id<Resource>>);

fn read_kinds(input: &mut Reader, rules: &Rules) -> Result<Vec<SavedKind>, DecodeError> {
    let catalog = &rules.catalog;
    let ids = (0..input.count()?).map(|_| input.row(&catalog.props, "prop"));
    let ids: Vec<_> = ids.collect::<Result<_, _>>()?;
    let with_resources = |id| {
        let count = input.count()?;
        DecodeError::unless(count <= Goods::MOST, "an inventory is too long")?;
        let resources = (0..count).map(|_| input.row(&catalog.resources, "resource"));
        Ok((id, resources.collect::<Result<_, _>>()?))
    };
    ids.into_iter().map(with_resources).collect()
}

pub(super) fn read(input: &mut Reader, scene: &mut Scene) -> Result<(), DecodeError> {
    let kinds = read_kinds(input, scene.rules)?;
    let count = input.count()?;
    let (serials, codes) = (input.column::<u64>(count)?, input.column::<u16>(count)?);
    let (positions, facings) = (input.column::<f32>(3 * count)?, input.column::<f32>(count)?);
    let (born, stage_ends) = (input.column(count)?, input.column(count)?);
    let (breeds_at, gives_up) = (input.column(count)?, input.column(count)?);
    let (parents, homes) = (input.column(count)?, input.column::<u16>(3 * count)?);
    let in_order = serials.is_sorted_by(|a, b| a < b);
    let were_issued = serials.iter().all(|serial| (1..scene.books.next_serial).contains(serial));
    DecodeError::unless(in_order && were_issued, "its ids are out of order")?;

    for (i, &at) in positions.as_chunks().0.iter().enumerate() {
        let unknown = || DecodeError::Invalid("a prop is not in the dictionary".into());
        let (kind, resources) = kinds.get(usize::from(codes[i])).ok_or_else(unknown)?;
        let at = read_position(at, facings[i], scene)?;
        let life = Life {
            born: born[i],
            stage_ends: stage_ends[i],
            breeds_at: breeds_at[i],
            gives_up: gives_up[i],
            // A parent is older, so it is here by now.
            parent: scene.zone.props.find(parents[i]),
            home: scene
                .zone
                .terrain
                .bounds()
                .nearest(homes.as_chunks::<3>().0[i].map(i32::from).into()),
            facing: facings[i],
        };
        let mut goods = Goods::default();
        for &resource in resources {
            goods.add(resource, read_amount(input)?);
        }
        let slot = scene.zone.props.insert(serials[i], *kind, at, life);
        scene.fill_inventory(slot, goods);
        scene.schedule_stage(slot, false);
    }
    let Zone { affairs, props, .. } = &mut *scene.zone;
    // Under changed tables, what was in the air may be static now.
    let moves = |prop: Handle| {
        props.is_alive(prop) && scene.rules[props.kind(prop.slot)].movement != Movement::Static
    };
    affairs.falling.retain(|&serial, _| moves(props.find(serial)));
    (0..count as Slot).for_each(|slot| scene.enter(slot));
    Ok(())
}

pub(super) fn read_position(at: [f32; 3], facing: f32, scene: &Scene) -> Result<Vec3, DecodeError> {
    let are_numbers = facing.is_finite() && at.iter().all(|value| value.is_finite());
    let at = Vec3::new(at[0], at[1], at[2]);
    let is_inside = are_numbers && scene.zone.terrain.contains(at.voxel());
    DecodeError::unless(is_inside, "a prop is outside its zone").map(|()| at)
}

pub(super) fn read_amount(input: &mut Reader) -> Result<Amount, DecodeError> {
    let amount = input.get()?;
    let is_possible = (0..=1_000_000 * UNIT).contains(&amount);
    DecodeError::unless(is_possible, "an amount is impossible").map(|()| amount)
}
