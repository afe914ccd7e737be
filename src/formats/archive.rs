//! Telling an archive from a replay.

use std::path::Path;

use crate::error::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Archive {
    Zip,
    Rar,
    SevenZip,
}

impl Archive {
    fn extension(self) -> &'static str {
        match self {
            Self::Zip => "zip",
            Self::Rar => "rar",
            Self::SevenZip => "7z",
        }
    }

    pub(crate) fn of_extension(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let all = [Self::Zip, Self::Rar, Self::SevenZip];
        all.into_iter().find(|archive| extension.eq_ignore_ascii_case(archive.extension()))
    }

    pub(crate) fn of_signature(start: &[u8]) -> Option<Self> {
        match start {
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Some(Self::Zip),
            [b'R', b'a', b'r', b'!', 0x1a, 7, ..] => Some(Self::Rar),
            [b'7', b'z', 0xbc, 0xaf, 0x27, 0x1c, ..] => Some(Self::SevenZip),
            _ => None,
        }
    }

    pub(crate) fn needs_unpacking(self) -> Error {
        let kind = self.extension();
        Error::refused(format_args!("unpack this {kind} archive, and import what is in it"))
    }
}
