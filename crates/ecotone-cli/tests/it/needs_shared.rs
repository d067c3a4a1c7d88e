//! The example packs beside the checkout.

use std::path::Path;

use crate::support::*;

#[test]
#[ignore = "needs the folder `shared` beside the checkout"]
fn the_warren_loads_without_a_warning_and_runs() {
    let warren = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/examples/warren.toml");
    let folder = Folder::new();
    let checked = Outcome::of(folder.command("check").arg(&warren));
    assert_eq!((checked.status, &*checked.err), (0, ""));

    let run = Outcome::of(folder.command("run --for 3m --json --out out").arg(&warren)).json();
    assert_books_close(&run);
    assert!(run["props"]["leveret"]["born"].as_u64().unwrap() > 0);
    assert!(folder.read("out/report.html").contains("warren"));
}
