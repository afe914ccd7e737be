//! Keeps a .mtape file level with a game as it is played.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crc32fast::Hasher;
use same_file::Handle;

use super::{Notes, Replay, tape};
use crate::error::{InFile, Result};
use crate::files::{self, Flush, IfExists, Lock, MAX_FILE_BYTES, Stamp};

/// Replaced layouts may always take this much of a file, so that an ordinary game is only appended to.
const SPARE_LAYOUT_BYTES: usize = 16 << 10;

/// The one writer of a file. It holds the file's lock until it is dropped.
#[derive(Debug)]
pub(crate) struct Recorder {
    path: PathBuf,
    file: File,
    _lock: Lock,
    /// The length, the checksum and the stamp of the file as this recorder left it.
    len: usize,
    checksum: Hasher,
    stamp: Stamp,
    /// How much of the file would go if it held only its last layout.
    new_mines_len: usize,
    events_written: usize,
    samples_written: usize,
    relayings_written: usize,
    notes_written: Notes,
    name_written: Option<String>,
}

impl Recorder {
    /// Starts a file that holds the game so far.
    pub(crate) fn create(path: &Path, replay: &Replay, if_exists: IfExists) -> Result<Self> {
        let bytes = tape::encode(replay).in_file(path)?;
        // A name that another recorder has claimed is as good as taken.
        let lock = Lock::take(path).map_err(|busy| match if_exists {
            IfExists::Refuse => files::already_exists().in_file(path),
            IfExists::Replace => busy,
        })?;
        let file = files::write(path, &bytes, if_exists, Flush::ToSystem)?;
        Self::holding(path, file, lock, &bytes, replay)
    }

    /// Takes over a file. Before a torn tail is cut off, `keep` gets the file's bytes as they were.
    pub(crate) fn open(
        path: &Path,
        keep: impl FnOnce(&[u8]) -> Result<()>,
    ) -> Result<(Self, Replay)> {
        let lock = Lock::take(path)?;
        let file = File::options().write(true).open(path).in_file(path)?;
        let bytes = files::read(path)?;
        let tape::Decoded { replay, sound_len, new_mines_len } =
            tape::decode(&bytes).in_file(path)?;
        if sound_len < bytes.len() {
            keep(&bytes)?;
            file.set_len(sound_len as u64).in_file(path)?;
        }
        let recorder = Self::holding(path, file, lock, &bytes[..sound_len], &replay)?;
        Ok((Self { new_mines_len, ..recorder }, replay))
    }

    fn holding(path: &Path, file: File, lock: Lock, bytes: &[u8], replay: &Replay) -> Result<Self> {
        let mut checksum = Hasher::new();
        checksum.update(bytes);
        Ok(Self {
            path: path.to_owned(),
            stamp: Stamp::of(&file.metadata().in_file(path)?),
            file,
            _lock: lock,
            len: bytes.len(),
            checksum,
            new_mines_len: 0,
            events_written: replay.events().len(),
            relayings_written: replay.relaid().len(),
            samples_written: replay.path.len_until(replay.time_ms()),
            notes_written: replay.notes().clone(),
            name_written: replay.name.clone(),
        })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Whether something else has removed, replaced or written to the file. Appending would then
    /// save nothing, or spoil what is there. The file is read only if its stamp has changed.
    pub(crate) fn was_disturbed(&self) -> bool {
        let stamp = fs::metadata(&self.path).map(|file| Stamp::of(&file));
        stamp.ok() != Some(self.stamp) && !self.reads_back()
    }

    /// Whether the path leads to this file, and the file holds just what was written to it.
    pub(crate) fn reads_back(&self) -> bool {
        let ours = self.file.try_clone().and_then(Handle::from_file);
        let is_ours = matches!((ours, Handle::from_path(&self.path)), (Ok(a), Ok(b)) if a == b);
        let expected = (self.len, self.checksum.clone().finalize());
        is_ours
            && files::read(&self.path)
                .is_ok_and(|bytes| (bytes.len(), crc32fast::hash(&bytes)) == expected)
    }

    /// Hands the events, path and notes that the file lacks to the operating system, in one write.
    /// After a failure the file is as it was, and the next call tries them all again.
    pub(crate) fn catch_up(&mut self, replay: &Replay) -> Result<()> {
        let mut bytes = Vec::new();
        let relaid = &replay.relaid()[self.relayings_written..];
        if !relaid.is_empty() {
            tape::append_new_mines(&mut bytes, replay)?;
        }
        // A rescue draws the covered cells anew, so its changes would be no shorter than its layout.
        let new_mines_len = self.new_mines_len + bytes.len();
        let is_bloated = !relaid.is_empty()
            && new_mines_len > SPARE_LAYOUT_BYTES.max(self.len.saturating_sub(self.new_mines_len));
        // Words that were taken back must not travel with the file.
        let is_taken_back = |(step, text)| replay.notes().get(step) != Some(text);
        let is_due_anew = is_bloated || self.notes_written.iter().any(is_taken_back);
        // If the file cannot be replaced, the change is still appended.
        if is_due_anew && self.write_anew(replay).is_ok() {
            return Ok(());
        }
        tape::append_events(&mut bytes, replay, self.events_written..replay.events().len())?;
        tape::append_relaid(&mut bytes, relaid)?;
        tape::append_path(&mut bytes, replay, self.samples_written)?;
        tape::append_notes(&mut bytes, replay, &self.notes_written)?;
        if self.name_written != replay.name {
            tape::append_name(&mut bytes, replay)?;
        }
        self.append(&bytes)?;
        self.new_mines_len = new_mines_len;
        self.count_as_written(replay);
        Ok(())
    }

    fn write_anew(&mut self, replay: &Replay) -> Result<()> {
        let bytes = tape::encode(replay)?;
        self.file = files::write(&self.path, &bytes, IfExists::Replace, Flush::ToDisk)?;
        self.len = 0;
        self.new_mines_len = 0;
        self.checksum.reset();
        self.count_bytes(&bytes);
        self.count_as_written(replay);
        Ok(())
    }

    fn count_as_written(&mut self, replay: &Replay) {
        if self.notes_written != *replay.notes() {
            self.notes_written = replay.notes().clone();
        }
        self.name_written.clone_from(&replay.name);
        self.events_written = replay.events().len();
        self.relayings_written = replay.relaid().len();
        self.samples_written = replay.path.len_until(replay.time_ms());
    }

    /// Takes note of the file as it is now, with `bytes` added.
    fn count_bytes(&mut self, bytes: &[u8]) {
        self.len += bytes.len();
        self.checksum.update(bytes);
        self.stamp = self.file.metadata().map_or(self.stamp, |file| Stamp::of(&file));
    }

    /// Writes down whether `replay` is starred.
    pub(crate) fn note_star(&mut self, replay: &Replay) -> Result<()> {
        let mut bytes = Vec::new();
        tape::append_star(&mut bytes, replay)?;
        self.append(&bytes)
    }

    fn append(&mut self, bytes: &[u8]) -> Result<()> {
        if self.len + bytes.len() > MAX_FILE_BYTES {
            return Err(files::too_large().in_file(&self.path));
        }
        let written = self.write_at_end(bytes);
        if written.is_err() {
            // If this fails too, what is left is a torn tail, which readers drop.
            let _ = self.file.set_len(self.len as u64);
        }
        self.count_bytes(if written.is_ok() { bytes } else { &[] });
        written.in_file(&self.path)
    }

    fn write_at_end(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.seek(SeekFrom::Start(self.len as u64))?;
        self.file.write_all(bytes)
    }

    /// Waits until the file is on the disk.
    pub(crate) fn sync(&self) -> Result<()> {
        files::sync(&self.file).in_file(&self.path)?;
        // The file's name lives in its folder. Not every system can sync a folder.
        let _ = File::open(files::folder_of(&self.path)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}
