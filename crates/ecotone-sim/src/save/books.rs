//! The `census` and `ledger` sections. Rows with nothing to tell are left out.

use ecotone_core::bytes::{DecodeError, Reader, Writer};
use ecotone_pack::Catalog;

use crate::World;
use crate::state::{Account, Books, Cause, Tally};

pub(super) fn write_census(out: &mut Writer, world: &World) {
    let props = &world.catalog().props;
    let used = || props.ids().filter(|&id| *world.tally(id) != Tally::default());
    out.count(used().count());
    for id in used() {
        let tally = world.tally(id);
        out.text(props.name(id));
        out.column([
            tally.placed,
            tally.born,
            tally.grew_in,
            tally.grew_out,
            tally.restocked,
            tally.spared,
        ]);
        let deaths = || Cause::ALL.into_iter().zip(tally.died).filter(|death| death.1 > 0);
        out.count(deaths().count());
        for (cause, count) in deaths() {
            out.text(cause.name());
            out.put(count);
        }
    }
}

pub(super) fn read_census(
    input: &mut Reader,
    catalog: &Catalog,
    books: &mut Books,
) -> Result<(), DecodeError> {
    let add = |input: &mut Reader, total: &mut u64| {
        *total = total.saturating_add(input.get()?);
        DecodeError::unless(*total < 1 << 56, "a count is impossible")
    };
    for _ in 0..input.count()? {
        let (kind, mut dropped) = (input.kept_row(&catalog.props, "prop")?, Tally::default());
        let Tally { placed, born, grew_in, grew_out, died, restocked, spared } =
            kind.map_or(&mut dropped, |kind| books.tally(kind));
        [placed, born, grew_in, grew_out, restocked, spared]
            .into_iter()
            .try_for_each(|total| add(input, total))?;
        for _ in 0..input.count()? {
            let cause = read_cause(input)?;
            add(input, &mut died[cause as usize])?;
        }
    }
    Ok(())
}

pub(super) fn read_cause(input: &mut Reader) -> Result<Cause, DecodeError> {
    let name = input.text()?;
    let cause = Cause::ALL.into_iter().find(|cause| cause.name() == name);
    cause.ok_or_else(|| DecodeError::Invalid(format!("`{name}` is no cause of death")))
}

pub(super) fn write_ledger(out: &mut Writer, world: &World) {
    let (catalog, ledger) = (world.catalog(), world.ledger());
    let accounts = catalog.resources.names().zip(ledger).map(|(name, entry)| (name, entry.0));
    let used: Vec<_> = accounts.filter(|(_, account)| *account != Account::default()).collect();
    out.count(used.len());
    for (name, account) in used {
        out.text(name);
        out.column([account.placed, account.produced, account.burned, account.lost]);
    }
    out.count(world.meals().count());
    for (eater, food, resource, amount) in world.meals() {
        out.text(catalog.props.name(eater));
        out.text(catalog.props.name(food));
        out.text(catalog.resources.name(resource));
        out.put(amount);
    }
}

pub(super) fn read_ledger(
    input: &mut Reader,
    catalog: &Catalog,
    books: &mut Books,
) -> Result<(), DecodeError> {
    let add = |input: &mut Reader, total: &mut i128| {
        *total = total.saturating_add(input.get()?);
        DecodeError::unless((0..1 << 100).contains(total), "an amount is impossible")
    };
    for _ in 0..input.count()? {
        let (resource, mut dropped) =
            (input.kept_row(&catalog.resources, "resource")?, Account::default());
        let Account { placed, produced, burned, lost } =
            resource.map_or(&mut dropped, |resource| books.account(resource));
        [placed, produced, burned, lost].into_iter().try_for_each(|total| add(input, total))?;
    }
    for _ in 0..input.count()? {
        let mut prop = || input.kept_row(&catalog.props, "prop");
        match (prop()?, prop()?, input.kept_row(&catalog.resources, "resource")?) {
            (Some(eater), Some(food), Some(resource)) => {
                add(input, books.meals.entry((eater, food, resource)).or_default())?
            }
            _ => add(input, &mut 0)?,
        }
    }
    Ok(())
}
