//! `ecotone test`.
