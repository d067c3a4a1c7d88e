//! A zone's `pawns` section.

use ecotone_core::bytes::{DecodeError, Reader, Writer};

use crate::rules::Rules;
use crate::state::{Scene, Zone};

pub(super) fn write(_out: &mut Writer, _rules: &Rules, _zone: &Zone) {}

pub(super) fn read(_input: &mut Reader, _scene: &mut Scene) -> Result<(), DecodeError> {
    Ok(())
}
