//! Saves a game as it is played, and recovers if its file is changed or cannot be written.

use std::borrow::Cow;
use std::env;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::files::{self, IfExists, under_free_name};
use crate::program::library::store::record_in;
use crate::program::library::{Destination, Entry, Home, LastUsed, annotate, store};
use crate::program::settings::is_login_name;
use crate::replay::{Recorder, Replay, TextEdit};

/// A file that is kept up to date with a game.
#[derive(Debug, Default)]
struct GameFile {
    recorder: Option<Recorder>,
    /// The path that held the whole game at the last write.
    saved_at: Option<PathBuf>,
    problem: Option<Error>,
    /// The file's earlier path, if something else changed or removed the file there.
    disturbed: Option<PathBuf>,
    /// A game that the next write may replace at `disturbed`, though it does not continue it.
    superseded: Option<Box<Replay>>,
}

impl GameFile {
    fn follow(&mut self, home: &Home, replay: &Replay, create: impl FnOnce() -> Result<Recorder>) {
        self.let_go_if(Recorder::was_disturbed);
        let written = match (&mut self.recorder, &self.disturbed) {
            (Some(recorder), _) => recorder.catch_up(replay),
            // The game is finished and its file closed: the library may since have renamed or
            // deleted it.
            (None, _) if self.saved_at.is_some() => return,
            (None, Some(path)) => record_again(path, replay, self.superseded.as_deref())
                .map(|recorder| self.recorder = Some(recorder.counted_in(home.changes()))),
            (None, None) => create().map(|recorder| self.recorder = Some(recorder)),
        };
        self.note(written);
    }

    /// Closes the file, so that the next write starts it anew, over `superseded` if it holds that.
    fn start_over(&mut self, superseded: Option<&Replay>) {
        let open = self.recorder.take().map(|recorder| recorder.path().to_owned());
        self.disturbed = self.saved_at.take().or(open).or(self.disturbed.take());
        self.superseded = superseded.cloned().map(Box::new);
    }

    /// Closes the file if it is up to date, so that others may open it.
    fn release(&mut self) {
        if self.saved_at.is_some() {
            self.recorder = None;
        }
    }

    fn let_go_if(&mut self, is_disturbed: impl Fn(&Recorder) -> bool) {
        if let Some(recorder) = self.recorder.take_if(|recorder| is_disturbed(recorder)) {
            (self.disturbed, self.saved_at) = (Some(recorder.path().to_owned()), None);
        }
    }

    /// Updates the file like [`Self::follow`], then ensures that the disk holds exactly this game.
    fn sync(&mut self, home: &Home, replay: &Replay, create: impl FnOnce() -> Result<Recorder>) {
        self.let_go_if(|recorder| !recorder.reads_back());
        self.follow(home, replay, create);
        let (Some(recorder), None) = (&self.recorder, &self.problem) else { return };
        let synced = recorder.sync();
        self.note(synced);
        if replay.outcome().is_over() && self.problem.is_none() {
            self.recorder = None;
        }
    }

    /// Edits the notes or name in a closed file, which may have moved to a path from `moved_to`.
    /// Returns the game as that file has it. If this fails, the next write recreates the file.
    fn annotate(
        &mut self,
        home: &Home,
        replay: &Replay,
        edit: &TextEdit,
        moved_to: impl FnOnce() -> Vec<PathBuf>,
    ) -> Option<Replay> {
        let path = self.saved_at.take_if(|_| self.recorder.is_none())?;
        let write =
            |path: PathBuf| Some((annotate::write_words(home, &path, replay, edit).ok()?, path));
        let Some((written, path)) =
            write(path.clone()).or_else(|| moved_to().into_iter().find_map(write))
        else {
            self.disturbed = Some(path);
            return None;
        };
        self.saved_at = Some(path);
        Some(written)
    }

    fn note(&mut self, result: Result<()>) {
        self.problem = result.err();
        if self.recorder.is_some() {
            self.superseded = None;
        }
        let recorder = self.recorder.as_ref().filter(|_| self.problem.is_none());
        self.saved_at = recorder.map(|recorder| recorder.path().to_owned());
    }
}

/// Writes the whole game over an earlier version of itself or of `superseded`. Anything else that
/// has taken its place stays, and the game goes beside it.
fn record_again(path: &Path, replay: &Replay, superseded: Option<&Replay>) -> Result<Recorder> {
    let mut games = std::iter::once(replay).chain(superseded);
    if Replay::load(path).is_ok_and(|found| games.any(|game| found.is_earlier_version_of(game))) {
        return Recorder::create(path, replay, IfExists::Replace);
    }
    let name = Path::new(path.file_name().unwrap_or_default());
    under_free_name(files::folder_of(path), name, |free| {
        Recorder::create(free, replay, IfExists::Refuse)
    })
}

/// The game as a second file holds it: a login name gives way to the `player` setting.
fn without_login_name<'a>(replay: &'a Replay, player: Option<&str>) -> Cow<'a, Replay> {
    let mut game = Cow::Borrowed(replay);
    if replay.player() != player && replay.player().is_some_and(is_login_name) {
        game.to_mut().header.player = player.map(str::to_owned);
    }
    game
}

#[derive(Debug)]
pub(crate) struct Autosave {
    home: Home,
    /// The `player` setting.
    pub player: Option<String>,
    library: GameFile,
    named: Option<(Destination, GameFile)>,
    /// Whether the second file was first written after the game had ended. An undo then leaves it.
    is_named_after_the_end: bool,
    rescue: GameFile,
    /// The library file and the second file that `state.json` was last told of.
    remembered: Option<(PathBuf, Option<PathBuf>)>,
}

impl Autosave {
    pub(crate) fn new(home: &Home, recorder: Option<Recorder>) -> Self {
        let library = GameFile { recorder, ..GameFile::default() };
        Self {
            home: home.clone(),
            player: None,
            library,
            named: None,
            is_named_after_the_end: false,
            rescue: GameFile::default(),
            remembered: None,
        }
    }

    pub(crate) fn also_to(&mut self, destination: Destination) {
        self.named = Some((destination, GameFile::default()));
    }

    /// Writes the game to `destination`, which becomes its second file only if that succeeds.
    pub(crate) fn save_to(&mut self, destination: Destination, replay: &Replay) -> Result<()> {
        // The library goes first, so that a kill never leaves it behind the file.
        self.save(replay);
        let replay = without_login_name(replay, self.player.as_deref());
        let mut file = GameFile::default();
        file.sync(&self.home, &replay, || destination.record(&replay, &self.home));
        if let Some(problem) = file.problem {
            return Err(problem);
        }
        self.named = Some((destination, file));
        self.is_named_after_the_end = replay.outcome().is_over();
        self.claim_last_game();
        Ok(())
    }

    /// Whether a second file was asked for, and has never been written.
    pub(crate) fn has_unwritten_copy(&self) -> bool {
        self.named.as_ref().is_some_and(|(_, file)| {
            file.recorder.is_none() && file.saved_at.is_none() && file.disturbed.is_none()
        })
    }

    /// Lets the next save write the files anew, because the game no longer just adds to `earlier`.
    pub(crate) fn start_over(&mut self, earlier: &Replay) {
        self.library.start_over(Some(earlier));
        if let Some((_, file)) = &mut self.named {
            file.start_over(Some(&without_login_name(earlier, self.player.as_deref())));
        }
    }

    /// Takes over the second file of the game `lost`. It is overwritten only if the library has
    /// that game; otherwise this one goes beside it.
    pub(crate) fn inherit_after_loss(&mut self, earlier: &mut Self, lost: &Replay) {
        self.named = earlier.named.take_if(|_| !earlier.is_named_after_the_end);
        if let Some((_, file)) = &mut self.named {
            let lost = without_login_name(lost, earlier.player.as_deref());
            file.start_over(earlier.library_file().is_some().then_some(&*lost));
        }
    }

    /// Takes over the user-named output file of a game that never began.
    pub(crate) fn inherit(&mut self, earlier: &mut Self) {
        if self.named.is_none() && earlier.has_unwritten_copy() {
            self.named = earlier.named.take();
        }
    }

    /// Brings the files up to date. A failure is noted, and tried again on the next call.
    pub(crate) fn save(&mut self, replay: &Replay) {
        self.library.follow(&self.home, replay, || store::record(&self.home, replay));
        if let Some((destination, file)) = &mut self.named {
            let replay = &without_login_name(replay, self.player.as_deref());
            file.follow(&self.home, replay, || destination.record(replay, &self.home));
        }
    }

    /// Saves an edit of `replay`'s notes or name, and merges in edits made elsewhere meanwhile.
    pub(crate) fn save_words(&mut self, replay: &mut Replay, edit: &TextEdit, library: &[Entry]) {
        let home = &self.home;
        let written =
            self.library.annotate(home, replay, edit, || annotate::files_of(library, replay));
        if let Some((_, file)) = &mut self.named {
            file.annotate(home, replay, edit, Vec::new);
        }
        if let Some(written) = written {
            replay.replace_notes(written.notes().clone());
            replay.set_name(written.name().unwrap_or_default());
        }
        self.sync(replay);
    }

    /// Makes this the game that resumes at start-up.
    pub(crate) fn claim_last_game(&mut self) {
        let Some(library_file) = self.library.saved_at.clone() else { return };
        let files = (library_file, self.named.as_ref().and_then(|(_, file)| file.saved_at.clone()));
        if self.remembered.as_ref() == Some(&files) {
            return;
        }
        let (library_file, copy) = self.remembered.insert(files);
        LastUsed::update(&self.home, |last| {
            last.last_game = self.home.name_in_library(library_file);
            // JSON holds only Unicode.
            let copy = copy.as_ref().and_then(|path| std::path::absolute(path).ok());
            last.last_copy = copy.filter(|path| path.to_str().is_some());
        });
    }

    pub(crate) fn sync(&mut self, replay: &Replay) {
        self.library.sync(&self.home, replay, || store::record(&self.home, replay));
        if let Some((destination, file)) = &mut self.named {
            let replay = &without_login_name(replay, self.player.as_deref());
            file.sync(&self.home, replay, || destination.record(replay, &self.home));
        }
    }

    /// Saves a game that is being left. If no file has it, the temporary folder is the last resort.
    pub(crate) fn leave(&mut self, replay: &Replay) {
        self.sync(replay);
        self.remembered = None;
        if self.chosen_files().all(|file| file.saved_at.is_none()) {
            self.rescue.sync(&self.home, replay, || record_in(&env::temp_dir(), replay));
        }
    }

    /// Closes the files that are up to date, so that others may open them.
    pub(crate) fn release(&mut self) {
        self.library.release();
        if let Some((_, file)) = &mut self.named {
            file.release();
        }
    }

    /// Reopens a closed library file, and returns the game as the file now has it.
    pub(crate) fn reclaim(&mut self) -> Result<Option<Replay>> {
        let (None, Some(path)) = (&self.library.recorder, &self.library.saved_at) else {
            return Ok(None);
        };
        let (recorder, replay) = store::reopen(&self.home, path)?;
        self.library.recorder = Some(recorder);
        if let Some((_, file)) = &mut self.named {
            file.start_over(None);
        }
        Ok(Some(replay))
    }

    fn chosen_files(&self) -> impl Iterator<Item = &GameFile> {
        std::iter::once(&self.library).chain(self.named.as_ref().map(|(.., file)| file))
    }

    pub(crate) fn library_file(&self) -> Option<&Path> {
        self.library.saved_at.as_deref()
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        self.chosen_files().chain([&self.rescue]).filter_map(|file| file.saved_at.as_deref())
    }

    pub(crate) fn problem(&self) -> Option<&Error> {
        self.chosen_files().find_map(|file| file.problem.as_ref())
    }
}
