//! Archives of replays. A zip file is read in place; the others are only recognised.

use std::fmt::Display;
use std::io::{Read, Seek};
use std::path::PathBuf;

use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder};

use crate::error::{Error, Result};
use crate::files::{self, MAX_FILE_BYTES};
use crate::formats::text::utf8_or_legacy;

/// What the files of one archive may add up to, so that a small one cannot take hours to read.
const MAX_UNPACKED_BYTES: u64 = 2 << 30;
/// What each file in a zip archive begins with.
const FILE_SIGNATURE: [u8; 4] = *b"PK\x03\x04";

pub(crate) struct Zip<R>(ZipArchive<R>);

/// A file in a zip archive. Several may have one name.
pub(crate) struct Member {
    place: ZipArchiveEntryWayfinder,
    /// The path within the archive, used only to name the file and detect its format.
    pub name: PathBuf,
    len: u64,
    method: CompressionMethod,
    is_encrypted: bool,
}

fn fault(error: impl Display) -> Error {
    Error::data(format_args!("the zip archive is damaged or cut short ({error})"))
}

pub(crate) fn open_zip<R: Read + Seek>(
    source: R,
) -> Result<(Zip<impl ReaderAt + use<R>>, Vec<Member>)> {
    let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
    let archive = ZipArchive::from_seekable(source, &mut buffer).map_err(fault)?;
    let (mut members, mut lists_the_first_file) = (Vec::new(), false);
    let mut entries = archive.entries(&mut buffer);
    while let Some(entry) = entries.next_entry().map_err(fault)? {
        lists_the_first_file |= entry.local_header_offset() == 0;
        if !entry.is_dir() {
            members.push(Member {
                place: entry.wayfinder(),
                name: utf8_or_legacy(entry.file_path().as_ref()).replace('\\', "/").into(),
                len: entry.uncompressed_size_hint(),
                method: entry.compression_method(),
                is_encrypted: entry.flags().is_encrypted(),
            });
        }
    }
    // The list of files is found from the end. If that is cut off, it may be an inner archive's.
    let mut start = [0; FILE_SIGNATURE.len()];
    archive.get_ref().read_exact_at(&mut start, 0).map_err(fault)?;
    if start == FILE_SIGNATURE && !lists_the_first_file {
        return Err(fault("its list of files is missing"));
    }
    // A file over the limit is never read.
    let lengths = members.iter().map(|member| member.len);
    if lengths.filter(|&len| len <= MAX_FILE_BYTES as u64).sum::<u64>() > MAX_UNPACKED_BYTES {
        return Err(Error::refused(format_args!(
            "it holds more than the limit of {} GiB; unpack it, and import the folder",
            MAX_UNPACKED_BYTES >> 30
        )));
    }
    Ok((Zip(archive), members))
}

impl<R: ReaderAt> Zip<R> {
    pub(crate) fn read(&self, member: &Member) -> Result<Vec<u8>> {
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

    pub(crate) fn read_start(&self, member: &Member, most: u64) -> Result<Vec<u8>> {
        if member.is_encrypted {
            return Err(Error::refused("it needs a password; unpack the archive first"));
        }
        let entry = self.0.get_entry(member.place).map_err(fault)?;
        let unpacked: Box<dyn Read> = match member.method {
            CompressionMethod::STORE => Box::new(entry.reader()),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.reader())),
            _ => {
                return Err(Error::refused(
                    "it is packed by a method other than deflate; unpack the archive first",
                ));
            }
        };
        let mut bytes = Vec::new();
        entry.verifying_reader(unpacked).take(most).read_to_end(&mut bytes).map_err(fault)?;
        Ok(bytes)
    }
}
