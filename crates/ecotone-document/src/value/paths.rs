//! A path in a pack starts at the file that it is written in.

use std::path::{Component, Path};

use super::{kind_of_item, kind_under};
use crate::Value;
use crate::schema::Kind;

/// Rewrites the paths in a value that is written in one folder, for use in another.
pub fn rebase(kind: &Kind, value: &mut Value, from: &Path, to: &Path) {
    match (kind, value) {
        (Kind::File(_) | Kind::FileOr(..), Value::String(path))
            if Path::new(path).is_relative() =>
        {
            let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
            let up = to.components().skip(shared).map(|_| Component::ParentDir);
            let way = up.chain(from.components().skip(shared));
            let way: String =
                way.map(|part| format!("{}/", part.as_os_str().to_string_lossy())).collect();
            path.insert_str(0, &way);
        }
        (_, Value::Array(items)) => {
            let kind = kind_of_item(kind, 0);
            items.iter_mut().for_each(|item| rebase(&kind, item, from, to));
        }
        (_, Value::Table(table)) => {
            table.iter_mut().for_each(|(key, it)| rebase(&kind_under(kind, key), it, from, to));
        }
        _ => {}
    }
}
