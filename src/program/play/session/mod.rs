//! A game that someone is playing: its log, its clock and its files. Both interfaces drive one.

mod files;

use std::sync::Arc;

use super::autosave::Autosave;
use super::click::{Click, ClickWork, Clicked, ReadyClick};
use super::clock::Stopwatch;
use super::path_thinner::PathThinner;
use super::{Now, RevealedGame, fresh_seed};
use crate::analysis::Referee;
use crate::board::{Cell, Layout, Tile};
use crate::error::{Error, Result};
use crate::game::{Action, Assistant, Difficulty, Event, Game, Outcome, Pointer};
use crate::program::library::{Home, manage};
use crate::replay::{Branch, Plan, Recorder, Replay};

/// The cursor's path stops here, which leaves the rest of the file's limits to the moves.
const PATH_UNTIL_EVENT: usize = 2_000_000;

#[derive(Debug)]
pub(crate) struct Session {
    /// How to generate the board. `None` once that is done.
    plan: Option<Plan>,
    replay: Replay,
    referee: Referee,
    assistant: Option<Assistant>,
    clock: Stopwatch,
    /// The clock stands still while a guess is judged, though the game is not paused.
    awaits_ruling: bool,
    /// The game was opened from a file, and its clock waits for the player's first key or click.
    awaits_player: bool,
    autosave: Autosave,
    thinner: PathThinner,
}

impl Session {
    pub(crate) fn new(home: &Home, plan: Plan, player: Option<String>) -> Self {
        let mut replay = Replay::blank(plan.header());
        replay.header.id = Some(fresh_seed());
        replay.header.player.clone_from(&player);
        Self { plan: Some(plan), ..Self::continuing(home, replay, None) }.played_by(player)
    }

    /// Gives the `player` setting, which stands in for a login name in a second file.
    pub(super) fn played_by(mut self, player: Option<String>) -> Self {
        self.autosave.player = player;
        self
    }

    /// Continues `replay`, paused. Without a recorder it gets a new file in the library.
    pub(crate) fn continuing(home: &Home, replay: Replay, recorder: Option<Recorder>) -> Self {
        let clock = Stopwatch::stopped_at(replay.time_ms());
        Self {
            plan: None,
            referee: Referee::of(&replay),
            assistant: assistant_after(&replay),
            replay,
            clock,
            awaits_ruling: false,
            awaits_player: false,
            autosave: Autosave::new(home, recorder),
            thinner: PathThinner::default(),
        }
    }

    /// A new game that holds the first `step` moves of `original`, or all but its fatal one.
    pub(crate) fn taking_over(
        home: &Home,
        original: &RevealedGame,
        step: usize,
        player: Option<String>,
        now: Now,
    ) -> Result<Self> {
        let moves = original.game().moves();
        let step = match original.outcome() {
            Outcome::Won if step >= moves => {
                return Err(Error::refused("The board is cleared: step back to take over"));
            }
            Outcome::Lost => step.min(moves - 1),
            _ => step,
        };
        let mut header = Plan::again(original)?.header();
        header.rules = original.header.rules;
        // A grade holds for one first dig only.
        if original.timeline().moves().iter().take(step).all(|made| made.action == Action::Flag) {
            header.rules.kind.difficulty = Difficulty::Any;
        }
        header.origin.branch =
            header.origin.repeats.take().map(|game| Branch { game, step: step as u32 });
        (header.id, header.started) = (Some(fresh_seed()), Some(now.wall));
        header.player.clone_from(&player);
        Ok(Self::continuing(home, original.start_through(step, header)?, None).played_by(player))
    }

    /// Takes back the fatal move. The lost game stays as it is, and play goes on in a branch.
    pub(crate) fn undo_loss(&mut self, home: &Home, now: Now) -> Result<Self> {
        if self.replay.outcome() != Outcome::Lost {
            return Err(Error::advice("There is nothing to undo"));
        }
        let lost = RevealedGame(Arc::new(self.replay.clone()));
        let player = self.autosave.player.clone();
        let mut undone = Self::taking_over(home, &lost, lost.game().moves(), player, now)?;
        undone.replay.header.origin.mark_as_undo();
        undone.replay.set_name(lost.name().unwrap_or_default());
        undone.autosave.inherit_after_loss(&mut self.autosave, &lost);
        undone.point(lost.game().cursor(), now);
        if undone.has_begun() {
            if lost.game().hinted() && !undone.game().hinted() {
                undone.replay.log(undone.replay.time_ms(), Event::Hint)?;
            }
            undone.autosave.sync(&undone.replay);
            undone.autosave.claim_last_game();
        }
        if undone.library_file().is_some() {
            self.trash_if_superseded(home);
        }
        Ok(undone)
    }

    /// A game that was lost again after an undo counts nowhere, so each slip need not leave a row
    /// in the library. It stays if the player has put anything in it that its branch lacks.
    fn trash_if_superseded(&self, home: &Home) {
        let is_plain = |found: Replay| {
            found.is_earlier_version_of(&self.replay)
                && !found.notes().contains_key(&found.game().moves())
        };
        if self.replay.header.origin.is_undo()
            && let Some(path) = self.library_file()
            && Replay::load(path).is_ok_and(is_plain)
        {
            // A file that cannot be moved is only one row more.
            drop(manage::delete(home, path));
        }
    }

    /// Goes on from `replay`, with the clock stopped.
    fn take_up(&mut self, replay: Replay) {
        self.clock = Stopwatch::stopped_at(replay.time_ms());
        self.referee = Referee::of(&replay);
        self.assistant = assistant_after(&replay);
        self.replay = replay;
    }

    /// Marks a game under way as waiting for the player to go on.
    pub(super) fn awaiting_player(self) -> Self {
        Self { awaits_player: self.is_under_way(), ..self }
    }

    pub(crate) fn awaits_player(&self) -> bool {
        self.awaits_player
    }

    /// Makes this session replace `earlier`, which is given up.
    pub(crate) fn succeed(&mut self, earlier: &mut Self, now: Now) {
        earlier.give_up(now);
        if !earlier.has_begun() {
            self.autosave.inherit(&mut earlier.autosave);
        }
    }

    pub(crate) fn replay(&self) -> &Replay {
        &self.replay
    }

    pub(crate) fn game(&self) -> &Game {
        self.replay.game()
    }

    /// Whether there has been a dig. Until then there is nothing to time or save.
    pub(crate) fn has_begun(&self) -> bool {
        self.game().first_dig().is_some()
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.has_begun() && !self.replay.outcome().is_over()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.clock.is_running() || self.awaits_ruling
    }

    /// Whether the board is hidden, so that a stopped clock gives no time to think.
    pub(crate) fn hides_its_board(&self) -> bool {
        let is_timed =
            || self.replay.standing().is_ranked() || self.replay.header.origin.daily.is_some();
        self.is_under_way() && !self.is_running() && (!self.awaits_player || is_timed())
    }

    pub(crate) fn time_ms(&self, now: Now) -> u32 {
        self.clock.read_ms(now).max(self.replay.time_ms())
    }

    /// Whether the first dig is still to come, and cannot lose.
    pub(crate) fn promises_a_safe_dig(&self) -> bool {
        self.plan.as_ref().is_some_and(|plan| plan.layout.is_none())
    }

    /// How to play this board again.
    pub(crate) fn plan_again(&self) -> Result<Plan> {
        self.plan.clone().map_or_else(|| Plan::again(&self.replay), Ok)
    }

    /// Makes a click, unless it needs slow work first. The caller then runs that work, passes the
    /// result to [`Self::finish_click`], and makes no other click meanwhile.
    pub(crate) fn click(&mut self, click: Click, now: Now) -> Result<Clicked> {
        if self.replay.outcome().is_over() {
            return Ok(Clicked::Done { moved: false });
        }
        let (action, cell) = click.meaning(&self.replay);
        if let Some(start) = self.first_dig(action, cell)
            && let Some(plan) = self.plan.clone()
        {
            match plan.layout {
                Some(layout) => self.lay(layout)?,
                None => return Ok(Clicked::Pending(Box::new(ClickWork::Deal { plan, start }))),
            }
        }
        if let Some(cell) = cell
            && let Some(case) = self.referee.case(self.replay.game(), action, cell)
        {
            self.awaits_ruling = self.is_running();
            self.clock.stop(now);
            return Ok(Clicked::Pending(Box::new(ClickWork::Judge { case, action, cell })));
        }
        Ok(Clicked::Done { moved: self.log_click(action, cell, now)? })
    }

    /// Makes the click that was pending, and tells whether it was a move.
    pub(crate) fn finish_click(&mut self, ready: ReadyClick, now: Now) -> Result<bool> {
        match ready {
            ReadyClick::Dealt { layout, start } => {
                self.lay(layout)?;
                self.log_click(Action::Dig, Some(start), now)
            }
            ReadyClick::Judged { ruling, action, cell } => {
                self.referee.accept(*ruling);
                if std::mem::take(&mut self.awaits_ruling) {
                    self.clock.start(now);
                }
                self.log_click(action, Some(cell), now)
            }
        }
    }

    /// Makes a plain click, with any work for it done at once. Tells whether it was a move.
    #[cfg(test)]
    pub(crate) fn click_now(
        &mut self,
        action: Action,
        cell: Option<Cell>,
        now: Now,
    ) -> Result<bool> {
        match self.click(Click::plain(action, cell), now)? {
            Clicked::Done { moved } => Ok(moved),
            Clicked::Pending(work) => self.finish_click(work.run(crate::cancel::NO_PROGRESS)?, now),
        }
    }

    /// The cell, if this click is the first dig.
    fn first_dig(&self, action: Action, cell: Option<Cell>) -> Option<Cell> {
        let is_diggable = self.game().view().get(cell?).is_some_and(Tile::is_diggable);
        if action == Action::Dig && is_diggable && !self.has_begun() { cell } else { None }
    }

    fn lay(&mut self, layout: Arc<Layout>) -> Result<()> {
        self.replay.log(0, Event::Mines(layout))?;
        self.plan = None;
        Ok(())
    }

    /// Logs a click and tells whether it was a move. A move is saved before this returns.
    fn log_click(&mut self, action: Action, cell: Option<Cell>, now: Now) -> Result<bool> {
        if self.first_dig(action, cell).is_some() {
            self.replay.header.started = Some(now.wall);
            self.clock.start(now);
        }
        let time_ms = self.time_ms(now);
        let moved = self.referee.play(&mut self.replay, time_ms, action, cell)?;
        if moved {
            self.let_assist_play();
        }
        if let Some(cell) = cell.filter(|_| self.has_begun()) {
            let (size, time_ms) = (self.game().view().size(), self.replay.time_ms());
            self.thinner.pin(&mut self.replay.path, size, time_ms, cell);
        }
        if self.replay.outcome().is_over() {
            self.replay.ended = self.replay.was_paused().then(|| now.wall.to_utc());
        }
        if moved && self.has_begun() {
            self.save();
        }
        Ok(moved)
    }

    /// Plays the assistant's moves, at the same instant as the player's.
    fn let_assist_play(&mut self) {
        let Some(assistant) = &mut self.assistant else { return };
        assistant.observe(self.replay.game());
        while let Some((action, cell)) = assistant.next_move(self.replay.game()) {
            // Logging fails only if the log is full, and the player's own move still has to be
            // saved.
            if self.replay.log(self.replay.time_ms(), Event::Assisted(action, cell)).is_err() {
                return;
            }
            assistant.observe(self.replay.game());
            self.referee.observe(self.replay.game());
        }
    }

    fn save(&mut self) {
        if self.replay.outcome().is_over() {
            self.clock = Stopwatch::stopped_at(self.replay.time_ms());
            self.autosave.sync(&self.replay);
        } else {
            self.autosave.save(&self.replay);
        }
        self.autosave.claim_last_game();
    }

    /// Logs an event that is no move, if the game is under way.
    fn note(&mut self, event: Event, now: Now) -> bool {
        self.is_under_way() && self.replay.log(self.time_ms(now), event).is_ok()
    }

    /// Notes the cursor's place. It is saved with the next move.
    pub(crate) fn point(&mut self, cell: Option<Cell>, now: Now) {
        if cell != self.game().cursor() && self.replay.events().len() < PATH_UNTIL_EVENT {
            self.note(Event::Cursor(cell), now);
        }
    }

    /// Notes the mouse's fine place and its buttons, ahead of any click that the same report makes.
    /// It is saved with the next move.
    pub(crate) fn point_finely(&mut self, pointer: Pointer, now: Now) {
        self.thinner.follow(pointer);
        if self.is_under_way() && self.is_running() {
            let (size, time_ms) = (self.game().view().size(), self.time_ms(now));
            self.thinner.offer(&mut self.replay.path, size, time_ms);
        }
    }

    pub(crate) fn take_hint(&mut self, now: Now) {
        if self.note(Event::Hint, now) {
            self.save();
        }
    }

    pub(crate) fn pause(&mut self, now: Now) {
        if self.is_running() {
            self.awaits_ruling = false;
            self.thinner.settle(&mut self.replay.path);
            self.note(Event::Pause, now);
            self.clock = Stopwatch::stopped_at(self.time_ms(now));
            self.autosave.save(&self.replay);
        }
    }

    pub(crate) fn unpause(&mut self, now: Now) {
        self.awaits_player = false;
        if !self.is_running() && self.note(Event::Resume, now) {
            self.clock.start(now);
            self.save();
        }
    }

    fn give_up(&mut self, now: Now) {
        self.pause(now);
        if !self.game().given_up() {
            self.note(Event::GiveUp, now);
        }
        self.leave(now);
        self.autosave.release();
    }

    /// Makes a game that was given up playable again.
    pub(crate) fn reclaim(&mut self) -> Result<()> {
        if self.is_under_way()
            && let Some(replay) = self.autosave.reclaim()?
        {
            self.take_up(replay);
        }
        Ok(())
    }

    /// Counts a hint in this unfinished game, which was given up, once `other` digs the same board.
    pub(crate) fn take_hint_from(&mut self, other: &Self, now: Now) {
        let is_repeated = other.replay.header.origin.repeats == Some(self.replay.identity());
        let learns = is_repeated && other.has_begun() && self.is_under_way();
        if learns && !self.game().hinted() && self.reclaim().is_ok() {
            self.note(Event::Hint, now);
            self.give_up(now);
        }
    }

    /// Stops the clock and syncs the game's files to disk.
    pub(crate) fn leave(&mut self, now: Now) {
        self.pause(now);
        if self.has_begun() {
            self.autosave.leave(&self.replay);
        }
        if self.is_under_way() && !self.game().given_up() {
            self.autosave.claim_last_game();
        }
    }
}

/// The game's assistant as it would be if it had followed every move of `replay`.
fn assistant_after(replay: &Replay) -> Option<Assistant> {
    let mut assistant = Assistant::new(replay.header.rules)?;
    let mut playthrough = replay.playthrough();
    while playthrough.next().is_some() {
        let game = playthrough.game();
        assistant.observe(game);
        // The log already has the assistant's move. This call drops the queued moves that were
        // made.
        assistant.next_move(game);
    }
    Some(assistant)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::game::{Guesses, Rules};
    use crate::program::library::Destination;
    use crate::program::library::annotate;
    use crate::replay::Header;
    use crate::replay::StepNote;
    use crate::testing::layout;

    fn at(ms: u64) -> Now {
        Now { steady: Duration::from_millis(ms), wall: "2026-12-25T18:04:00Z".parse().unwrap() }
    }

    /// A fair game whose first dig, at time 0, shows a 1 in the corner.
    fn begun(home: &Home) -> Session {
        let layout = layout(".* ..");
        let mut rules = Rules::standard(layout.shape());
        rules.kind.guesses = Guesses::Fair;
        let mut replay = Replay::on_layout(Header::anonymous(rules), layout.into());
        replay.play(0, Action::Dig, Cell::new(0, 0)).unwrap();
        let mut session = Session::continuing(home, replay, None);
        session.unpause(at(0));
        session
    }

    #[test]
    fn judging_a_guess_is_not_charged_to_the_clock() {
        let folder = tempfile::tempdir().unwrap();
        let mut session = begun(&Home::at(folder.path()));
        let guess = Click::plain(Action::Dig, Some(Cell::new(0, 1)));
        let Ok(Clicked::Pending(work)) = session.click(guess, at(1000)) else {
            panic!("a guess has to be judged");
        };
        assert_eq!((session.time_ms(at(4000)), session.hides_its_board()), (1000, false));
        let ready = work.run(crate::cancel::NO_PROGRESS).unwrap();
        assert_eq!(session.finish_click(ready, at(5000)), Ok(true));
        assert!(session.replay().last_move_was_forgiven());
        assert_eq!((session.replay().time_ms(), session.time_ms(at(5500))), (1000, 1500));
    }

    #[test]
    fn a_finished_games_old_name_leaves_its_second_file_too() {
        let folder = tempfile::tempdir().unwrap();
        let (copy, mut session) = (folder.path().join("a.mtape"), begun(&Home::at(folder.path())));
        session
            .also_save_to(Destination::new(&copy, crate::files::IfExists::Refuse, None).unwrap());
        session.set_name("rude", &[]).unwrap();
        for cell in [Cell::new(1, 0), Cell::new(1, 1)] {
            session.click_now(Action::Dig, Some(cell), at(1000)).unwrap();
        }
        session.set_name("kind", &[]).unwrap();
        for file in [&copy, session.library_file().unwrap()] {
            let bytes = String::from_utf8_lossy(&std::fs::read(file).unwrap()).into_owned();
            assert!(bytes.contains("kind") && !bytes.contains("rude"));
        }
    }

    #[test]
    fn what_another_window_wrote_on_a_finished_game_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        let mut session = begun(&home);
        for cell in [Cell::new(1, 0), Cell::new(1, 1)] {
            session.click_now(Action::Dig, Some(cell), at(1000)).unwrap();
        }
        let path = session.library_file().unwrap().to_owned();
        let name_elsewhere = |game: &mut Replay| {
            game.set_name("Theirs");
            Ok(())
        };
        annotate::edit_file(&home, &path, name_elsewhere).unwrap();
        session.set_name("Mine", &[]).unwrap();
        assert_eq!(Replay::load(&path).unwrap().name(), Some("Theirs / Mine"));

        annotate::edit_file(&home, &path, |game| game.set_note(1, "theirs")).unwrap();
        for (text, kept) in
            [("mine", "theirs\n\nmine"), ("seen, and replaced", "seen, and replaced")]
        {
            session.write_note(&StepNote { step: 1, text: text.into() }, &[]).unwrap();
            assert_eq!(Replay::load(&path).unwrap().notes()[&1], kept);
        }
    }
}
