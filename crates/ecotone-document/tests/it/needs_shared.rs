//! The example packs in `../shared`.

use std::path::Path;

use crate::bytes::assert_untouched_by_saving;
use crate::renaming::assert_each_row_can_be_renamed;
use crate::support::*;

#[test]
#[ignore = "needs ../shared"]
fn the_examples_are_saved_unchanged_and_can_be_renamed() {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/examples");
    for name in ["shelf", "tank", "warren", "yard"] {
        let mut desk = Desk::new(std::fs::read(examples.join(format!("{name}.toml"))).unwrap());
        assert_untouched_by_saving(&mut desk);
        assert_each_row_can_be_renamed(&mut desk);
    }
}
