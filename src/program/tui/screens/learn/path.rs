//! The rows of the Learn screen: the stages, and then what else there is to practise.

use crate::analysis::Topic;
use crate::program::library::Home;
use crate::program::play::{Course, Drills, Lesson, LessonText, Schedule};

/// What a button starts.
#[derive(Clone)]
pub(super) enum Activity {
    Lesson(Lesson),
    /// New positions on some topics.
    Drill(Vec<Topic>),
    Board(Lesson),
    /// Once through a list of positions.
    List(Drills),
    MixedDrill,
    Game,
}

pub(super) struct PathButton {
    pub label: String,
    pub about: String,
    pub activity: Activity,
    /// `None` for what is never done with.
    pub is_done: Option<bool>,
}

pub(super) struct PathRow {
    pub stage: Option<Lesson>,
    pub title: String,
    pub summary: String,
    pub buttons: Vec<PathButton>,
}

impl PathButton {
    fn new(label: impl Into<String>, about: impl Into<String>, activity: Activity) -> Self {
        Self { label: label.into(), about: about.into(), activity, is_done: None }
    }

    /// One of the three parts of a stage.
    fn part(name: &str, about: &str, activity: Activity, is_done: bool) -> Self {
        let label = format!("{} {name}", if is_done { '✓' } else { '·' });
        Self { is_done: Some(is_done), ..Self::new(label, about, activity) }
    }
}

impl PathRow {
    fn stage(lesson: Lesson, text: LessonText, course: &Course, schedule: &Schedule) -> Self {
        let (streak, needed) = schedule.progress(&text.topics);
        let drill = format!("Timed positions. {needed} right in a row pass it: you have {streak}.");
        let board = if text.topics.iter().all(|topic| topic.is_a_shortcut()) {
            "A whole board on which this shortcut saves you time."
        } else {
            "A whole board that needs this idea, and nothing from a later stage."
        };
        let mut buttons = vec![
            PathButton::part(
                "lesson",
                "The idea on a small board, and then you try it.",
                Activity::Lesson(lesson),
                course.has_finished(lesson),
            ),
            PathButton::part(
                "drill",
                &drill,
                Activity::Drill(text.topics.clone()),
                streak == needed,
            ),
            PathButton::part("board", board, Activity::Board(lesson), course.has_cleared(lesson)),
        ];
        if text.topics.len() > 1 {
            buttons.extend(text.topics.iter().map(|&topic| {
                let about = format!("A drill on this alone: {}.", topic.label());
                PathButton::new(topic.label().to_lowercase(), about, Activity::Drill(vec![topic]))
            }));
        }
        Self { stage: Some(lesson), title: text.title, summary: text.summary, buttons }
    }

    fn other(title: &str, button: PathButton) -> Self {
        Self { stage: None, title: title.to_owned(), summary: String::new(), buttons: vec![button] }
    }

    /// `None` if the list is empty.
    fn list(title: &str, about: &str, drills: Drills) -> Option<Self> {
        let label = match drills.listed_count() {
            0 => return None,
            1 => "1 position".to_owned(),
            count => format!("{count} positions"),
        };
        Some(Self::other(title, PathButton::new(label, about, Activity::List(drills))))
    }

    pub(super) fn has_finished_lesson(&self) -> bool {
        let mut done = self.buttons.iter().filter(|button| button.is_done == Some(true));
        done.any(|button| matches!(button.activity, Activity::Lesson(_)))
    }

    /// The first part of a stage that is still to do.
    pub(super) fn next_part(&self) -> Option<usize> {
        self.buttons.iter().position(|button| button.is_done == Some(false))
    }
}

pub(super) fn path_rows(home: &Home, gathered: Option<&Drills>) -> Vec<PathRow> {
    let (course, schedule) = (Course::load(home), Schedule::read(home));
    let stage =
        |lesson: Lesson| Some(PathRow::stage(lesson, lesson.contents().ok()?, &course, &schedule));
    let mixed = "Every pattern that you are ready for, and positions from your games.";
    let lists = gathered.into_iter().flat_map(|drills| {
        [
            PathRow::list(
                "Due again",
                "What you missed last time, and positions whose turn has come again.",
                drills.clone().listing_due(&schedule),
            ),
            PathRow::list(
                "From your games",
                "Where a pattern cost you most, or you guessed though a cell was safe.",
                drills.clone().listing_moments(),
            ),
        ]
    });
    let others = [
        PathRow::other("Everything", PathButton::new("mixed drill", mixed, Activity::MixedDrill)),
        PathRow::other(
            "",
            PathButton::new("Play a game", "Leave Learn, and play.", Activity::Game),
        ),
    ];
    Lesson::all().filter_map(stage).chain(lists.flatten()).chain(others).collect()
}
