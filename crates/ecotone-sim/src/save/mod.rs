//! Saves, snapshots and the hash of the state. All are made from the same sections, so nothing can
//! be saved and yet escape `verify`. `docs/saves.md` describes the format.
//!
//! New state gets a line in `parts`. Its reader finds rows through `Reader`, which follows renames
//! and lists what is gone. Props that will be dropped or moved are still there while it reads.

mod affairs;
mod ahead;
mod books;
mod column;
mod container;
mod error;
mod fathers;
mod forced;
mod genes;
mod ground;
mod history;
mod load;
mod migrate;
mod parts;
mod patrols;
mod pawns;
mod portals;
mod props;
mod refit;
mod snapshot;
mod swimmers;
mod walkers;

use ecotone_core::bytes::{DecodeError, Reader};

pub use self::container::SaveFile;
pub use self::error::LoadError;
pub use self::load::Tables;
pub use self::migrate::SAVE_FORMAT;
pub use self::snapshot::Snapshot;

/// Reads a flag, and then the value if that is set.
fn optional<T>(
    input: &mut Reader,
    read: impl FnOnce(&mut Reader) -> Result<T, DecodeError>,
) -> Result<Option<T>, DecodeError> {
    (input.get::<u8>()? != 0).then(|| read(input)).transpose()
}
