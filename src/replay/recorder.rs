//! Keeps a .mtape file level with a game as it is played.

use std::fs::{File, OpenOptions};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::{Replay, tape};
use crate::error::{InFile, Result};
use crate::files::{self, Flush, IfExists, MAX_FILE_BYTES};

/// The one writer of a file. It holds the file's lock until it is dropped.
#[derive(Debug)]
pub(crate) struct Recorder {
    path: PathBuf,
    file: File,
    len: usize,
    events_written: usize,
}

impl Recorder {
    /// Starts a file that holds the game so far.
    pub(crate) fn create(path: &Path, replay: &Replay, if_exists: IfExists) -> Result<Self> {
        let bytes = tape::encode(replay).in_file(path)?;
        let file = files::write(path, &bytes, if_exists, Flush::ToSystem)?;
        Ok(Self {
            path: path.to_owned(),
            file,
            len: bytes.len(),
            events_written: replay.events().len(),
        })
    }

    /// Takes over a file. Before a torn tail is cut off, `keep` gets the file's bytes as they were.
    pub(crate) fn open(
        path: &Path,
        keep: impl FnOnce(&[u8]) -> Result<()>,
    ) -> Result<(Self, Replay)> {
        let file = OpenOptions::new().read(true).write(true).open(path).in_file(path)?;
        files::lock(&file).in_file(path)?;
        let bytes = files::read_open(&file).in_file(path)?;
        let tape::Decoded { replay, sound_len } = tape::decode(&bytes).in_file(path)?;
        let mut recorder = Self {
            path: path.to_owned(),
            file,
            len: sound_len,
            events_written: replay.events().len(),
        };
        if sound_len < bytes.len() {
            keep(&bytes)?;
            recorder.cut_back().in_file(path)?;
        }
        Ok((recorder, replay))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the file was deleted or replaced, so that writing to it would save nothing.
    pub(crate) fn is_orphaned(&self) -> bool {
        !files::is_at(&self.file, &self.path)
    }

    /// Hands the events that the file lacks to the operating system, in one write.
    /// After a failure the file is as it was, and the next call tries them all again.
    pub(crate) fn catch_up(&mut self, replay: &Replay) -> Result<()> {
        let mut bytes = Vec::new();
        tape::append_events(&mut bytes, replay, self.events_written)?;
        self.append(&bytes)?;
        self.events_written = replay.events().len();
        Ok(())
    }

    pub(crate) fn star(&mut self, starred: bool) -> Result<()> {
        let mut bytes = Vec::new();
        tape::append_star(&mut bytes, starred)?;
        self.append(&bytes)
    }

    fn append(&mut self, bytes: &[u8]) -> Result<()> {
        if self.len + bytes.len() > MAX_FILE_BYTES {
            return Err(files::too_large().in_file(&self.path));
        }
        let written = self
            .file
            .seek(SeekFrom::Start(self.len as u64))
            .and_then(|_| self.file.write_all(bytes));
        match written {
            Ok(()) => self.len += bytes.len(),
            // If this fails too, what is left is a torn tail, which readers drop.
            Err(_) => drop(self.cut_back()),
        }
        written.in_file(&self.path)
    }

    fn cut_back(&mut self) -> io::Result<()> {
        self.file.set_len(self.len as u64)
    }

    /// Waits until the file is on the disk.
    pub(crate) fn sync(&self) -> Result<()> {
        self.file.sync_all().in_file(&self.path)?;
        // The file's name lives in its folder. Not every system can sync a folder.
        let _ = File::open(files::folder_of(&self.path)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}
