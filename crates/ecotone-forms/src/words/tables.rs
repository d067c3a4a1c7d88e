//! What the tables are called.

use egui_phosphor::regular as icon;

#[derive(Clone, Copy)]
pub struct TableWords {
    /// Its name in the schema.
    pub name: &'static str,
    pub one: &'static str,
    pub many: &'static str,
    pub icon: &'static str,
}

const fn words(
    name: &'static str,
    one: &'static str,
    many: &'static str,
    icon: &'static str,
) -> TableWords {
    TableWords { name, one, many, icon }
}

const TABLES: &[TableWords] = &[
    words("zone", "Zone", "Zones", icon::MAP_TRIFOLD),
    words("biome", "Biome", "Biomes", icon::MOUNTAINS),
    words("prop", "Prop", "Props", icon::PAW_PRINT),
    words("material", "Material", "Materials", icon::STACK),
    words("resource", "Resource", "Resources", icon::LIGHTNING),
    words("scenario", "Scenario", "Scenarios", icon::FLASK),
    words("portal", "Portal", "Portals", icon::SIGN_IN),
    words("faction", "Faction", "Factions", icon::FLAG),
    words("weapon", "Weapon", "Weapons", icon::CROSSHAIR),
    words("armor", "Armour", "Armour", icon::SHIELD),
    words("gear", "Gear", "Gear", icon::TOOLBOX),
    words("dialogue", "Dialogue", "Dialogue", icon::CHAT_TEXT),
    words("look", "Shared look", "Shared looks", icon::PALETTE),
    words("diet", "Shared diet", "Shared diets", icon::FORK_KNIFE),
    words("inventory", "Shared inventory", "Shared inventories", icon::BACKPACK),
    words("growth", "Shared growth", "Shared growth", icon::HOURGLASS),
    words("reproduction", "Shared breeding", "Shared breeding", icon::EGG),
    words("genes", "Shared genes", "Shared genes", icon::DNA),
    words("swim", "Shared swimming", "Shared swimming", icon::WAVES),
    words("brain", "Shared brain", "Shared brains", icon::BRAIN),
    words("senses", "Shared senses", "Shared senses", icon::EYE),
    words("behaviour", "Coded behaviour", "Coded behaviours", icon::CODE),
];

/// Every table, the most used first.
pub fn tables() -> impl Iterator<Item = TableWords> {
    TABLES.iter().copied()
}

/// What is no table is the pack's header.
pub fn table(name: &str) -> TableWords {
    let header = words("pack", "Pack settings", "Pack settings", icon::GEAR_SIX);
    tables().find(|table| table.name == name).unwrap_or(header)
}
