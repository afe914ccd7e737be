//! Archives of replays. A zip file is read in place; the others are only recognised.

use std::fmt::Display;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};

use zip::{CompressionMethod, ZipArchive};

use super::text::utf8_or_legacy;
use crate::error::{Error, Result};
use crate::files::{self, MAX_FILE_BYTES};

/// What the files of one archive may add up to, so that a small one cannot take hours to read.
const MAX_UNPACKED_BYTES: u64 = 2 << 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Archive {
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

    pub(super) fn of_extension(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let all = [Self::Zip, Self::Rar, Self::SevenZip];
        all.into_iter().find(|archive| extension.eq_ignore_ascii_case(archive.extension()))
    }

    pub(super) fn of_signature(start: &[u8]) -> Option<Self> {
        match start {
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Some(Self::Zip),
            [b'R', b'a', b'r', b'!', 0x1a, 7, ..] => Some(Self::Rar),
            [b'7', b'z', 0xbc, 0xaf, 0x27, 0x1c, ..] => Some(Self::SevenZip),
            _ => None,
        }
    }

    pub(super) fn needs_unpacking(self) -> Error {
        let kind = self.extension();
        Error::refused(format_args!("unpack this {kind} archive, and import what is in it"))
    }
}

pub(super) struct Zip<R>(ZipArchive<R>);

/// A file in a zip archive.
pub(super) struct Member {
    index: usize,
    /// With its folders. It serves only to name the file and tell its format.
    pub name: PathBuf,
    len: u64,
}

fn fault(error: impl Display) -> Error {
    Error::data(format_args!("the zip archive is damaged or cut short ({error})"))
}

impl<R: Read + Seek> Zip<R> {
    pub(super) fn open(source: R) -> Result<(Self, Vec<Member>)> {
        let archive = ZipArchive::new(source).map_err(fault)?;
        let mut members = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index).map_err(fault)?;
            if !entry.is_dir() {
                let name = utf8_or_legacy(entry.name_raw()).replace('\\', "/").into();
                members.push(Member { index, name, len: entry.size() });
            }
        }
        // A file over the limit is never read.
        let lengths = members.iter().map(|member| member.len);
        if lengths.filter(|&len| len <= MAX_FILE_BYTES as u64).sum::<u64>() > MAX_UNPACKED_BYTES {
            return Err(Error::refused(format_args!(
                "it holds more than the limit of {} GiB; unpack it, and import the folder",
                MAX_UNPACKED_BYTES >> 30
            )));
        }
        Ok((Self(archive), members))
    }

    pub(super) fn read(&mut self, member: &Member) -> Result<Vec<u8>> {
        if member.len > MAX_FILE_BYTES as u64 {
            return Err(files::too_large());
        }
        // Reading on to the end checks the checksum, and finds a length that was understated.
        let bytes = self.read_start(member, member.len + 1)?;
        if bytes.len() as u64 != member.len {
            return Err(Error::data("the zip archive is damaged: it misstates this file's length"));
        }
        Ok(bytes)
    }

    pub(super) fn read_start(&mut self, member: &Member, most: u64) -> Result<Vec<u8>> {
        let entry = self.0.by_index_data(member.index).map_err(fault)?;
        if entry.encrypted() {
            return Err(Error::refused("it needs a password; unpack the archive first"));
        }
        if ![CompressionMethod::Stored, CompressionMethod::Deflated].contains(&entry.compression())
        {
            return Err(Error::refused(
                "it is packed by a method other than deflate; unpack the archive first",
            ));
        }
        let mut bytes = Vec::new();
        let file = self.0.by_index(member.index).map_err(fault)?;
        file.take(most).read_to_end(&mut bytes).map_err(fault)?;
        Ok(bytes)
    }
}

/// A deflated archive of these files.
#[cfg(any(test, feature = "harness"))]
pub(crate) fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    use std::io::{Cursor, Write};
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for &(name, bytes) in files {
            archive.start_file(name, zip::write::SimpleFileOptions::default())?;
            archive.write_all(bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    };
    write().expect("memory can be written")
}
