//! `--text --spoken`, the typed game for a screen reader.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use crate::sandbox::Sandbox;

/// A player who has only the program's words to go on.
struct Listener {
    game: Child,
    speech: BufReader<ChildStdout>,
    /// All that the program has said.
    heard: String,
}

impl Listener {
    fn start(sandbox: &Sandbox, options: &str) -> Self {
        let mut command = sandbox.command(&format!("play --text --spoken {options}"));
        let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let speech = BufReader::new(game.stdout.take().unwrap());
        let mut listener = Self { game, speech, heard: String::new() };
        listener.listen();
        listener
    }

    /// Reads up to the next prompt, or the end.
    fn listen(&mut self) -> String {
        let mut bytes = Vec::new();
        self.speech.read_until(b'>', &mut bytes).unwrap();
        let words = String::from_utf8(bytes).unwrap().trim_end_matches('>').trim().to_owned();
        self.heard += &format!("{words}\n");
        words
    }

    fn say(&mut self, line: &str) -> String {
        writeln!(self.game.stdin.as_mut().unwrap(), "{line}").unwrap();
        self.listen()
    }

    /// Makes a move, whose answer must be short.
    fn play(&mut self, line: &str) {
        let answer = self.say(line);
        assert!(answer.lines().next().unwrap().split(' ').count() <= 60, "{answer}");
    }

    /// Plays what single numbers show, and takes a hint after a whole round of them shows nothing.
    /// Returns the number of hints.
    fn play_to_the_end(&mut self) -> usize {
        let (mut hints, mut numbers_in_vain) = (0, 0);
        self.play("8 8");
        while !self.heard.contains("\nYou ") {
            let answer = self.say("next");
            let said = numbers(&answer);
            let sentence = |word| answer.split(". ").find(|sentence| sentence.contains(word));
            let flagged = sentence("flagged:").map_or(Vec::new(), places);
            let covered = sentence("covered:").map_or(Vec::new(), places);
            if said.is_empty() || numbers_in_vain > said[said.len() - 1] {
                let hint = self.say("hint");
                assert!(hint.lines().next().unwrap().contains(" is safe"), "{hint}");
                let place = numbers(&hint);
                self.play(&format!("{} {}", place[0], place[1]));
                (hints, numbers_in_vain) = (hints + 1, 0);
            } else if flagged.len() == said[2] {
                self.play(&format!("chord {} {}", said[0], said[1]));
                numbers_in_vain = 0;
            } else if flagged.len() + covered.len() == said[2] {
                covered.iter().for_each(|(row, col)| self.play(&format!("flag {row} {col}")));
                numbers_in_vain = 0;
            } else {
                numbers_in_vain += 1;
            }
        }
        assert!(self.game.wait().unwrap().success());
        hints
    }
}

fn numbers(words: &str) -> Vec<usize> {
    words.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// The cells of `3 covered: row 2, columns 3 and 4; row 3, column 5`.
fn places(sentence: &str) -> Vec<(usize, usize)> {
    let mut cells = Vec::new();
    for row in sentence.split_once(':').unwrap().1.split(';').map(numbers) {
        cells.extend(row[1..].iter().map(|&col| (row[0], col)));
    }
    cells
}

/// Nothing but words, numbers and a sentence's punctuation, which also rules out the grid.
fn assert_speakable(speech: &str) {
    for word in speech.split_whitespace().filter(|&word| word != ">") {
        let bare = word.trim_end_matches([',', '.', ':', ';']);
        let is_word = bare.chars().all(|c| c.is_alphabetic() || "'-".contains(c));
        let is_abbreviation = ["", "s", "COL"].contains(&bare);
        assert!((is_word || bare.parse::<f64>().is_ok()) && !is_abbreviation, "{word} in {speech}");
    }
}

#[test]
fn intermediate_is_won_from_the_words_alone() {
    for (difficulty, needs_hints) in [("easy", false), ("hard", true)] {
        let sandbox = Sandbox::new();
        let options = format!("--level intermediate --difficulty {difficulty} --seed 1");
        let mut listener = Listener::start(&sandbox, &options);
        assert_eq!(listener.play_to_the_end() > 0, needs_hints);
        assert!(listener.heard.contains("You won in"), "{}", listener.heard);
        assert_speakable(&listener.heard);
        assert_speakable(&sandbox.feed("watch --text --spoken", "\n".repeat(200)).ok());
    }
}

/// What the program says at first, and to each line.
fn answers(sandbox: &Sandbox, command: &str, lines: &str) -> Vec<String> {
    let out = sandbox.feed(&format!("{command} --text --spoken"), lines).ok();
    out.split("> \n").map(|answer| answer.trim_end().to_owned()).collect()
}

#[test]
fn moves_and_queries_name_their_places() {
    let talk = [
        ("next", "No number has a covered neighbour."),
        (
            "1 1",
            "Row 1, column 1 is blank; column 2 is 1. Row 2, column 1 is blank; column 2 is 2. \
             Row 3, column 1 is blank; column 2 is 1.",
        ),
        ("f 1 3", "Row 1, column 3 is flagged. 1 mine left."),
        (
            "look 1 2",
            "Row 1, column 2 is 1. 1 flagged: row 1, column 3. 1 covered: row 2, column 3. \
             Row 1, column 1 is blank. Row 2, column 1 is blank; column 2 is 2.",
        ),
        (
            "l 1 5",
            "Row 1, column 5 is covered. 3 covered: row 1, column 4; row 2, columns 4 and 5.",
        ),
        (
            "n",
            "Row 2, column 2 is 2. 1 flagged: row 1, column 3. \
             2 covered: row 2, column 3; row 3, column 3. Number 2 of 3.",
        ),
        ("row 2", "Row 2, column 1 is blank; column 2 is 2; columns 3 to 5 are covered."),
        ("mines", "1 mine left, and 8 cells covered."),
        ("row 4", "There is no such row: rows are 1 to 3."),
        ("look 0 1", "0 1 is off the board: rows are 1 to 3, columns 1 to 5."),
        ("1 1", "row 1, column 1 is already open."),
        ("board", "   1 2 3 4 5\n1  . 1 F # #\n2  . 2 # # #\n3  . 1 # # #"),
    ];
    let lines: String = talk.iter().map(|(line, _)| format!("{line}\n")).collect();
    let answers = answers(&Sandbox::new(), "play --board board.txt", &lines);
    assert_eq!(answers[1..=talk.len()], talk.map(|(_, answer)| answer));
}

#[test]
fn a_game_is_resumed_and_watched_in_the_same_words() {
    let sandbox = Sandbox::new();
    let played = answers(&sandbox, "play --board board.txt", "1 1\nhelp\n");
    assert_speakable(&played.join(" "));
    let resumed = answers(&sandbox, "resume", "1 3\n");
    assert!(resumed[0].ends_with("2 mines left, and 9 cells covered."), "{resumed:?}");
    assert!(resumed[1].starts_with("Row 1, column 3 is a mine.\nYou hit a mine"), "{resumed:?}");
    let watched = answers(&sandbox, "watch", "\n\nback\nmines\n");
    assert!(watched[1].starts_with("Move 1 of 2") && watched[1].ends_with(&played[1]));
    assert!(watched[2].ends_with("Row 1, column 3 is a mine.\nThe game is lost."), "{watched:?}");
    assert_eq!(watched[3], watched[1]);
    assert_eq!(watched[4], "2 mines left, and 9 cells covered.");
}

#[test]
fn a_large_opening_is_summed_up() {
    let sandbox = Sandbox::new();
    sandbox.write("wall.txt", "...*..\n".repeat(12));
    assert_eq!(
        answers(&sandbox, "play --board wall.txt", "1 1\n")[1],
        "Opened 36 cells, in rows 1 to 12, columns 1 to 3. 12 new numbers have covered neighbours."
    );
}
