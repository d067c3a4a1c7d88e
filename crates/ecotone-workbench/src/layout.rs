//! Reading and writing what a zone's row says is where: placements, anchors and strokes.

use ecotone::{Prop, Zone};
use ecotone_document::{Address, Document, Error, Step, Table, Value};
use glam::{IVec3, Vec3};

pub(crate) fn voxel_value(at: IVec3) -> Value {
    Value::Array(at.to_array().map(Value::from).into())
}

/// A number to three decimals, and without a point if it is whole.
pub(crate) fn number_value(number: f32) -> Value {
    let number = (f64::from(number) * 1000.0).round() / 1000.0;
    if number.fract() == 0.0 { Value::Integer(number as i64) } else { Value::Float(number) }
}

pub(crate) fn record<'a>(fields: impl IntoIterator<Item = (&'a str, Value)>) -> Table {
    fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

/// `at`, and `facing` unless that is 0.
pub(crate) fn pose(at: IVec3, facing: f32) -> impl Iterator<Item = (&'static str, Value)> {
    let facing = (facing != 0.0).then(|| ("facing", number_value(facing)));
    [("at", voxel_value(at))].into_iter().chain(facing)
}

pub(crate) fn items(document: &Document, list: &Address) -> Vec<Value> {
    match document.get(list).value {
        Some(Value::Array(items)) => items,
        _ => Vec::new(),
    }
}

/// A placement or an anchor.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Placed {
    pub address: Address,
    /// An anchor has none.
    pub prop: Option<String>,
    pub at: IVec3,
    pub facing: f32,
}

impl Placed {
    pub fn read(document: &Document, address: &Address) -> Option<Self> {
        Self::new(address.clone(), &document.get(address).value?)
    }

    /// The placements that have an `at`, in order, and then the anchors.
    pub fn all(document: &Document, zone: &Address) -> Vec<Self> {
        let (list, map) = (zone.key("place"), zone.key("anchors"));
        let placements = items(document, &list).into_iter().enumerate();
        let anchors = document.get(&map).value;
        let anchors = anchors.iter().filter_map(Value::as_table).flatten();
        (placements.filter_map(|(index, entry)| Self::new(list.index(index), &entry)))
            .chain(anchors.filter_map(|(name, entry)| Self::new(map.key(name), entry)))
            .collect()
    }

    /// The one that made a prop of a world in edit mode. It is told by its column, since the list
    /// may have changed since that world grew.
    pub fn of<'a>(all: &'a [Self], prop: &Prop) -> Option<&'a Self> {
        let found = all.iter().filter(|placed| placed.made(prop));
        found.min_by_key(|placed| placed.at.y.abs_diff(prop.position()[1] as i32))
    }

    fn made(&self, prop: &Prop) -> bool {
        self.prop.as_deref() == Some(prop.name()) && voxel_of(prop).with_y(self.at.y) == self.at
    }

    /// The name of an anchor.
    pub fn anchor(&self) -> Option<&str> {
        if let Some(Step::Key(name)) = self.address.steps.last() { Some(name) } else { None }
    }

    fn new(address: Address, entry: &Value) -> Option<Self> {
        let at = entry.get("at")?.as_array()?;
        let along = |axis: usize| i32::try_from(at.get(axis)?.as_integer()?).ok();
        let facing = entry.get("facing").and_then(Value::as_float);
        Some(Self {
            address,
            prop: entry.get("prop").and_then(Value::as_str).map(Into::into),
            at: IVec3::new(along(0)?, along(1)?, along(2)?),
            facing: facing.unwrap_or(0.0) as f32,
        })
    }
}

pub(crate) fn voxel_of(prop: &Prop) -> IVec3 {
    Vec3::from(prop.position()).floor().as_ivec3()
}

/// Adds a placement, and gives its address.
pub(crate) fn place(
    document: &mut Document,
    zone: &Address,
    prop: &str,
    (at, facing): (IVec3, f32),
) -> Result<Address, Error> {
    let (list, entry) =
        (zone.key("place"), [("prop", prop.into())].into_iter().chain(pose(at, facing)));
    document.push(&list, record(entry).into())?;
    Ok(list.index(document.count(&list) - 1))
}

/// Keeps a prop from being generated in these voxels.
pub(crate) fn clear(
    document: &mut Document,
    zone: &Address,
    prop: &str,
    voxels: &[IVec3],
) -> Result<(), Error> {
    let at = Value::Array(voxels.iter().copied().map(voxel_value).collect());
    let stroke = record([
        ("brush", "clear".into()),
        ("prop", prop.into()),
        ("radius", number_value(0.5)),
        ("at", at),
    ]);
    document.push(&zone.key("sculpt"), stroke.into())?;
    pin_seed(document, zone)
}

/// Work by hand fits only the ground that it was done on, so that has to grow from any seed.
pub(crate) fn pin_generated_ground(document: &mut Document, zone: &Address) -> Result<(), Error> {
    if document.get(&zone.key("biomes")).value.is_some() {
        pin_seed(document, zone)
    } else {
        Ok(())
    }
}

fn pin_seed(document: &mut Document, zone: &Address) -> Result<(), Error> {
    let seed = zone.key("seed");
    if document.get(&seed).value.is_none() { document.set(&seed, 1.into()) } else { Ok(()) }
}

/// The placements and anchors that are in the ground, each with the first open voxel over it.
pub(crate) fn buried(document: &Document, row: &Address, zone: &Zone) -> Vec<(Address, IVec3)> {
    let is_open = |at: &IVec3| matches!(zone.material((*at).into()), Some("air" | "water"));
    let lifted = Placed::all(document, row).into_iter().filter_map(|placed| {
        let mut column = (placed.at.y..zone.size()[1]).map(|y| placed.at.with_y(y));
        Some((placed.address.key("at"), column.find(is_open).filter(|&it| it != placed.at)?))
    });
    lifted.collect()
}

pub(crate) fn lift(document: &mut Document, buried: &[(Address, IVec3)]) -> Result<(), Error> {
    buried.iter().try_for_each(|(address, at)| document.set(address, voxel_value(*at)))
}
