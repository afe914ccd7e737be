//! What is typed to find a game: keywords, comparisons of measures, and any other text.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use super::{Entry, FlagUse};
use crate::board::Level;
use crate::error::{Error, Result};
use crate::game::Outcome;
use crate::report::{Measure, Summary};
use crate::text::numbers::seconds;
use crate::text::user_text::printable;

type GameTest = fn(&Summary) -> bool;

const KEYWORDS: &[(&str, GameTest)] = &[
    ("beginner", |game| matches!(game.shape.level(), Some(Level::Beginner | Level::Beginner8))),
    ("beginner8", |game| game.shape.level() == Some(Level::Beginner8)),
    ("intermediate", |game| game.shape.level() == Some(Level::Intermediate)),
    ("expert", |game| game.shape.level() == Some(Level::Expert)),
    ("custom", |game| game.shape.level().is_none()),
    ("won", |game| game.outcome == Outcome::Won),
    ("lost", |game| game.outcome == Outcome::Lost),
    ("unfinished", |game| !game.outcome.is_over()),
    // In an unfinished game it would tell whether the flags are right.
    ("nf", |game| game.outcome.is_over() && FlagUse::Without.fits(game)),
    ("ng", |game| game.kind.no_guess),
    ("starred", |game| game.starred),
    ("ranked", |game| game.standing.is_ranked()),
    ("tournament", Summary::is_tournament),
    ("casual", |game| !game.is_tournament()),
    ("imported", |game| game.imported),
];

const SIGNS: [char; 3] = ['<', '>', '='];

/// Terms that must all hold. It displays as it was typed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Search {
    typed: String,
    terms: Vec<SearchTerm>,
}

#[derive(Clone, Debug)]
enum SearchTerm {
    Keyword(GameTest),
    Limit(MeasureLimit),
    /// With its case folded.
    Text(String),
}

/// A comparison such as `time<60`.
#[derive(Clone, Debug)]
struct MeasureLimit {
    measure: Measure,
    accepts: fn(Ordering) -> bool,
    /// In the measure's own unit.
    value: f64,
    /// The number after `=`, which also finds the games that are shown with it after rounding.
    shown_as: Option<String>,
}

/// Folds case for searching. Upper case merges more than lower case does, such as ß and ss.
fn folded(text: &str) -> String {
    text.to_uppercase()
}

/// The words of `text`, with each comparison as one word however it is spaced.
fn words_of(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match words.last_mut() {
            Some(last) if last.ends_with(SIGNS) || word.starts_with(SIGNS) => last.push_str(word),
            _ => words.push(word.to_owned()),
        }
    }
    words
}

/// The measure of this name or label, and how many of its units make one of those typed.
fn measure_called(name: &str) -> Option<(Measure, f64)> {
    let is_called = |it: &Measure| it.typed_names().any(|known| known.eq_ignore_ascii_case(name));
    let measure = Measure::all().find(is_called)?;
    let is_in_seconds = measure.name().ends_with("_ms") && name != measure.name();
    Some((measure, if is_in_seconds { 1000.0 } else { 1.0 }))
}

impl MeasureLimit {
    /// Parses a word whose sign begins at `sign_at`.
    fn parse(word: &str, sign_at: usize) -> Result<Self> {
        let mistake = |what: String| Error::argument(printable(&format!("`{word}`: {what}")));
        let (name, rest) = word.split_at(sign_at);
        let number = rest.trim_start_matches(SIGNS);
        let sign = &rest[..rest.len() - number.len()];
        let (measure, unit) = match measure_called(&name.to_lowercase()) {
            Some((measure, _)) if measure.is_costly() => {
                return Err(mistake(format!("lists do not have {}", measure.label())));
            }
            Some(found) => found,
            None if name.is_empty() => return Err(mistake("it needs a measure first".into())),
            None => {
                return Err(mistake(format!(
                    "`{name}` is no measure; try time, 3bv, 3bv/s or ioe"
                )));
            }
        };
        let accepts = match sign {
            "<" => Ordering::is_lt,
            "<=" => Ordering::is_le,
            "=" | "==" => Ordering::is_eq,
            ">=" => Ordering::is_ge,
            ">" => Ordering::is_gt,
            _ => return Err(mistake(format!("`{sign}` is not one of < <= = >= >"))),
        };
        let (digits, divisor) = match number.strip_suffix('%') {
            Some(digits) if measure.is_ratio() => (digits, 100.0),
            _ => (number, 1.0),
        };
        let Some(typed) = digits.parse::<f64>().ok().filter(|typed| typed.is_finite()) else {
            return Err(mistake(format!("it needs a number after `{sign}`")));
        };
        // Rounding keeps 1.001 s from falling just short of 1001 ms.
        let value = if unit > 1.0 { (typed * unit).round() } else { typed / divisor };
        if measure.is_ratio() && value >= 10.0 {
            return Err(mistake(format!("{name} is a ratio; write {digits}%")));
        }
        let shown_as = sign.starts_with('=').then(|| number.to_owned());
        Ok(Self { measure, accepts, value, shown_as })
    }

    fn holds(&self, game: &Summary) -> bool {
        let measures = game.shown_measures();
        measures.get(self.measure).is_some_and(|value| (self.accepts)(value.total_cmp(&self.value)))
            || self.shown_as.as_ref().is_some_and(|text| *text == measures.text(self.measure))
    }
}

impl SearchTerm {
    fn parse(word: &str) -> Result<Self> {
        if let Some(sign_at) = word.find(SIGNS) {
            return MeasureLimit::parse(word, sign_at).map(Self::Limit);
        }
        let keyword = KEYWORDS.iter().find(|(keyword, _)| keyword.eq_ignore_ascii_case(word));
        Ok(keyword.map_or_else(|| Self::Text(folded(word)), |&(_, test)| Self::Keyword(test)))
    }
}

impl FromStr for Search {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let mut terms = Vec::new();
        for (part, is_quoted) in typed.split('"').zip([false, true].into_iter().cycle()) {
            if is_quoted {
                terms.push(SearchTerm::Text(folded(part)));
            } else {
                for word in words_of(part) {
                    terms.push(SearchTerm::parse(&word)?);
                }
            }
        }
        Ok(Self { typed: typed.trim().to_owned(), terms })
    }
}

impl PartialEq for Search {
    fn eq(&self, other: &Self) -> bool {
        self.typed == other.typed
    }
}

impl fmt::Display for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}

impl Search {
    /// The measures that it compares.
    pub(super) fn measures(&self) -> impl Iterator<Item = Measure> {
        self.terms.iter().filter_map(|term| match term {
            SearchTerm::Limit(limit) => Some(limit.measure),
            SearchTerm::Keyword(_) | SearchTerm::Text(_) => None,
        })
    }

    pub(super) fn finds(&self, entry: &Entry, game: &Summary) -> bool {
        self.terms.iter().all(|term| match term {
            SearchTerm::Keyword(test) => test(game),
            SearchTerm::Limit(limit) => limit.holds(game),
            SearchTerm::Text(wanted) => {
                let facts = [entry.name(), game.level(), seconds(game.measures.time_ms())];
                let written = game.notes.values().chain(&game.player).chain(&game.name);
                written.chain(&facts).any(|text| folded(text).contains(wanted))
            }
        })
    }

    /// The note to show for a game in a list: the first that the search found, or else the first.
    pub(crate) fn note_to_show<'a>(&self, game: &'a Summary) -> Option<&'a String> {
        let is_found = |note: &&String| {
            let note = folded(note);
            let is_in_note =
                |term: &SearchTerm| matches!(term, SearchTerm::Text(text) if note.contains(text));
            self.terms.iter().any(is_in_note)
        };
        game.notes.values().find(is_found).or(game.notes.values().next())
    }
}
