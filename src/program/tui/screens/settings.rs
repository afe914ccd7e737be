//! The settings. Each change is written to `config.toml` at once.

use std::collections::BTreeSet;

use ratatui::layout::Rect;
use toml_edit::Value;

use super::form::{Control, Form, FormModel, FormRow};
use super::measure_menu::{live_measures_menu, result_measures_menu};
use super::text_field::TextField;
use super::{Env, Request, Screen, claim};
use crate::board::{Cell, FirstDig, Layout};
use crate::error::Result;
use crate::game::{Action, GameChoice};
use crate::program::render::{Scene, ThemeName};
use crate::program::settings::{ClockStyle, Graphics};
use crate::program::tui::drawing::canvas::{Canvas, below, columns};
use crate::program::tui::drawing::tile_size::TileSize;
use crate::program::tui::drawing::viewport::Viewport;
use crate::program::tui::widgets::draw_board;
use crate::replay::Replay;
use crate::text::numbers::count;
use crate::text::user_text::LONGEST_NAME;

/// The sample board stands in the corner that the short rows leave free.
const SAMPLE_ROOM: Rect = Rect::new(50, 3, 24, 6);

#[derive(Clone, Copy, PartialEq)]
enum SettingsField {
    Theme,
    Graphics,
    TileSize,
    Player,
    Aliases,
    FirstDig,
    Clock,
    LiveMeasures,
    Measures,
    /// An index into [`SWITCHES`].
    Switch(usize),
}

/// A setting that is true or false.
struct Switch {
    name: &'static str,
    label: &'static str,
    help: &'static str,
    is_on: fn(&Env) -> bool,
}

const SWITCHES: &[Switch] = &[
    Switch {
        name: "animations",
        label: "Motion",
        help: "Openings ripple, and the end of a game sweeps in.",
        is_on: |env| env.settings.animations(),
    },
    Switch {
        name: "dim_finished",
        label: "Dim numbers",
        help: "Numbers that have nothing left to tell turn grey.",
        is_on: |env| env.settings.dim_finished,
    },
    Switch {
        name: "left_click_chords",
        label: "Click chords",
        help: "A left click on a number that has all its flags opens the cells round it.",
        is_on: |env| env.settings.left_click_chords(),
    },
    Switch {
        name: "question_marks",
        label: "? marks",
        help: "From the next game, flagging a flag makes it a question mark.",
        is_on: |env| env.settings.rules().question_marks,
    },
];

struct SettingsForm {
    player: TextField,
    /// The name that the field began with, or last saved.
    saved_player: String,
    /// Whether the settings had a tile size. On a text board, its row shows only then.
    had_tile_size: bool,
    /// Whether there are any names to claim or to give up.
    has_other_names: bool,
}

pub(super) fn settings_screen(env: &Env) -> impl Screen + use<> {
    let player = TextField::suggesting(env.settings.player().unwrap_or_default(), LONGEST_NAME);
    let form = SettingsForm {
        saved_player: player.text().to_owned(),
        player,
        had_tile_size: env.settings.tile_side().is_some(),
        has_other_names: claimed_names(env) > 0
            || env.library.whole().is_none_or(|games| !env.me().other_players(&games).is_empty()),
    };
    Form::new(form, SettingsField::Theme)
}

fn claimed_names(env: &Env) -> usize {
    env.settings.own_names().len() - env.settings.given_names().len()
}

/// A protocol is offered only if it was asked for: `auto` finds any that works.
fn graphics_offered(env: &Env) -> Vec<Graphics> {
    let is_offered =
        |&one: &Graphics| [Graphics::Auto, Graphics::Off, env.look.graphics].contains(&one);
    Graphics::ALL.into_iter().filter(is_offered).collect()
}

/// Sums up a list of figures in a few words.
fn figures_link(labels: &[&str]) -> Control<'static> {
    Control::Link(match labels {
        [] => "nothing more".to_owned(),
        [only] => (*only).to_owned(),
        [first, rest @ ..] => format!("{first} and {} more", rest.len()),
    })
}

/// The tile sizes to offer: some usual ones, and the one in the settings.
fn tile_sides(env: &Env) -> Vec<Option<u16>> {
    let usual = [16, 20, 24, 28, 32, 40, 48].map(Some);
    BTreeSet::from_iter(usual.into_iter().chain([None, env.settings.tile_side()]))
        .into_iter()
        .collect()
}

/// A lost game that has numbers, flags, mines and covered tiles.
fn sample_game() -> Option<Replay> {
    use Action::{Dig, Flag};
    let mut game = Replay::new("....*.\n...*..\n..**.*".parse::<Layout>().ok()?);
    for (action, row, col) in [(Dig, 0, 0), (Dig, 0, 3), (Flag, 2, 2), (Flag, 1, 3), (Dig, 0, 4)] {
        game.play(0, action, Cell::new(row, col)).ok()?;
    }
    Some(game)
}

fn set(name: &str, value: impl Into<Value>, env: &mut Env) -> Result<()> {
    env.settings.set(name, value, &env.home.config_file())
}

impl SettingsForm {
    /// Saves the player's name. Games under the old name stay the player's.
    fn save_player(&mut self, env: &mut Env) -> Result<()> {
        let (old, new) = (env.settings.player(), self.player.text().trim());
        if new == self.saved_player {
            return Ok(());
        }
        set("player", new, env)?;
        self.saved_player = new.to_owned();
        match old {
            Some(old) if !env.settings.own_names().contains(&old) => {
                env.settings.claim(&[old], &env.home.config_file())
            }
            _ => Ok(()),
        }
    }
}

impl FormModel for SettingsForm {
    type Id = SettingsField;
    const TITLE: &'static str = "Settings";
    const BUTTON: &'static str = "Done";

    fn rows(&self, env: &Env) -> Vec<FormRow<'_, SettingsField>> {
        let themes = ["auto"].into_iter().chain(ThemeName::ALL.map(ThemeName::label));
        let theme = if env.look.theme_is_guessed { 0 } else { 1 + env.look.theme.name as usize };
        let graphics = graphics_offered(env);
        let in_use = graphics.iter().position(|&one| one == env.look.graphics).unwrap_or(0);
        let in_play = Vec::from_iter(env.settings.live_measures.iter().map(|one| one.label()));
        let at_the_end = Vec::from_iter(env.settings.panel().iter().map(|one| one.label()));
        let first_dig = usize::from(env.settings.rules().first_dig == FirstDig::Safe);
        let sides = tile_sides(env);
        let side = sides.iter().position(|&side| side == env.settings.tile_side()).unwrap_or(0);
        let mut rows = vec![
            FormRow::new(
                SettingsField::Theme,
                "Theme",
                Control::options(themes, theme),
                "Auto is dark or light, as your terminal is when minetape starts.",
            ),
            FormRow::new(
                SettingsField::Graphics,
                "Graphics",
                Control::options(graphics.into_iter().map(Graphics::label), in_use),
                format!("Now {}.", env.look.terminal.board()),
            ),
            FormRow::new(
                SettingsField::TileSize,
                "Tile size",
                Control::options(
                    sides
                        .iter()
                        .map(|side| side.map_or("auto".to_owned(), |side| side.to_string())),
                    side,
                ),
                "In pixels, the same on every level that fits. Auto fills the window.",
            ),
            FormRow::new(
                SettingsField::FirstDig,
                "First dig",
                Control::options(["opens an area", "is only safe"], first_dig),
                "What the first dig of a game is promised.",
            ),
            FormRow::new(
                SettingsField::Clock,
                "Clock",
                Control::options(ClockStyle::NAMES, env.settings.clock as usize),
                "What the clock shows while you play. A result has the exact time.",
            ),
            FormRow::new(
                SettingsField::LiveMeasures,
                "Show in play",
                figures_link(&in_play),
                "Figures beside the board. With none, tournament games count clicks.",
            ),
            FormRow::new(
                SettingsField::Measures,
                "Show at end",
                figures_link(&at_the_end),
                "The figures in a result, and beside a replay.",
            ),
        ];
        for (number, switch) in SWITCHES.iter().enumerate() {
            rows.push(FormRow::new(
                SettingsField::Switch(number),
                switch.label,
                Control::options(["off", "on"], (switch.is_on)(env).into()),
                switch.help,
            ));
        }
        rows.push(FormRow::new(
            SettingsField::Player,
            "Your name",
            Control::Text(&self.player),
            "New games carry it, and so does whatever you share of them.",
        ));
        rows.push(FormRow::new(
            SettingsField::Aliases,
            "Other names",
            Control::Link(count(claimed_names(env), "name")),
            "Imported games under these names count in your records.",
        ));
        rows.retain(|row| match row.id {
            SettingsField::TileSize => env.look.pixels.is_some() || self.had_tile_size,
            SettingsField::Aliases => self.has_other_names,
            _ => true,
        });
        rows
    }

    fn choose(&mut self, id: SettingsField, place: usize, env: &mut Env) -> Result<Request> {
        match id {
            SettingsField::Theme => {
                let theme = place.checked_sub(1).map(|place| ThemeName::ALL[place]);
                env.look.theme.name = theme.unwrap_or(env.look.guessed_theme);
                env.look.theme_is_guessed = theme.is_none();
                set("theme", theme.map_or("auto", ThemeName::label), env)?;
            }
            SettingsField::Graphics => {
                env.look.graphics = graphics_offered(env)[place];
                set("graphics", env.look.graphics.label(), env)?;
            }
            SettingsField::TileSize => set(
                "tile_size",
                tile_sides(env)[place].map_or(Value::from("auto"), |side| i64::from(side).into()),
                env,
            )?,
            SettingsField::FirstDig => {
                set("first_dig", ["opening", "safe"][place], env)?;
                let first_dig = Some(env.settings.rules().first_dig);
                env.choose(GameChoice {
                    first_dig,
                    tournament: Some(false),
                    ..GameChoice::default()
                });
            }
            SettingsField::Clock => set("clock", ClockStyle::NAMES[place], env)?,
            SettingsField::LiveMeasures => return Ok(Request::open(live_measures_menu())),
            SettingsField::Measures => return Ok(Request::open(result_measures_menu())),
            SettingsField::Switch(number) => {
                set(SWITCHES[number].name, place == 1, env)?;
                env.next_game.rules.question_marks = env.settings.rules().question_marks;
            }
            SettingsField::Aliases => return claim::menu(env).map(Request::open),
            SettingsField::Player => {}
        }
        Ok(Request::Nothing)
    }

    fn text(&mut self, id: SettingsField) -> Option<&mut TextField> {
        (id == SettingsField::Player).then_some(&mut self.player)
    }

    fn submit(&mut self, _: &mut Env) -> Result<Request> {
        Ok(Request::Close)
    }

    fn draw_sample(&self, focus: SettingsField, canvas: &mut Canvas, rows: Rect) {
        let room = columns(below(rows, SAMPLE_ROOM.y), SAMPLE_ROOM.x, SAMPLE_ROOM.width);
        let room = Rect { height: room.height.min(SAMPLE_ROOM.height), ..room };
        let is_wanted = matches!(focus, SettingsField::Theme | SettingsField::Graphics);
        if is_wanted
            && !room.is_empty()
            && let Some(game) = sample_game()
        {
            let (size, medium) = (game.view().size(), canvas.medium());
            let viewport = Viewport::miniature(room, size, Cell::default(), medium);
            draw_board(canvas, &viewport, Scene::of_game(game.game()));
        }
    }

    fn warning(&self, tile: Option<TileSize>, env: &Env) -> Option<String> {
        let wanted = env.settings.tile_side()?;
        let reason = match tile {
            _ if env.look.pixels.is_none() => {
                "a text board's tiles are whole characters".to_owned()
            }
            Some(TileSize::Pixels { tile, .. }) if tile.height != wanted => {
                format!("this board gets {} pixels", tile.height)
            }
            _ => return None,
        };
        Some(format!("Tile size {wanted} cannot be had here: {reason}."))
    }

    fn leave(&mut self, env: &mut Env) {
        if let Err(error) = self.save_player(env) {
            env.show_error(&error);
        }
    }
}
