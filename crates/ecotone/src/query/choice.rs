//! Which props a query counts.

use ecotone_core::IdSet;
use ecotone_pack::Catalog;
use ecotone_sim::query::Filter;

use crate::Error;
use crate::error::{find_row, unknown_name};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Choice {
    /// A row or a category.
    pub name: Option<String>,
    /// Serials.
    pub ignored: Vec<u64>,
}

impl Choice {
    /// Asks with its name looked up.
    pub fn ask<T>(&self, catalog: &Catalog, ask: impl FnOnce(Filter) -> T) -> Result<T, Error> {
        let kinds = self.name.as_ref().map(|name| select(catalog, name)).transpose()?;
        Ok(ask(Filter { kinds: kinds.as_ref(), ignored: &self.ignored }))
    }
}

/// The props that a name stands for.
fn select(catalog: &Catalog, name: &str) -> Result<IdSet<ecotone_pack::catalog::Prop>, Error> {
    let (props, categories) = (&catalog.props, &catalog.categories);
    match (props.find(name), categories.find(name), name.split_once('.')) {
        (Some(_), Some(_), _) => Err(Error::input(format!(
            "{name:?} is both a prop and a category; write \"prop.{name}\" or \"category.{name}\""
        ))),
        (Some(prop), None, _) => Ok([prop].into_iter().collect()),
        (None, Some(category), _) => Ok(categories[category].members.clone()),
        (None, None, Some(("prop", row))) => {
            Ok([find_row(props, "prop", row)?].into_iter().collect())
        }
        (None, None, Some(("category", row))) => {
            Ok(categories[find_row(categories, "category", row)?].members.clone())
        }
        _ => Err(unknown_name("prop or category", name, props.names().chain(categories.names()))),
    }
}
