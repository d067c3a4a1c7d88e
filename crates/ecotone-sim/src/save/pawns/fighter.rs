//! One fighter in a save. A spell that is over is left out.

use ecotone_core::Tick;
use ecotone_core::bytes::{DecodeError, Reader, Writer};
use ecotone_pack::catalog::{Item, Prop};
use ecotone_pack::{Catalog, limits};

use super::{read_attacker, read_point, read_row, read_size, read_tick, write_attacker};
use crate::save::optional;
use crate::save::walkers::read_voxel;
use crate::state::fray::{Carried, Contact, Fighter, Mission, Spell};
use crate::state::{Scene, Source};

pub(super) fn write(out: &mut Writer, catalog: &Catalog, fighter: &Fighter, now: Tick) {
    out.column([fighter.looks_at, fighter.fuse]);
    out.put(fighter.health);
    out.put(fighter.pressure);
    out.put(fighter.danger.serial);
    out.column(fighter.fright.to_array());
    let spells = || Spell::ALL.into_iter().zip(fighter.spells).filter(|spell| now < spell.1);
    out.count(spells().count());
    for (name, until) in spells() {
        out.text(name);
        out.put(until);
    }
    out.count(fighter.kit.len());
    for carried in &fighter.kit {
        write_item(out, catalog, carried.item);
        out.column([carried.loaded, carried.spare]);
    }
    write_optional(out, fighter.contact, |out, contact| {
        out.text(Source::ALL[contact.source as usize].1);
        out.put(contact.who.serial);
        out.text(contact.kind.map_or("", |kind| catalog.props.name(kind)));
        out.column(contact.at.to_array());
        out.put(contact.since);
    });
    write_optional(out, fighter.mission, |out, mission| match mission {
        Mission::Attack => out.text("attack"),
        Mission::Barrage { at, was_solid } => {
            out.text("barrage");
            out.column(at.to_array());
            out.put(u8::from(was_solid));
        }
        Mission::Use { gadget, at } => {
            out.text("use");
            out.column(at.to_array());
            out.text(catalog.props.name(gadget));
        }
    });
    write_optional(out, fighter.cover, |out, spot| out.column(spot.to_array()));
    write_optional(out, fighter.rally, |out, point| out.column(point.to_array()));
    write_optional(out, fighter.owner, |out, owner| write_attacker(out, catalog, owner));
}

pub(super) fn read(input: &mut Reader, scene: &Scene) -> Result<Fighter, DecodeError> {
    let (catalog, props) = (&*scene.rules.catalog, &scene.zone.props);
    let (mut fighter, bounds) = (Fighter::blank(), scene.zone.terrain.bounds());
    (fighter.looks_at, fighter.fuse) = (input.get()?, input.get()?);
    (fighter.health, fighter.pressure) = (read_size(input)?, input.get()?);
    (fighter.danger, fighter.fright) = (props.find(input.get()?), read_point(input, scene)?);
    for _ in 0..input.count()? {
        let (name, until) = (input.text()?, input.get()?);
        let spell = Spell::ALL.iter().position(|&it| it == name);
        fighter.spells[spell.ok_or_else(|| unknown(name))?] = until;
    }
    for _ in 0..input.count()? {
        let (item, loaded, spare) =
            (read_item(input, catalog)?, input.get::<u32>()?, input.get::<u32>()?);
        let full = item.map(|item| Carried::new(catalog, item));
        let fitted = |it: Carried| Carried {
            loaded: loaded.min(it.loaded),
            spare: spare.min(it.spare),
            ..it
        };
        fighter.kit.extend(full.filter(|_| fighter.kit.len() < limits::EQUIPMENT).map(fitted));
    }
    fighter.contact = optional(input, |input| {
        let name = input.text()?;
        let source = Source::ALL.iter().find(|it| it.1 == name).ok_or_else(|| unknown(name))?.0;
        let (who, kind) = (props.find(input.get()?), read_row(input, &catalog.props)?);
        Ok(Contact { source, who, kind, at: read_point(input, scene)?, since: read_tick(input)? })
    })?;
    fighter.mission = optional(input, |input| match input.text()? {
        "attack" => Ok(Some(Mission::Attack)),
        "barrage" => {
            let (at, was_solid) = (read_voxel(input, bounds)?, input.get::<u8>()? != 0);
            Ok(Some(Mission::Barrage { at, was_solid }))
        }
        "use" => {
            let (at, gadget) = (read_voxel(input, bounds)?, read_row(input, &catalog.props)?);
            Ok(gadget.map(|gadget| Mission::Use { gadget, at }))
        }
        name => Err(unknown(name)),
    })?
    .flatten();
    fighter.cover = optional(input, |input| read_voxel(input, bounds))?;
    fighter.rally = optional(input, |input| read_point(input, scene))?;
    fighter.owner = optional(input, |input| read_attacker(input, scene))?.flatten();
    Ok(fighter)
}

/// What a fighter's row gave it when it was saved.
pub(super) struct Issue {
    equipment: Vec<Item>,
    most_health: f32,
}

pub(super) fn write_issue(out: &mut Writer, catalog: &Catalog, row: &Prop, fighter: &Fighter) {
    out.count(row.pawn.equipment.len());
    row.pawn.equipment.iter().for_each(|&item| write_item(out, catalog, item));
    out.put(fighter.most_health(catalog, row));
}

pub(super) fn read_issue(input: &mut Reader, catalog: &Catalog) -> Result<Issue, DecodeError> {
    let items = (0..input.count()?).filter_map(|_| read_item(input, catalog).transpose());
    Ok(Issue { equipment: items.collect::<Result<_, _>>()?, most_health: read_size(input)? })
}

/// Under changed tables, it gains and loses what its row has, and stays whole if it was unhurt.
pub(super) fn reissue(fighter: &mut Fighter, catalog: &Catalog, row: &Prop, mut issue: Issue) {
    let health = if fighter.health >= issue.most_health { f32::MAX } else { fighter.health };
    let mut gained = Vec::new();
    for &item in &row.pawn.equipment {
        match issue.equipment.iter().position(|&it| it == item) {
            Some(place) => _ = issue.equipment.remove(place),
            None => gained.push(item),
        }
    }
    issue.equipment.into_iter().for_each(|item| _ = fighter.take_off(catalog, row, item));
    gained.truncate(limits::EQUIPMENT - fighter.kit.len());
    gained.into_iter().for_each(|item| fighter.put_on(catalog, row, item));
    fighter.health = health;
}

fn write_item(out: &mut Writer, catalog: &Catalog, item: Item) {
    let (table, name) = item.name(catalog);
    out.text(table);
    out.text(name);
}

fn read_item(input: &mut Reader, catalog: &Catalog) -> Result<Option<Item>, DecodeError> {
    Ok(Item::find(catalog, input.text()?, input.text()?))
}

fn write_optional<T>(out: &mut Writer, value: Option<T>, write: impl FnOnce(&mut Writer, T)) {
    out.put(u8::from(value.is_some()));
    if let Some(value) = value {
        write(out, value);
    }
}

fn unknown(name: &str) -> DecodeError {
    DecodeError::Invalid(format!("`{name}` is no state of a pawn"))
}
