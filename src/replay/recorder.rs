//! Keeps a .mtape file up to date with a game as it is played.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crc32fast::Hasher;
use same_file::Handle;

use super::{Notes, Replay, holds_notes, tape};
use crate::error::{InFile, Result};
use crate::files::{
    self, ChangeCount, CountedWriter, Flush, IfExists, Lock, MAX_FILE_BYTES, Stamp,
};

/// Replaced layouts may always take this much of a file, so that an ordinary game is only appended to.
const SPARE_LAYOUT_BYTES: usize = 16 << 10;

/// The one writer of a file. It holds the file's lock until it is dropped.
#[derive(Debug)]
pub(crate) struct Recorder {
    path: PathBuf,
    /// `None` while the file is being replaced, and if it could not be opened again afterwards.
    file: Option<File>,
    _lock: Lock,
    writer: CountedWriter,
    /// The length, the checksum and the stamp of the file as this recorder left it.
    len: usize,
    checksum: Hasher,
    stamp: Stamp,
    /// The bytes that would be saved by rewriting the file with only its last layout.
    new_mines_len: usize,
    events_written: usize,
    samples_written: usize,
    mine_moves_written: usize,
    notes_written: Notes,
    name_written: Option<String>,
    /// Whether the file, as it was opened, has a name or a note that a later record overrules.
    has_superseded_text: bool,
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

    /// Opens a file to append to. `keep` gets its original bytes before an incomplete record is cut
    /// off.
    pub(crate) fn open(
        path: &Path,
        keep: impl FnOnce(&[u8]) -> Result<()>,
    ) -> Result<(Self, Replay)> {
        let lock = Lock::take(path)?;
        let file = File::options().write(true).open(path).in_file(path)?;
        let bytes = files::read(path)?;
        let tape::Decoded { replay, sound_len, new_mines_len, has_superseded_text } =
            tape::decode(&bytes).in_file(path)?;
        if sound_len < bytes.len() {
            keep(&bytes)?;
            file.set_len(sound_len as u64).in_file(path)?;
        }
        let recorder = Self::holding(path, file, lock, &bytes[..sound_len], &replay)?;
        Ok((Self { new_mines_len, has_superseded_text, ..recorder }, replay))
    }

    fn holding(path: &Path, file: File, lock: Lock, bytes: &[u8], replay: &Replay) -> Result<Self> {
        let mut checksum = Hasher::new();
        checksum.update(bytes);
        Ok(Self {
            path: path.to_owned(),
            stamp: Stamp::of(&file.metadata().in_file(path)?),
            file: Some(file),
            _lock: lock,
            writer: CountedWriter::default(),
            len: bytes.len(),
            checksum,
            new_mines_len: 0,
            events_written: replay.events().len(),
            mine_moves_written: replay.relaid().len(),
            samples_written: replay.path.len_until(replay.time_ms()),
            notes_written: replay.notes().clone(),
            name_written: replay.name.clone(),
            has_superseded_text: false,
        })
    }

    /// Counts a change whenever the file is synced or let go. Single moves do not count.
    pub(crate) fn counted_in(self, changes: &ChangeCount) -> Self {
        Self { writer: changes.writer(), ..self }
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
        let ours = self.file().and_then(File::try_clone).and_then(Handle::from_file);
        let is_ours = matches!((ours, Handle::from_path(&self.path)), (Ok(a), Ok(b)) if a == b);
        let expected = (self.len, self.checksum.clone().finalize());
        is_ours
            && files::read(&self.path)
                .is_ok_and(|bytes| (bytes.len(), crc32fast::hash(&bytes)) == expected)
    }

    fn file(&self) -> io::Result<&File> {
        self.file.as_ref().ok_or_else(|| io::Error::other("the file could not be opened again"))
    }

    /// Writes the events, path, notes and name that the file lacks, without syncing. Whatever fails
    /// is tried again by the next call.
    pub(crate) fn catch_up(&mut self, replay: &Replay) -> Result<()> {
        let mut bytes = Vec::new();
        let relaid = &replay.relaid()[self.mine_moves_written..];
        if !relaid.is_empty() {
            tape::append_new_mines(&mut bytes, replay)?;
        }
        // Moving mines redraws all the covered cells, so a diff would be no shorter than the
        // layout.
        let new_mines_len = self.new_mines_len + bytes.len();
        let is_bloated = !relaid.is_empty()
            && new_mines_len > SPARE_LAYOUT_BYTES.max(self.len.saturating_sub(self.new_mines_len));
        let retracts_text = self.retracts_text(replay);
        let mut text_saved = Ok(());
        if is_bloated || retracts_text || self.has_superseded_text {
            // If the file cannot be replaced, the moves are still appended.
            match self.write_anew(replay) {
                Ok(()) => return Ok(()),
                Err(error) if retracts_text => text_saved = Err(error),
                Err(_) => {}
            }
        }
        tape::append_events(&mut bytes, replay, self.events_written..replay.events().len())?;
        tape::append_mine_moves(&mut bytes, relaid)?;
        tape::append_path(&mut bytes, replay, self.samples_written)?;
        // Appending would only hide the old text, which would still be in any copy of the file.
        if text_saved.is_ok() {
            tape::append_notes(&mut bytes, replay, &self.notes_written)?;
            if self.name_written != replay.name {
                tape::append_name(&mut bytes, replay)?;
            }
        }
        self.append(&bytes)?;
        self.new_mines_len = new_mines_len;
        self.count_moves_as_written(replay);
        text_saved.map(|()| self.count_text_as_written(replay))
    }

    /// Whether `replay` has changed or removed a name or a note that the file has.
    fn retracts_text(&self, replay: &Replay) -> bool {
        !holds_notes(replay.notes(), &self.notes_written)
            || (self.name_written.is_some() && self.name_written != replay.name)
    }

    fn write_anew(&mut self, replay: &Replay) -> Result<()> {
        let bytes = tape::encode(replay)?;
        // Windows does not rename over a file that is open.
        self.file = None;
        match files::write(&self.path, &bytes, IfExists::Replace, Flush::ToDisk) {
            Ok(file) => self.file = Some(file),
            Err(error) => {
                self.file = File::options().write(true).open(&self.path).ok();
                return Err(error);
            }
        }
        self.len = 0;
        self.new_mines_len = 0;
        self.has_superseded_text = false;
        self.checksum.reset();
        self.count_bytes(&bytes);
        self.count_moves_as_written(replay);
        self.count_text_as_written(replay);
        Ok(())
    }

    fn count_moves_as_written(&mut self, replay: &Replay) {
        self.events_written = replay.events().len();
        self.mine_moves_written = replay.relaid().len();
        self.samples_written = replay.path.len_until(replay.time_ms());
    }

    fn count_text_as_written(&mut self, replay: &Replay) {
        if self.notes_written != *replay.notes() {
            self.notes_written = replay.notes().clone();
        }
        self.name_written.clone_from(&replay.name);
    }

    /// Takes note of the file as it is now, with `bytes` added.
    fn count_bytes(&mut self, bytes: &[u8]) {
        self.len += bytes.len();
        self.checksum.update(bytes);
        let metadata = self.file().and_then(File::metadata);
        self.stamp = metadata.map_or(self.stamp, |file| Stamp::of(&file));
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
            // If this fails too, an incomplete last record is left, which readers drop.
            let _ = self.file().and_then(|file| file.set_len(self.len as u64));
        }
        self.count_bytes(if written.is_ok() { bytes } else { &[] });
        written.in_file(&self.path)
    }

    fn write_at_end(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut file = self.file()?;
        file.seek(SeekFrom::Start(self.len as u64))?;
        file.write_all(bytes)
    }

    /// Waits until the file is on the disk.
    pub(crate) fn sync(&self) -> Result<()> {
        self.writer.count_change();
        self.file().and_then(files::sync).in_file(&self.path)?;
        // The file's name lives in its folder. Not every system can sync a folder.
        let _ = File::open(files::folder_of(&self.path)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Action::Dig;
    use crate::testing::played;

    fn with_rude_words() -> Replay {
        let mut game = played("*. ..", &[(Dig, 0, 1)]);
        game.set_name("rude name");
        game.set_note(1, "rude note").unwrap();
        game
    }

    fn holds(path: &Path, words: &str) -> bool {
        String::from_utf8_lossy(&fs::read(path).unwrap()).contains(words)
    }

    #[test]
    fn a_name_that_is_replaced_or_removed_leaves_the_file() {
        for new_name in ["kind", ""] {
            let folder = tempfile::tempdir().unwrap();
            let (path, mut game) = (folder.path().join("a.mtape"), with_rude_words());
            let mut recorder = Recorder::create(&path, &game, IfExists::Refuse).unwrap();
            game.set_name(new_name);
            recorder.catch_up(&game).unwrap();
            assert!(!holds(&path, "rude name"));
            assert_eq!(Replay::load(&path).unwrap().name().unwrap_or_default(), new_name);
        }
    }

    #[test]
    fn old_words_that_a_file_already_has_go_with_its_next_change() {
        let folder = tempfile::tempdir().unwrap();
        let (path, mut game) = (folder.path().join("a.mtape"), with_rude_words());
        let mut bytes = tape::encode(&game).unwrap();
        game.set_name("kind");
        tape::append_name(&mut bytes, &game).unwrap();
        fs::write(&path, bytes).unwrap();

        let (mut recorder, mut game) = Recorder::open(&path, |_| Ok(())).unwrap();
        game.set_note(0, "new").unwrap();
        recorder.catch_up(&game).unwrap();
        assert!(!holds(&path, "rude name") && holds(&path, "kind"));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn the_file_is_closed_before_it_is_replaced_as_windows_requires() {
        use rustix::fs::inotify::{self, CreateFlags, ReadFlags, WatchFlags};
        let folder = tempfile::tempdir().unwrap();
        let (path, mut game) = (folder.path().join("a.mtape"), with_rude_words());
        game.save(&path).unwrap();
        let (mut recorder, _) = Recorder::open(&path, |_| Ok(())).unwrap();
        let watcher = inotify::init(CreateFlags::NONBLOCK).unwrap();
        let events = WatchFlags::CLOSE_WRITE | WatchFlags::MOVED_TO;
        inotify::add_watch(&watcher, folder.path(), events).unwrap();

        game.set_note(1, "").unwrap();
        recorder.catch_up(&game).unwrap();
        let mut buffer = [std::mem::MaybeUninit::uninit(); 512];
        let mut reader = inotify::Reader::new(&watcher, &mut buffer);
        assert_eq!(reader.next().unwrap().events(), ReadFlags::CLOSE_WRITE);
        assert_eq!(reader.next().unwrap().events(), ReadFlags::MOVED_TO);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_that_cannot_be_replaced_takes_the_moves_and_hides_no_words() {
        // The path leaves no room for the longer name of a draft, which stops even root.
        const LONGEST_PATH: usize = 4095;
        let folder = tempfile::tempdir().unwrap();
        let mut path = folder.path().to_owned();
        while let room @ 2.. = LONGEST_PATH - "/a.mtape".len() - path.as_os_str().len() {
            path.push("d".repeat((room - 1).min(200)));
        }
        fs::create_dir_all(&path).unwrap();
        path.push("a.mtape");
        fs::write(&path, tape::encode(&with_rude_words()).unwrap()).unwrap();

        let (mut recorder, mut game) = Recorder::open(&path, |_| Ok(())).unwrap();
        game.set_note(1, "").unwrap();
        game.play(game.time_ms(), Dig, crate::Cell::new(1, 1)).unwrap();
        assert!(recorder.catch_up(&game).is_err());
        let saved = Replay::load(&path).unwrap();
        assert_eq!((saved.game().moves(), saved.notes()[&1].as_str()), (2, "rude note"));
    }
}
