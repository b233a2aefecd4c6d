//! Why a drawing could not be written.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Error {
    /// Neither Inter nor any font of the system has an outline for this character.
    NoFont(char),
    /// The font of this family could not be read or embedded.
    UnusableFont(String),
    /// The picture would have too many pixels.
    TooLarge { width: u32, height: u32 },
    /// There is no page, no frame or no pixel.
    Empty,
    /// A frame of an animation differs in size from the first.
    UnevenFrames,
    /// The PNG or GIF library failed, and gave this reason.
    Encoder(String),
}

impl From<png::EncodingError> for Error {
    fn from(error: png::EncodingError) -> Self {
        Self::Encoder(error.to_string())
    }
}

impl From<gif::EncodingError> for Error {
    fn from(error: gif::EncodingError) -> Self {
        Self::Encoder(error.to_string())
    }
}
