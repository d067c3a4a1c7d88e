//! What can go wrong with files, in and out.

/// A model or a texture that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot use {file}: {cause}")]
pub struct AssetError {
    pub file: String,
    pub cause: String,
}

impl AssetError {
    pub(crate) fn new(file: &str, cause: String) -> Self {
        Self { file: file.into(), cause }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    /// Nothing has been written.
    #[error(
        "the export needs more than the 4 GiB that a GLB file can hold; \
         use a smaller zone, the smooth style, or lighter models and textures"
    )]
    TooLarge,
    /// Nothing has been written.
    #[error("the position, heading or size of {name} is not a number")]
    NotANumber { name: String },
    #[error(transparent)]
    Write(#[from] std::io::Error),
}
