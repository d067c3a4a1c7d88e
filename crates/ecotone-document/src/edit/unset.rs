//! A row's own list of the inherited fields that it drops.

use ecotone_pack::outline::parse_path;

use crate::error::Result;
use crate::mention::path_key;
use crate::schema::row;
use crate::{Address, Document, Step, Value};

impl Document {
    /// Each item, with the address that it names.
    pub(super) fn unset_items(&self, at: &Address) -> Vec<(Value, Address)> {
        let Some(Value::Array(items)) = self.get(&at.of_row().key(row::UNSET.name)).value else {
            return Vec::new();
        };
        let address = |item: &Value| {
            let steps =
                item.as_str().and_then(parse_path).map(|(steps, _)| steps).unwrap_or_default();
            Address {
                steps: steps.into_iter().map(|it| Step::Key(it.key)).collect(),
                ..at.of_row()
            }
        };
        items.into_iter().map(|item| (item.clone(), address(&item))).collect()
    }

    pub(super) fn start_unsetting(&mut self, at: &Address) -> Result {
        let keys: Vec<_> = at.steps.iter().filter_map(Step::as_key).map(path_key).collect();
        self.rewrite_unset(at, |it| it.starts_with(at), Some(keys.join(".").into()))
    }

    pub(super) fn stop_unsetting(&mut self, at: &Address) -> Result {
        self.rewrite_unset(at, |it| it == at, None)
    }

    pub(super) fn stop_unsetting_within(&mut self, at: &Address) -> Result {
        self.rewrite_unset(at, |it| it.starts_with(at), None)
    }

    fn rewrite_unset(
        &mut self,
        at: &Address,
        goes: impl Fn(&Address) -> bool,
        new: Option<Value>,
    ) -> Result {
        let (items, list) = (self.unset_items(at), at.of_row().key(row::UNSET.name));
        if new.is_none() && !items.iter().any(|(_, it)| goes(it)) {
            return Ok(());
        }
        let items: Vec<_> =
            items.into_iter().filter(|(_, it)| !goes(it)).map(|it| it.0).chain(new).collect();
        if items.is_empty() { self.erase(&list) } else { self.put(&list, items.into()) }
    }
}
