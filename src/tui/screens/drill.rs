//! Practice: find a safe cell.

use ratatui::text::{Line, Span};

use super::{Nav, Screen};
use crate::analysis::{Advice, advise};
use crate::board::Cell;
use crate::error::Result;
use crate::game::Action;
use crate::library::Me;
use crate::play::{Answer, Dealt, Drills};
use crate::render::{Mark, Risk, Scene};
use crate::settings::{Command, Context};
use crate::tui::canvas::{Canvas, below};
use crate::tui::env::Env;
use crate::tui::job::{Job, Latest};
use crate::tui::mouse::Mouse;
use crate::tui::widgets::{BoardPage, Cursor, MouseButtons, Side, draw_board, draw_header};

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
        let gathering = env.jobs.ask(move |cancelled| Drills::gather(&home, &me, cancelled));
        Self { gathering, round: None, solved: 0, answered: 0 }
    }

    /// Once there is an answer, a dig moves on.
    fn act(&mut self, action: Action, cell: Cell) -> Result<Nav> {
        let Some(round) = &mut self.round else { return Ok(Nav::Stay) };
        let puzzle = &mut round.dealt.puzzle;
        match action {
            Action::Dig if round.answer.is_some() => {
                self.round = self.round.take().map(|round| Round::deal(round.drills)).transpose()?
            }
            Action::Dig if puzzle.view().tile(cell).is_diggable() => {
                let answer = Answer::digging(cell, puzzle);
                self.settle(answer);
            }
            Action::Flag => puzzle.toggle_flag(cell)?,
            _ => {}
        }
        Ok(Nav::Stay)
    }

    fn settle(&mut self, answer: Answer) {
        let Some(round) = self.round.as_mut().filter(|round| round.answer.is_none()) else {
            return;
        };
        round.answer = Some(answer);
        round.drills.answer(&round.dealt.key, answer);
        self.answered += 1;
        self.solved += usize::from(answer.is_right());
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
        let page = BoardPage::lay_out(
            canvas,
            puzzle.view().size(),
            round.cursor.scroll,
            Side::Figures,
            3,
            theme.line(),
        );
        page.number_border(canvas);
        let mark = |cell| match round.answer {
            None => round.buttons.presses(cell, puzzle.view()).then_some(Mark::Pressed),
            Some(_) => round
                .proof
                .get()
                .and_then(|proof| Mark::of_advice(proof, cell))
                .or(puzzle.safe.contains(&cell).then_some(Mark::Odds(Risk::Safe))),
        };
        let cursor = match round.answer {
            None => Some(round.cursor.cell),
            Some(Answer::Wrong(cell)) => Some(cell),
            Some(_) => None,
        };
        draw_board(
            canvas,
            &page.viewport,
            Scene::of_game(puzzle.game()).with_cursor(cursor).with_marks(&mark),
        );
        BoardPage::write_figures(
            canvas,
            below(page.figures, 1),
            &[
                ("mines", puzzle.game().mines_left().to_string()),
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
        let proof = proof
            .or(round.proof.failure().map(|error| Line::styled(error.to_string(), theme.bad())));
        canvas.paragraph(
            page.caption,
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
        let (cell, viewport) = (round.cursor.cell, env.hotspots.viewport);
        if matches!(command, Command::Dig | Command::Flag) && round.cursor.return_to_view(viewport)
        {
            return Ok(Nav::Stay);
        }
        match command {
            Command::Dig => self.act(Action::Dig, cell),
            Command::Flag => self.act(Action::Flag, cell),
            Command::Hint => {
                self.settle(Answer::GivenUp);
                Ok(Nav::Stay)
            }
            _ => {
                round.cursor.travel(command, round.dealt.puzzle.view(), env.hotspots.viewport);
                Ok(Nav::Stay)
            }
        }
    }

    fn mouse(&mut self, mouse: Mouse, env: &mut Env) -> Result<Nav> {
        let Some(round) = &mut self.round else { return Ok(Nav::Stay) };
        let cell = round.cursor.follow(mouse, env.hotspots.viewport);
        match round.buttons.feed(mouse.kind, cell, round.dealt.puzzle.view()) {
            Some((action, Some(cell))) => self.act(action, cell),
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
        round.proof.want(round.answer.map(drop), &env.jobs, |()| {
            let (puzzle, near) = (round.dealt.puzzle.clone(), round.cursor.cell);
            move |cancelled| {
                advise(puzzle.view(), puzzle.game().rules().shape.mines, near, cancelled)
            }
        });
        round.cursor.reveal(
            round.proof.get().and_then(|proof| proof.cells.first().copied()),
            env.hotspots.viewport,
        );
    }
}
