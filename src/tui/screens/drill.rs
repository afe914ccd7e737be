//! Practice: find a safe cell.

use crossterm::event::MouseEvent;
use ratatui::text::{Line, Span};

use super::{Nav, Screen};
use crate::analysis::{Advice, advise};
use crate::board::{Cell, Tile};
use crate::error::Result;
use crate::game::{Action, Outcome};
use crate::library::Me;
use crate::play::{Dealt, Drills};
use crate::render::Scene;
use crate::settings::{Command, Context};
use crate::tui::canvas::Canvas;
use crate::tui::env::Env;
use crate::tui::job::{Job, Latest};
use crate::tui::widgets::{Board, BoardPage, Cursor, Mark, MouseButtons, draw_header};

pub(crate) struct Drill {
    gathering: Job<Result<Drills>>,
    round: Option<Round>,
    solved: usize,
    answered: usize,
}

struct Round {
    drills: Drills,
    dealt: Dealt,
    cursor: Cursor,
    buttons: MouseButtons,
    answer: Option<Answer>,
    proof: Latest<(), Advice>,
}

#[derive(Clone, Copy)]
enum Answer {
    Right(Cell),
    Wrong(Cell),
    GivenUp,
}

impl Round {
    fn deal(drills: Drills) -> Result<Self> {
        let dealt = drills.deal()?;
        Ok(Self {
            cursor: Cursor::at(dealt.puzzle.focus),
            drills,
            dealt,
            buttons: MouseButtons::default(),
            answer: None,
            proof: Latest::default(),
        })
    }
}

impl Drill {
    pub(crate) fn new(env: &Env) -> Self {
        let (home, me) = (env.home.clone(), Me(env.settings.own_names()));
        let gathering =
            env.spawn(move |job| job.report(Drills::gather(&home, &me, &|| job.is_cancelled())));
        Self { gathering, round: None, solved: 0, answered: 0 }
    }

    /// Without a cell, the player gives up. Once there is an answer, a dig moves on.
    fn act(&mut self, action: Action, cell: Option<Cell>) -> Result<Nav> {
        let Some(round) = &mut self.round else { return Ok(Nav::Stay) };
        let puzzle = &mut round.dealt.puzzle;
        match (action, cell.map(|cell| (cell, puzzle.view.tile(cell)))) {
            (Action::Dig, _) if round.answer.is_some() => {
                self.round = self.round.take().map(|round| Round::deal(round.drills)).transpose()?
            }
            (Action::Flag, Some((cell, Tile::Flag))) => puzzle.view.set(cell, Tile::Covered),
            (Action::Flag, Some((cell, Tile::Covered | Tile::Question))) => {
                puzzle.view.set(cell, Tile::Flag)
            }
            (Action::Dig, None | Some((_, Tile::Covered | Tile::Question))) => {
                let is_right = cell.is_some_and(|cell| puzzle.safe.contains(&cell));
                round.answer =
                    Some(cell.map_or(
                        Answer::GivenUp,
                        if is_right { Answer::Right } else { Answer::Wrong },
                    ));
                round.drills.answer(&round.dealt.key, is_right);
                self.answered += 1;
                self.solved += usize::from(is_right);
            }
            _ => {}
        }
        Ok(Nav::Stay)
    }
}

impl Screen for Drill {
    fn context(&self) -> Context {
        Context::Drill
    }

    fn render(&self, canvas: &mut Canvas, _: &Env) {
        let theme = canvas.theme;
        let Some(round) = &self.round else {
            return draw_header(canvas, "Drill", "looking through your games...", &[]);
        };
        let puzzle = &round.dealt.puzzle;
        draw_header(canvas, "Drill", &round.dealt.caption, &[]);
        let page =
            BoardPage::lay_out(canvas, puzzle.view.size(), round.cursor.scroll, 4, theme.line());
        page.number_border(canvas);
        let mark = |cell| match round.answer {
            None => round.buttons.presses(cell, &puzzle.view).then_some(Mark::Pressed),
            Some(_) => round
                .proof
                .get()
                .and_then(|proof| Mark::of_advice(proof, cell))
                .or(puzzle.safe.contains(&cell).then_some(Mark::Odds(0.0))),
        };
        let cursor = match round.answer {
            None => Some(round.cursor.cell),
            Some(Answer::Wrong(cell)) => Some(cell),
            Some(_) => None,
        };
        Board { scene: Scene::new(&puzzle.view, None, Outcome::Unfinished), cursor, mark: &mark }
            .draw(canvas, &page.viewport);
        let flags =
            puzzle.view.size().cells().filter(|&cell| puzzle.view.tile(cell) == Tile::Flag).count();
        page.figures(
            canvas,
            &[
                ("mines", (puzzle.mines as isize - flags as isize).to_string()),
                ("solved", format!("{}/{}", self.solved, self.answered)),
            ],
        );
        let verdict = match round.answer {
            None => Span::styled("Dig a cell that is certainly safe.", theme.strong()),
            Some(Answer::Right(cell)) => {
                Span::styled(format!("Right: {cell} is safe."), theme.good())
            }
            Some(Answer::Wrong(cell)) => Span::styled(
                format!("No: nothing proves {cell} safe. This one will come back soon."),
                theme.bad(),
            ),
            Some(Answer::GivenUp) => Span::styled("This one will come back soon.", theme.warn()),
        };
        let proof = round.proof.get().map(|proof| Line::raw(&proof.text));
        canvas.paragraph(
            page.footer,
            [Line::from(verdict)].into_iter().chain(proof).collect::<Vec<_>>(),
        );
    }

    fn bar(&self) -> Vec<(Command, &'static str)> {
        match self.round.as_ref().map(|round| round.answer) {
            Some(None) => {
                vec![(Command::Dig, "answer"), (Command::Flag, "flag"), (Command::Hint, "show me")]
            }
            Some(Some(_)) => vec![(Command::Dig, "next")],
            None => Vec::new(),
        }
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Nav> {
        let Some(round) = &mut self.round else { return Ok(Nav::Stay) };
        let cell = Some(round.cursor.cell);
        match command {
            Command::Dig => self.act(Action::Dig, cell),
            Command::Flag => self.act(Action::Flag, cell),
            Command::Hint if round.answer.is_none() => self.act(Action::Dig, None),
            _ => {
                round.cursor.travel(command, &round.dealt.puzzle.view, env.hotspots.viewport);
                Ok(Nav::Stay)
            }
        }
    }

    fn mouse(&mut self, mouse: MouseEvent, env: &mut Env) -> Result<Nav> {
        let Some(round) = &mut self.round else { return Ok(Nav::Stay) };
        let cell = round.cursor.follow(mouse, env.hotspots.viewport);
        match round.buttons.feed(mouse.kind, cell, &round.dealt.puzzle.view) {
            Some((action, cell @ Some(_))) => self.act(action, cell),
            _ => Ok(Nav::Stay),
        }
    }

    fn tick(&mut self, env: &mut Env) {
        match self.gathering.arrivals().next().map(|drills| drills.and_then(Round::deal)) {
            Some(Ok(round)) => self.round = Some(round),
            Some(Err(error)) => env.complain(&error),
            None => {}
        }
        let Some(round) = &mut self.round else { return };
        round.proof.want(round.answer.map(drop), env, || {
            let (puzzle, near) = (round.dealt.puzzle.clone(), round.cursor.cell);
            move |cancelled| advise(&puzzle.view, puzzle.mines, near, cancelled).ok()
        });
        round.cursor.reveal(
            round.proof.get().and_then(|proof| proof.cells.first().copied()),
            env.hotspots.viewport,
        );
    }
}
