//! Why a move of a game was right, risky or wrong.

use super::fifty_fifty::FiftyFifty;
use super::judge::judge_move;
use super::proof::Claim;
use super::steps::{Naming, Role, Slide};
use super::{Advice, Judgement, Review, Verdict, WrongFlag, targets, unavoidable_slides};
use crate::board::{Cell, Position, Tile};
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Action;
use crate::replay::Move;
use crate::solver::{CellKnowledge, Content, Estimate, Logic, Spot};
use crate::text::numbers::percent;

/// The most slides that are spent on the safe cell that a blunder missed.
const MOST_SLIDES_ASIDE: usize = 2;
/// The most slides that are spent on a chord's flags.
const MOST_SLIDES_ON_FLAGS: usize = 6;
/// A risk this far below what one number suggests needs a reason.
const SURPRISING_GAP: f64 = 0.1;

/// A move, with what the board before it cannot tell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlayedMove {
    /// The move's number, from 1.
    step: usize,
    made: Move,
    /// Whether it is a forced guess that is known to win clearly less often than the best.
    is_poor: bool,
    /// The wrong flag that it placed or chorded over, if that lost the game.
    fatal_flag: Option<WrongFlag>,
    /// Whether nothing had been dug yet.
    is_blind: bool,
}

impl PlayedMove {
    /// `None` if there is no move `step`. `wrong_flags` are those under the game's last move.
    pub(crate) fn of(step: usize, moves: &[Move], wrong_flags: &[WrongFlag]) -> Option<Self> {
        let made = *moves.get(step.checked_sub(1)?)?;
        let fatal_flag = if step == moves.len() {
            wrong_flags.first()
        } else {
            wrong_flags.iter().find(|flag| flag.placed == step)
        };
        Some(Self {
            step,
            made,
            is_poor: false,
            fatal_flag: fatal_flag.copied(),
            is_blind: moves[..step - 1].iter().all(|made| made.action == Action::Flag),
        })
    }

    /// Takes from its game's review whether it was a poor guess, which can take seconds to find.
    pub(crate) fn simulated_in(self, review: &Review) -> Self {
        Self { is_poor: review.at(self.step).is_some_and(|judged| judged.poor), ..self }
    }

    /// Explains the move, which was played in `before`. The first slide's title gives the verdict.
    pub(super) fn slides(&self, before: &Position, budget: &Budget) -> Result<Vec<Slide>> {
        let mut slides = if self.is_blind {
            vec![Slide::new("The start", "Nothing was open yet, so there was nothing to go on.")]
        } else if self.made.action == Action::Flag {
            self.of_flag(before, budget)?
        } else if let Some(flag) = self.fatal_flag {
            vec![self.over_a_wrong_flag(flag, before)]
        } else {
            let mut logic = Logic::of_position(before);
            let judged = judge_move(&mut logic, &targets(before.view(), self.made))?;
            let mut slides = match judged.verdict {
                Verdict::First | Verdict::Safe => self.of_safe_move(before, budget)?,
                Verdict::ForcedGuess => self.of_forced_guess(judged, before, budget)?,
                Verdict::NeedlessGuess => self.of_needless_guess(judged, before, budget)?,
                Verdict::Blunder => self.of_blunder(judged, before, budget)?,
            };
            if matches!(judged.verdict, Verdict::ForcedGuess | Verdict::NeedlessGuess) {
                slides.splice(1..1, self.over_an_unproved_flag(before, budget)?);
            }
            slides
        };
        for slide in &mut slides {
            slide.played = Some(self.made.cell);
            // The played cell has its own sign, which a figure would crowd.
            match slide.roles.get(&self.made.cell).copied() {
                Some(Role::Subject(0.0 | 1.0)) if slide.text.contains(&self.tile()) => {}
                Some(Role::Subject(0.0 | 1.0)) => {
                    slide.text += &format!(" That includes {}.", self.tile());
                }
                Some(Role::Odds(_) | Role::Subject(_) | Role::BestGuess) => {
                    slide.roles.remove(&self.made.cell);
                }
                _ => {}
            }
        }
        Ok(slides)
    }

    /// The played cell, as a tile in a sentence.
    fn tile(&self) -> String {
        Naming::Drawn.cell(self.made.cell)
    }

    fn is_chord(&self) -> bool {
        self.made.action == Action::Chord
    }

    /// A chord's cells, which the diamond on its number does not show.
    fn chorded(&self, before: &Position) -> Vec<(Cell, Role)> {
        if !self.is_chord() {
            return Vec::new();
        }
        targets(before.view(), self.made).into_iter().map(|cell| (cell, Role::Shared)).collect()
    }

    /// What the move opened, in a sentence.
    fn opened(&self, before: &Position) -> String {
        if !self.is_chord() {
            return self.tile();
        }
        format!("the chord on {}", Naming::Drawn.group(&targets(before.view(), self.made)))
    }

    /// `the played cell had a risk of 20%`.
    fn risk_in_words(&self, judged: Judgement, before: &Position) -> String {
        let about = if judged.exact { "" } else { "about " };
        format!("{} had a risk of {about}{}", self.opened(before), percent(judged.risk))
    }

    fn of_flag(&self, before: &Position, budget: &Budget) -> Result<Vec<Slide>> {
        let advice = Advice::on_cell(before, self.made.cell, budget)?.explained(before, budget)?;
        let reasons = advice.reasons(Naming::Drawn);
        let truth = match advice.risk {
            1.0 => "was certainly a mine".to_owned(),
            0.0 => "was certainly safe".to_owned(),
            risk => format!("could go either way: its risk was {}", percent(risk)),
        };
        let mut text = format!("{} {truth}.", self.tile());
        let title = match (before.view().tile(self.made.cell), advice.risk) {
            _ if self.fatal_flag.is_some() => {
                text.insert_str(0, "This flag is the real mistake: a chord trusts it later. ");
                "A wrong flag"
            }
            (Tile::Flag, _) => "A flag is taken off",
            (Tile::Question, _) => "A question mark is taken off",
            (_, 1.0) => return Ok(headed("A right flag", reasons)),
            (_, 0.0) => "A wrong flag",
            _ => "A guessed flag",
        };
        Ok([vec![Slide::new(title, text)], reasons].concat())
    }

    fn over_a_wrong_flag(&self, flag: WrongFlag, before: &Position) -> Slide {
        let text = format!(
            "The flag {} was wrong, so {} opened a mine. \
             The real mistake was to place that flag, at move {}.",
            Naming::Drawn.cell(flag.cell),
            self.opened(before),
            flag.placed
        );
        let slide = Slide::new("A wrong flag", text).with(self.chorded(before));
        Slide { leads_to: Some(flag.placed), ..slide.with([(flag.cell, Role::WrongFlag)]) }
    }

    /// `None` unless the move is a chord with a flag that could go either way.
    fn over_an_unproved_flag(&self, before: &Position, budget: &Budget) -> Result<Option<Slide>> {
        if !self.is_chord() {
            return Ok(None);
        }
        let (view, odds) = (before.view(), before.odds_within(budget)?);
        let around = view.size().neighbours(self.made.cell);
        let flags = around.filter(|&cell| view.tile(cell) == Tile::Flag);
        let mut chances = flags.filter_map(|flag| Some((flag, odds.chance(flag)?)));
        let unproved = chances.find(|&(_, chance)| Content::of_chance(chance).is_none());
        Ok(unproved.map(|(flag, chance)| {
            let text = format!(
                "The chord trusted the flag {}, which the numbers did not prove. \
                 Its chance of being right was {}.",
                Naming::Drawn.cell(flag),
                percent(chance)
            );
            Slide::new("An unproved flag", text).with([(flag, Role::Odds(chance))])
        }))
    }

    fn of_safe_move(&self, before: &Position, budget: &Budget) -> Result<Vec<Slide>> {
        let (view, cells) = (before.view(), targets(before.view(), self.made));
        if self.is_chord() {
            let odds = before.odds_within(budget)?;
            let around = view.size().neighbours(self.made.cell);
            let flags: Vec<Cell> = around.filter(|&cell| view.tile(cell) == Tile::Flag).collect();
            if flags.iter().all(|&flag| odds.chance(flag) == Some(1.0)) {
                let proof = proof_of_flags(&flags, before, budget)?;
                let conclusion = self.of_sound_chord(&flags, &cells, proof.is_some());
                let mut slides = headed("A safe chord", proof.unwrap_or_default());
                slides.push(conclusion);
                return Ok(slides);
            }
        }
        let proofs = cells.iter().map(|&cell| Advice::proving(before, &Claim::Safe(cell), budget));
        let Some(hardest) = proofs.max_by_key(Advice::pattern) else {
            return Ok(vec![Slide::new("A safe move", "It opened nothing.")]);
        };
        let verdict = if self.is_chord() { "A safe chord" } else { "A safe move" };
        Ok(headed(verdict, hardest.explained(before, budget)?.reasons(Naming::Drawn)))
    }

    /// Explains a chord whose flags are all certain mines.
    fn of_sound_chord(&self, flags: &[Cell], cells: &[Cell], are_flags_shown: bool) -> Slide {
        let (tiles, safe) =
            (Naming::Drawn.each(flags), Naming::Drawn.cells_are(cells, Content::Safe));
        let has = match flags {
            [] => "touches no unflagged mine".to_owned(),
            [_] => format!("has its mine flagged: {tiles}"),
            _ => format!("has all its mines flagged: {tiles}"),
        };
        let mut text = format!("The {} {has}. So its other {safe}.", self.tile());
        if !are_flags_shown {
            text += " Other numbers prove each flag, at length: ask about one to see how.";
        }
        Slide::new("A safe chord", text)
            .with([(self.made.cell, Role::Number(None))])
            .marking(flags, Role::Known(Content::Mine))
            .marking(cells, Role::Settled(Content::Safe))
    }

    fn of_forced_guess(
        &self,
        judged: Judgement,
        before: &Position,
        budget: &Budget,
    ) -> Result<Vec<Slide>> {
        let cells = targets(before.view(), self.made);
        let (logic, estimate) = before.solved(budget)?;
        let pair = match cells[..] {
            [cell] if !self.is_poor => FiftyFifty::at(&logic, &estimate, logic.spot(cell)),
            _ => None,
        };
        let risk = self.risk_in_words(judged, before);
        let (title, text, mut reasons) = if judged.was_taken_early() {
            let slides = unavoidable_slides(before, &cells, budget)?;
            (
                "A forced guess",
                format!("This guess had to be taken sooner or later, and {risk}."),
                slides,
            )
        } else {
            let mut best = Advice::on_move(before, self.made, judged.verdict, budget)?;
            let known = if judged.exact { "was certainly" } else { "could be shown to be" };
            let (mut title, mut text) =
                ("A forced guess", format!("No cell {known} safe, and {risk}."));
            if self.is_poor {
                best = best.about_a_poor_guess(before, budget)?;
                title = "A poor guess";
                text += " Another guess wins clearly more often.";
            }
            (title, text, best.explained(before, budget)?.slides(Naming::Drawn))
        };
        let opening = match pair {
            Some(pair) if judged.was_taken_early() && reasons.len() == 1 => {
                let title = format!("{title}: a 50/50");
                return Ok(vec![Slide { title, ..pair.unavoidable_slide() }]);
            }
            Some(pair) => Slide { title: format!("{title}: a 50/50"), ..pair.slide(Naming::Drawn) },
            None => {
                let slide = Slide::new(title, text).with(self.chorded(before));
                match cells[..] {
                    [cell] => with_likelier_neighbour(slide, &logic, &estimate, logic.spot(cell)),
                    _ => slide,
                }
            }
        };
        reasons.retain(|slide| slide.text != opening.text);
        Ok([vec![opening], reasons].concat())
    }

    /// The flag that misled the player, with a slide that says so: it is provably wrong, and a
    /// number next to the move counts it.
    fn trusted_flag(&self, before: &Position, budget: &Budget) -> Result<Option<(Cell, Slide)>> {
        let (view, odds) = (before.view(), before.odds_within(budget)?);
        let flags_round =
            |number| view.size().neighbours(number).filter(|&cell| view.tile(cell) == Tile::Flag);
        let numbers: Vec<Cell> = if self.is_chord() {
            vec![self.made.cell]
        } else {
            view.size().neighbours(self.made.cell).filter(|&it| view.tile(it).is_dug()).collect()
        };
        let misled = numbers.into_iter().find_map(|number| {
            Some((number, flags_round(number).find(|&flag| odds.chance(flag) == Some(0.0))?))
        });
        Ok(misled.map(|(number, flag)| {
            let [number_tile, flag_tile] = [number, flag].map(|cell| Naming::Drawn.cell(cell));
            let text = format!(
                "The flag {flag_tile} was on a safe cell, so the {number_tile} seemed to have a mine there."
            );
            let roles = [(number, Role::Number(None)), (flag, Role::WrongFlag)];
            (flag, Slide::new("A wrong flag", text).with(roles).with(self.chorded(before)))
        }))
    }

    fn of_needless_guess(
        &self,
        judged: Judgement,
        before: &Position,
        budget: &Budget,
    ) -> Result<Vec<Slide>> {
        let risk = self.risk_in_words(judged, before);
        let (safe, opening) = match self.trusted_flag(before, budget)? {
            Some((flag, mut slide)) => {
                slide.title = "A needless guess, from a wrong flag".to_owned();
                slide.text += &format!(" In truth, {risk}.");
                (Advice::proving(before, &Claim::Safe(flag), budget), slide)
            }
            None => {
                let safe = Advice::on_move(before, self.made, judged.verdict, budget)?;
                let was = if safe.risk == 0.0 { "certainly safe" } else { "a good guess" };
                let cell = Naming::Drawn.cell(safe.cells[0]);
                let text = format!("There was no need to guess: {cell} was {was}. But {risk}.");
                let slide = Slide::new("A needless guess", text).with(self.chorded(before));
                let slide = slide.with([(safe.cells[0], Role::Subject(safe.risk))]);
                (safe, slide)
            }
        };
        Ok([vec![opening], safe.explained(before, budget)?.reasons(Naming::Drawn)].concat())
    }

    fn of_blunder(
        &self,
        judged: Judgement,
        before: &Position,
        budget: &Budget,
    ) -> Result<Vec<Slide>> {
        let mine = Advice::on_move(before, self.made, judged.verdict, budget)?;
        let deed = if self.is_chord() { "had to open a mine" } else { "had to be a mine" };
        let truth = format!("{} {deed}.", self.opened(before));
        let (flag, opening) = match self.trusted_flag(before, budget)? {
            Some((flag, mut slide)) => {
                slide.title = "A blunder, from a wrong flag".to_owned();
                slide.text += &format!(" In truth, {truth}");
                (Some(flag), slide)
            }
            None => {
                let text = format!("The numbers show that {truth}");
                (None, Slide::new("A blunder", text).with(self.chorded(before)))
            }
        };
        let mut slides = vec![opening];
        slides.extend(mine.explained(before, budget)?.reasons(Naming::Drawn));

        let mut roles = slides.iter().flat_map(|slide| &slide.roles);
        let shows_a_safe_cell = roles.any(|(&cell, &role)| {
            role == Role::Settled(Content::Safe) && flag.is_none_or(|flag| flag == cell)
        });
        if judged.missed_a_safe_cell() && !shows_a_safe_cell {
            let safe = match flag {
                Some(flag) => Advice::proving(before, &Claim::Safe(flag), budget),
                None => Advice::instead_of(before, self.made.cell, budget)?,
            };
            let safe = safe.following(&slides).explained(before, budget)?;
            let reasons = safe.reasons(Naming::Drawn);
            slides.extend(match flag {
                Some(_) => headed("The flag", reasons),
                None if (1..=MOST_SLIDES_ASIDE).contains(&reasons.len()) => {
                    headed("Safe instead", reasons)
                }
                None => {
                    let cell = Naming::Drawn.cell(safe.cells[0]);
                    let text = format!("{cell} was safe. Ask about it to see why.");
                    vec![
                        Slide::new("Instead", text)
                            .with([(safe.cells[0], Role::Subject(safe.risk))]),
                    ]
                }
            });
        }
        Ok(slides)
    }
}

/// Says why `spot` is safer than one of its numbers alone makes it look, if it is.
fn with_likelier_neighbour(slide: Slide, logic: &Logic, estimate: &Estimate, spot: Spot) -> Slide {
    let risk = |spot: Spot| estimate.chance(logic, spot);
    let even_share = |number: Spot| {
        let mines: f64 = logic.unknown_around(number).map(risk).sum();
        (number, mines.round() / logic.unknown_around(number).count() as f64)
    };
    let numbers = logic.around(spot).into_iter().filter(|&next| logic.is_unfinished(next));
    if let Some((number, share)) = numbers.map(even_share).max_by(|a, b| a.1.total_cmp(&b.1))
        && share - risk(spot) > SURPRISING_GAP
        && let Some(likelier) =
            logic.unknown_around(number).max_by(|&a, &b| risk(a).total_cmp(&risk(b)))
    {
        let mines = logic
            .around(number)
            .into_iter()
            .filter(|&next| logic.known(next) == CellKnowledge::Mine);
        let mines = Vec::from_iter(mines.map(|mine| logic.cell(mine)));
        let [number, cell] = [number, likelier].map(|spot| logic.cell(spot));
        let text = format!(
            "{} The {} alone suggests {}, but more of the layouts that fit put a mine on {}, at {}.",
            slide.text,
            Naming::Drawn.cell(number),
            percent(share),
            Naming::Drawn.cell(cell),
            percent(risk(likelier))
        );
        let roles = [(number, Role::Number(None)), (cell, Role::Shared)];
        return Slide { text, ..slide.marking(&mines, Role::Known(Content::Mine)).with(roles) };
    }
    slide
}

/// The slides that prove `flags` right, or `None` if that takes many.
fn proof_of_flags(
    flags: &[Cell],
    before: &Position,
    budget: &Budget,
) -> Result<Option<Vec<Slide>>> {
    let (mut slides, mut unproved) = (Vec::new(), flags.to_vec());
    while !unproved.is_empty() {
        let proof = |&flag: &Cell| {
            let advice = Advice::proving(before, &Claim::of(flag, Content::Mine), budget);
            let advice = advice.following(&slides).doubting(&unproved).explained(before, budget)?;
            Ok((flag, advice.reasons(Naming::Drawn)))
        };
        // The easiest flag goes first, since it may help to prove the others.
        let proofs = unproved.iter().map(proof).collect::<Result<Vec<_>>>()?;
        let Some((flag, proof)) = proofs.into_iter().min_by_key(|(_, proof)| proof.len()) else {
            break;
        };
        let is_found = |cell: &Cell| {
            proof.iter().any(|slide| slide.roles.get(cell) == Some(&Role::Settled(Content::Mine)))
        };
        unproved.retain(|cell| *cell != flag && !is_found(cell));
        slides.extend(proof);
        if slides.len() > MOST_SLIDES_ON_FLAGS {
            return Ok(None);
        }
    }
    Ok(Some(slides))
}

/// Puts `heading` before the first slide's title.
fn headed(heading: &str, mut slides: Vec<Slide>) -> Vec<Slide> {
    if let Some(first) = slides.first_mut() {
        first.title = format!("{heading} · {}", first.title);
    }
    slides
}
