//! Why a save is refused.

use ecotone_core::bytes::DecodeError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    #[error("it is not an Ecotone save")]
    NotASave,
    #[error("it has format {found}, and this version of Ecotone reads up to format {known}")]
    Newer { found: u32, known: u32 },
    #[error("it is damaged or cut short: its checksum does not match")]
    Checksum,
    #[error("it is damaged in `{section}`: {cause}")]
    Damaged { section: String, cause: DecodeError },
    /// Each is `table.row`.
    #[error("it needs {}, which the pack does not have", list(.0))]
    Missing(Vec<String>),
    #[error("{0}")]
    Threads(String),
}

impl LoadError {
    pub(super) fn damaged(section: &str, wrong: &str) -> Self {
        Self::Damaged { section: section.into(), cause: DecodeError::Invalid(wrong.into()) }
    }
}

pub(super) fn list(names: &[String]) -> String {
    let quoted: Vec<_> = names.iter().map(|name| format!("`{name}`")).collect();
    match quoted.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => quoted.concat(),
    }
}
