//! The example packs in `../shared`.

use std::path::Path;

use crate::support::*;

#[test]
#[ignore = "needs ../shared"]
fn warren_loads_unchanged_with_no_warning() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let catalog = clean(load_path(root.join("../shared/examples/warren.toml")));
    assert_eq!(catalog.species.names().collect::<Vec<_>>(), ["carcass", "clover", "fox", "hares"]);
    assert_eq!(names(&catalog, &prop(&catalog, "leveret").predators), ["fox"]);
    assert_eq!(catalog.scenarios.len(), 1);
}
