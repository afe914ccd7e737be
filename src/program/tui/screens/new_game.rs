//! The one dialog for a new game: where its board comes from, its size and its kind. It opens on the last choice.

use std::path::PathBuf;

use chrono::{NaiveDate, TimeDelta};

use super::continue_game::continue_game;
use super::form::{Control, Form, FormModel, FormRow};
use super::text_field::TextField;
use super::{Env, Request, Screen};
use crate::board::{Flood, Level, Shape, Size};
use crate::error::{Error, Result};
use crate::formats::{self, Given};
use crate::game::{GameChoice, Guesses, Kind, RULES, Rules};
use crate::program::library::Dailies;
use crate::program::play::{GuardedGame, fresh_seed};
use crate::program::tui::background::library_copy::still_reading;
use crate::replay::Plan;

/// Room for the code or the game ID of the largest board, in a message.
const LONGEST_CODE: usize = 1 << 18;
const LONGEST_NUMBER: usize = 10;
const SIDES: [&str; 3] = ["Width", "Height", "Mines"];
const KINDS: [(&str, &str); 5] = [
    ("classic", "The original game: sometimes you have to guess."),
    ("no guessing", "Logic alone clears the board."),
    ("fair", "A guess that you could not avoid never hits a mine."),
    ("strict", "A forced guess is always safe; a needless one always loses."),
    ("tournament", "The first cell is safe, but may be a number. No pausing."),
];
const TOURNAMENT: usize = KINDS.len() - 1;

#[derive(Clone, Copy, PartialEq)]
enum BoardChoice {
    Random,
    Daily,
    Code,
}

const BOARDS: [(BoardChoice, &str, &str); 3] = [
    (BoardChoice::Random, "Random", "A new board each time."),
    (BoardChoice::Daily, "Daily", "One no-guess board a day, the same for everyone."),
    (BoardChoice::Code, "Code", "A board that somebody has shared."),
];

const LEVELS: [(Level, &str); 4] = [
    (Level::Beginner, "Beginner"),
    (Level::Beginner8, "8x8"),
    (Level::Intermediate, "Intermediate"),
    (Level::Expert, "Expert"),
];

#[derive(Clone, Copy, PartialEq)]
enum NewGameField {
    Board,
    Size,
    DailyLevel,
    /// An index into [`SIDES`].
    Side(usize),
    Date,
    Code,
    Kind,
    /// An index into [`RULES`].
    Rule(usize),
}

struct NewGame {
    board: BoardChoice,
    /// `None` for a custom size.
    level: Option<Level>,
    daily_level: Level,
    sides: [TextField; 3],
    date: TextField,
    code: TextField,
    kind: Kind,
    is_tournament: bool,
}

fn number_field(value: impl ToString) -> TextField {
    TextField::suggesting(value.to_string(), LONGEST_NUMBER)
}

pub(crate) fn new_game_dialog(env: &Env) -> impl Screen + use<> {
    let rules = env.next_game.rules;
    let model = NewGame {
        board: BoardChoice::Random,
        level: rules.shape.level(),
        daily_level: Level::DAILY,
        sides: <[usize; 3]>::from(rules.shape).map(number_field),
        date: number_field(env.now.utc_date()),
        code: TextField::suggesting("", LONGEST_CODE),
        kind: rules.kind,
        is_tournament: rules.why_casual().is_none(),
    };
    Form::new(model, NewGameField::Size)
}

impl NewGame {
    fn custom_shape(&self) -> Result<Shape> {
        let number = |side: usize| {
            self.sides[side]
                .text()
                .parse()
                .map_err(|_| Error::argument(format_args!("{} needs a number", SIDES[side])))
        };
        Shape::new(Size::new(number(0)?, number(1)?)?, number(2)?)
    }

    fn date(&self) -> Result<NaiveDate> {
        self.date.text().parse().map_err(|_| Error::argument("type a date like 2026-01-31"))
    }

    /// The row that offers the levels, and `extra` after them. With `None`, that is chosen.
    fn size_row(
        &self,
        id: NewGameField,
        level: Option<Level>,
        extra: Option<&'static str>,
    ) -> FormRow<'_, NewGameField> {
        let place = LEVELS.iter().position(|&(other, _)| Some(other) == level);
        let names = LEVELS.map(|(_, name)| name).into_iter().chain(extra);
        let control = Control::options(names, place.unwrap_or(LEVELS.len()));
        FormRow::new(id, "Size", control, self.size_help(level))
    }

    fn size_help(&self, level: Option<Level>) -> String {
        match level {
            Some(Level::Beginner8) => {
                "The Beginner board of tournaments, with 10 mines.".to_owned()
            }
            Some(level) => {
                let shape = level.shape();
                format!("{shape}: {} cells, with {} mines.", shape.size, shape.mines)
            }
            None => match self.custom_shape() {
                Ok(shape) => format!(
                    "{:.1}% mines; Expert has 20.6%.",
                    100.0 * shape.mines as f64 / shape.size.area() as f64
                ),
                Err(error) => format!("Not yet: {error}."),
            },
        }
    }

    /// The file of the latest attempt at the chosen daily board, if that is unfinished.
    fn unfinished_daily(&self, env: &Env) -> Option<PathBuf> {
        let board = (Some(self.date().ok()?), self.daily_level.shape());
        let (entry, latest) = env
            .me()
            .games(env.library.so_far())
            .find(|(_, game)| (game.daily, game.shape) == board)?;
        (!latest.outcome.is_over()).then(|| entry.path.clone())
    }

    fn date_help(&self, env: &Env) -> String {
        if self.unfinished_daily(env).is_some() {
            return "You have begun this one. Play goes on from where you were.".to_owned();
        }
        let dailies = Dailies::of(env.library.so_far(), &env.me());
        let result =
            self.date().ok().and_then(|date| dailies.result(date, self.daily_level.shape()));
        let streak = dailies
            .streak_in_words(env.now.utc_date())
            .unwrap_or_else(|| "No streak yet".to_owned());
        format!("{streak}. This one: {}.", result.as_deref().unwrap_or("not played"))
    }

    fn place_of_kind(&self) -> usize {
        match self.kind.guesses {
            _ if self.is_tournament => TOURNAMENT,
            Guesses::Luck => self.kind.no_guess.into(),
            Guesses::Fair => 2,
            Guesses::Strict => 3,
        }
    }

    fn kind_rows(&self) -> Vec<FormRow<'_, NewGameField>> {
        let place = self.place_of_kind();
        let mut rows = vec![FormRow::new(
            NewGameField::Kind,
            "Kind",
            Control::options(KINDS.map(|(name, _)| name), place),
            KINDS[place].1,
        )];
        for (number, rule) in RULES.iter().enumerate() {
            let is_asked = match rule.name {
                _ if self.is_tournament => false,
                "guesses" => false,
                "difficulty" => self.kind.no_guess,
                _ => true,
            };
            if is_asked {
                let (place, label) =
                    ((rule.place_in)(self.kind), rule.name[..1].to_uppercase() + &rule.name[1..]);
                let control = Control::options(rule.values.iter().map(|value| value.name), place);
                rows.push(FormRow::new(
                    NewGameField::Rule(number),
                    &label,
                    control,
                    format!("{}.", rule.values[place].help),
                ));
            }
        }
        rows
    }

    fn pasted_plan(&self, env: &mut Env) -> Result<Plan> {
        let typed = self.code.text().trim();
        if let Some((date, level)) = formats::find_daily(typed) {
            return Plan::daily_up_to(env.now.utc_date(), env.settings.rules(), level, date);
        }
        let path = env.folder.join(typed);
        let given = match Given::pasted(typed) {
            Some(given) => given?,
            None if path.is_file() => formats::load_layout(&path, None)?,
            None => {
                return Err(Error::argument(
                    "paste a board code into the row Code; they start with ?b=",
                ));
            }
        };
        env.warn(given.warning.clone());
        env.reveal_game(&GuardedGame::of_board(&given.layout))?;
        let mut plan = Plan::new(env.settings.rules(), fresh_seed());
        given.fix_in(&mut plan);
        Ok(plan)
    }

    fn dealt_plan(&self, shape: Shape, env: &mut Env) -> Result<Plan> {
        if self.is_tournament && shape.level().is_none() {
            return Err(Error::argument("tournament rules need a standard size"));
        }
        let choice = GameChoice {
            shape: Some(shape),
            first_dig: Some(env.settings.rules().first_dig),
            flood: Some(Flood::Eight),
            kind: self.kind.into(),
            tournament: Some(false),
        };
        let choice = if self.is_tournament { choice.for_tournaments() } else { choice };
        // A choice that cannot be dealt must not be remembered.
        Plan::new(choice.unwrap_or(Rules::standard(shape)), 0).check()?;
        env.choose(choice);
        Ok(env.next_game.plan())
    }
}

impl FormModel for NewGame {
    type Id = NewGameField;
    const TITLE: &'static str = "New game";
    const BUTTON: &'static str = "Play";
    const EXPLAINS_EVERY_ROW: bool = true;

    fn rows(&self, env: &Env) -> Vec<FormRow<'_, NewGameField>> {
        let place = BOARDS.iter().position(|&(board, ..)| board == self.board).unwrap_or(0);
        let mut rows = vec![FormRow::new(
            NewGameField::Board,
            "Board",
            Control::options(BOARDS.map(|(_, name, _)| name), place),
            BOARDS[place].2,
        )];
        match self.board {
            BoardChoice::Random => {
                rows.push(self.size_row(NewGameField::Size, self.level, Some("Custom")));
                let sides = if self.level.is_none() { &self.sides[..] } else { &[] };
                for (side, field) in sides.iter().enumerate() {
                    rows.push(FormRow::new(
                        NewGameField::Side(side),
                        SIDES[side],
                        Control::Number(field),
                        "",
                    ));
                }
                rows.extend(self.kind_rows());
            }
            BoardChoice::Daily => rows.extend([
                self.size_row(NewGameField::DailyLevel, Some(self.daily_level), None),
                FormRow::new(
                    NewGameField::Date,
                    "Date",
                    Control::Number(&self.date),
                    self.date_help(env),
                ),
            ]),
            BoardChoice::Code => rows.push(FormRow::new(
                NewGameField::Code,
                "Code",
                Control::Text(&self.code),
                "Type or paste a code, link or message. Nothing is fetched.",
            )),
        }
        rows
    }

    fn choose(&mut self, id: NewGameField, place: usize, _: &mut Env) -> Result<Request> {
        match id {
            NewGameField::Board => self.board = BOARDS[place].0,
            NewGameField::Size => self.level = LEVELS.get(place).map(|&(level, _)| level),
            NewGameField::DailyLevel => self.daily_level = LEVELS[place].0,
            NewGameField::Kind if place == TOURNAMENT => self.is_tournament = true,
            NewGameField::Kind => {
                self.is_tournament = false;
                self.kind.no_guess = place == 1;
                self.kind.guesses = Guesses::ALL[place.saturating_sub(1)];
            }
            NewGameField::Rule(number) => (RULES[number].set)(&mut self.kind, place),
            NewGameField::Side(_) | NewGameField::Date | NewGameField::Code => {}
        }
        Ok(Request::Nothing)
    }

    fn text(&mut self, id: NewGameField) -> Option<&mut TextField> {
        (id == NewGameField::Code).then_some(&mut self.code)
    }

    fn row_for_typing(&self, focus: NewGameField) -> NewGameField {
        if self.board == BoardChoice::Code { NewGameField::Code } else { focus }
    }

    fn number(&mut self, id: NewGameField) -> Option<&mut TextField> {
        match id {
            NewGameField::Side(side) => Some(&mut self.sides[side]),
            NewGameField::Date => Some(&mut self.date),
            _ => None,
        }
    }

    fn step(&mut self, id: NewGameField, by: isize) {
        if let NewGameField::Side(side) = id {
            let value: usize = self.sides[side].text().parse().unwrap_or(0);
            self.sides[side] = number_field(value.saturating_add_signed(by));
        } else if let Some(date) =
            self.date().ok().and_then(|date| date.checked_add_signed(TimeDelta::days(by as i64)))
        {
            self.date = number_field(date);
        }
    }

    fn submit(&mut self, env: &mut Env) -> Result<Request> {
        let plan = match self.board {
            BoardChoice::Random => match self.level {
                Some(level) => self.dealt_plan(level.shape(), env)?,
                None => self.dealt_plan(self.custom_shape()?, env)?,
            },
            BoardChoice::Daily => {
                if let Some(file) = self.unfinished_daily(env) {
                    return continue_game(&file, env);
                }
                env.library.whole().ok_or_else(still_reading)?;
                let today = env.now.utc_date();
                Plan::daily_up_to(today, env.settings.rules(), self.daily_level, self.date()?)?
            }
            BoardChoice::Code => self.pasted_plan(env)?,
        };
        Ok(Request::start(env.session(plan)))
    }
}
