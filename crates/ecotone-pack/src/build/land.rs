//! Materials, biomes and habitats.

use ecotone_core::{Id, Table};

use super::names::OPEN_MATERIALS;
use super::{Names, View};
use crate::catalog::{AIR, Abundance, Biome, Habitat, Material, WATER};
use crate::schema::land::{biome, habitat, material};
use crate::schema::{Field, Target, row};

pub fn is_solid(material: Id<Material>) -> bool {
    material != AIR && material != WATER
}

pub fn materials<'a>(names: &'a Names<'a>) -> Table<Material> {
    for name in OPEN_MATERIALS {
        let row = names.rows.table(material::TABLE.name).get(name).filter(|row| row.is_abstract());
        if let Some(flag) = row.and_then(|row| row.fields.get(row::ABSTRACT.name)) {
            let message = format!("`{name}` is built in, so it cannot be abstract");
            names.report.error(flag.place, message, "remove `abstract`");
        }
    }
    super::table(names, &material::TABLE, |row| Material {
        color: row.view.value(&material::COLOR),
    })
}

pub fn biome(view: View) -> Biome {
    Biome {
        height: view.value(&biome::HEIGHT),
        relief: view.value(&biome::RELIEF),
        layers: solids(view, &biome::LAYERS, "to flood the land, give the zone a `sea_level`"),
        habitats: habitats(view, &biome::HABITATS),
    }
}

/// The materials of a list that may hold only solid ones.
fn solids(view: View, field: &Field, help: &str) -> Vec<Id<Material>> {
    for item in view.items(field) {
        let found = item.text().and_then(|name| view.names.find(name, Target::MATERIAL));
        if let Some(open) = found.filter(|found| OPEN_MATERIALS.contains(&found.name)) {
            let message =
                format!("`{}` takes solid materials, and `{}` is not", field.name, open.name);
            view.error(item.place, message, help);
        }
    }
    view.ids(field)
}

pub fn habitats(owner: View, field: &Field) -> Vec<Habitat> {
    owner.records(field).filter_map(habitat).collect()
}

fn habitat(view: View) -> Option<Habitat> {
    view.expect_one_of("a habitat", &habitat::COUNT, &habitat::DENSITY);
    let on = solids(view, &habitat::ON, "name the ground below, and use `depth` for water");
    let density = view.get(&habitat::DENSITY).map(Abundance::Density);
    Some(Habitat {
        props: view.weighted(&habitat::PROP),
        abundance: density.or(view.get(&habitat::COUNT).map(Abundance::Count))?,
        on,
        slope: view.get(&habitat::SLOPE),
        depth: view.get(&habitat::DEPTH),
        origin: view.origin(),
    })
}
