//! How much a species has leaned on `restock` and `immortal`.

use super::{Finding, Level};
use crate::record::Record;
use crate::words::number;

pub fn used(record: &Record, species: usize) -> impl Iterator<Item = Finding> {
    let totals = &record.totals[species];
    let some = |count: u64, noun: &str| {
        format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
    };
    let restocked = (totals.restocked > 0).then(|| {
        let (newcomers, births) = (some(totals.restocked, "newcomer"), some(totals.born, "birth"));
        format!("gained {newcomers} by restocking, beside {births}")
    });
    let spared = (totals.spared > 0)
        .then(|| format!("escaped {} by being immortal", some(totals.spared, "death")));
    let finding = move |text| Finding::about(record.name(species), Level::Note, text);
    restocked.into_iter().chain(spared).map(finding)
}
