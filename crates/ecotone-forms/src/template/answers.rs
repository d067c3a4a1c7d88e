//! What a template asks, and what it proposes.

use ecotone::Pack;
use ecotone_document::schema::Target;
use ecotone_document::{Address, Document};

use super::{Template, land};
use crate::value;

#[derive(Clone, Debug, Default)]
pub struct Answers {
    pub name: String,
    /// Props. With none, a food is added too.
    pub foods: Vec<String>,
    /// As typed. A bare number is minutes.
    pub lifespan: String,
    pub has_young: bool,
    /// The zone that a prop is spread over, or that a biome joins.
    pub zone: Option<String>,
    /// What a zone is made of. With none, a biome is added too.
    pub biome: Option<String>,
    /// Whether the world starts in the new zone.
    pub is_start: bool,
}

impl Template {
    /// What suits this pack.
    pub fn propose(&self, document: &Document, pack: Option<&Pack>) -> Answers {
        let foods = self.foods(document, pack).into_iter().filter(|food| food.is_proposed);
        let lifespan = self.animal.as_ref().and_then(|it| value::parse_seconds(&it.lifespan, "m"));
        let mut names =
            (1..).map(|it| if it == 1 { self.name.clone() } else { format!("{}_{it}", self.name) });
        Answers {
            name: names
                .find(|name| name_fault(document, &self.table, name).is_none())
                .unwrap_or_default(),
            foods: foods.flat_map(|food| food.props).collect(),
            lifespan: lifespan.map(value::duration_text).unwrap_or_default(),
            has_young: self.young.is_some(),
            zone: self.zones(document).into_iter().next().filter(|_| self.scatters),
            biome: self.biomes(document).pop(),
            is_start: land::start(document).is_none_or(|zone| land::is_bare(document, &zone)),
        }
    }

    /// Why these answers will not do.
    pub fn objection(&self, document: &Document, answers: &Answers) -> Option<String> {
        let lives =
            value::parse_seconds(&answers.lifespan, "m").is_some_and(|seconds| seconds >= 1.0);
        let name = answers.name.trim();
        let is_category = self.row.get("category").is_some_and(|it| it.as_str() == Some(name));
        name_fault(document, &self.table, name)
            .or(is_category.then(|| format!("“{name}” is the name of its category.")))
            .or((self.is_animal() && !lives)
                .then(|| "Give its lifespan as 90 s, 15 min or 2 h.".into()))
    }
}

/// Why a new row cannot have this name.
pub(crate) fn name_fault(document: &Document, table: &str, name: &str) -> Option<String> {
    let has = |table: &str| document.has_row(&Address::row(table, name));
    // A diet may name any of these, and could not tell which was meant.
    let is_food = matches!(table, "prop" | "resource")
        && (has("prop")
            || has("resource")
            || document.choices(Target::FOODS).iter().any(|it| it == name));
    if name.is_empty() {
        Some("It needs a name.".into())
    } else if name.chars().count() > 100 || name.contains(char::is_control) {
        Some("That name is too long, or not on one line.".into())
    } else {
        (has(table) || is_food).then(|| format!("The name “{name}” is taken."))
    }
}
