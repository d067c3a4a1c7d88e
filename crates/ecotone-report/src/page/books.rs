//! The ledger and the census, each with the sum that shows whether it closes.

use ecotone::{Account, Count, World};
use serde::Serialize;

use crate::words::{exact_amount, number};

#[derive(Serialize)]
pub struct Books<'a> {
    resources: Vec<Line<'a>>,
    props: Vec<Line<'a>>,
}

#[derive(Serialize)]
struct Line<'a> {
    name: &'a str,
    /// What came and went, and last what was found at the end.
    terms: Vec<String>,
    /// Between the sum of the others and the last term, if they differ.
    gap: Option<String>,
}

impl<'a> Books<'a> {
    pub fn new(world: &'a World) -> Self {
        Self {
            resources: world.ledger().map(resource).collect(),
            props: world.census().map(prop).collect(),
        }
    }
}

fn resource(account: Account<'_>) -> Line<'_> {
    let Account { resource, placed, produced, burned, lost, held, .. } = account;
    let gap = held - (placed + produced - burned - lost);
    let terms = [placed, produced, burned, lost, held].map(exact_amount).into();
    Line { name: resource, terms, gap: (gap != 0).then(|| exact_amount(gap)) }
}

fn prop(row: Count<'_>) -> Line<'_> {
    let Count { name, count, placed, born, grew_in, grew_out, died, .. } = row;
    let died = died.iter().map(|(_, deaths)| deaths).sum();
    let gap = (placed + born + grew_in).abs_diff(grew_out + died + count);
    let terms = [placed, born, grew_in, grew_out, died, count].map(number).into();
    Line { name, terms, gap: (gap != 0).then(|| number(gap)) }
}
