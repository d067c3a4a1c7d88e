//! Scenarios.

use ecotone_core::{Id, Span};

use super::View;
use crate::catalog::{Expectation, Scenario, Zone};
use crate::schema::{Field, scenario};

pub fn scenario(view: View, start: Option<Id<Zone>>) -> Scenario {
    if start.is_none() && !view.has(&scenario::ZONE) && !view.has_faulty_field() {
        view.error(view.node.key, "this scenario has no zone to run in", "add a `[zone.NAME]` row");
    }
    Scenario {
        zone: view.id(&scenario::ZONE).or(start).unwrap_or(Id::new(0)),
        duration: view.value(&scenario::FOR),
        seeds: view.value(&scenario::SEEDS),
        expect: view.records(&scenario::EXPECT).filter_map(expectation).collect(),
    }
}

fn expectation(view: View) -> Option<Expectation> {
    let tallies = [scenario::COUNT, scenario::BORN, scenario::DIED];
    if !tallies.iter().any(|field| view.has(field)) && !view.has_faulty_field() {
        let message = "an expectation needs `count`, `born` or `died`";
        view.error(view.node.key, message, "add, for example, `count = { min = 1 }`");
    }
    let tally = |field: &Field| {
        let span: Span<u64> = view.get(field)?;
        let is_open = view.written(field)?.get("max").is_none();
        Some(if is_open { Span::new(span.min, u64::MAX) } else { span })
    };
    let [count, born, died] = tallies.each_ref().map(tally);
    let label = view.text(&scenario::PROP)?.into();
    Some(Expectation { label, props: view.props(&scenario::PROP)?, count, born, died })
}
