//! Stills and clips, read back with other decoders.

use std::io::Cursor;

use super::{Clip, Export, Speed, Steps, Styling};
use crate::cancel::NO_PROGRESS;
use crate::game::Action;
use crate::replay::Replay;
use crate::testing::played;

/// Its moves are 0.4 s apart, and the last loses.
fn game() -> Replay {
    let clicks =
        [(Action::Dig, 0, 0), (Action::Flag, 1, 3), (Action::Dig, 0, 3), (Action::Dig, 0, 2)];
    played("..*. ....", &clicks)
}

/// The colours after each frame, with its delay in hundredths of a second.
fn clip(replay: &Replay, steps: &str, speed: &str) -> Vec<(Vec<u8>, u16)> {
    let clip = Clip { steps: steps.parse().unwrap(), speed: speed.parse().unwrap() };
    let styling = Styling { clip, ..Styling::default() };
    let file = Export::Gif.encode_styled(replay, &styling, NO_PROGRESS).unwrap();
    let mut decoder = gif::DecodeOptions::new().read_info(&file[..]).unwrap();
    let width = usize::from(decoder.width());
    let (mut pixels, mut frames) = (vec![0; width * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            let shown = &mut pixels[y * width + usize::from(frame.left)..];
            for (shown, &colour) in shown.iter_mut().zip(row) {
                if Some(colour) != frame.transparent {
                    *shown = colour;
                }
            }
        }
        frames.push((pixels.clone(), frame.delay));
    }
    frames
}

fn still(replay: &Replay, step: usize) -> Vec<u8> {
    let styling = Styling { step: Some(step), ..Styling::default() };
    let file = Export::Png.encode_styled(replay, &styling, NO_PROGRESS).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

#[test]
fn a_clip_lasts_as_long_as_its_moves_at_its_speed() {
    for (steps, speed, hundredths) in [
        ("..", "1", 120),
        ("2..4", "1", 80),
        ("2..", "2", 40),
        ("..2", "0.25x", 160),
        ("3..3", "1", 0),
    ] {
        let frames = clip(&game(), steps, speed);
        let between = &frames[1..frames.len() - 1];
        assert_eq!(between.iter().map(|(_, delay)| delay).sum::<u16>(), hundredths, "{steps}");
    }
}

#[test]
fn frames_add_up_to_the_same_picture_wherever_a_clip_starts() {
    let end = |steps: &str| clip(&game(), steps, "1").pop().unwrap().0;
    for last in 1..=4 {
        assert!(end(&format!("0..{last}")) == end(&format!("{last}..{last}")));
    }
    assert!(end("..2") != end("..3"));
}

#[test]
fn pictures_show_the_step_and_the_player() {
    let mut named = game();
    named.header.player = Some("Дмитрий".to_owned());
    assert!(still(&game(), 2) != still(&game(), 3));
    assert!(still(&game(), 2) != still(&named, 2));
    assert!(clip(&game(), "..1", "1") != clip(&named, "..1", "1"));
}

#[test]
fn steps_and_speeds_that_make_no_sense_are_refused() {
    for text in ["", "3", "5..2", "a..b", "-1..2", "1...4"] {
        assert!(text.parse::<Steps>().is_err(), "{text}");
    }
    for text in ["0", "-1", "nan", "inf", "101", "fast"] {
        assert!(text.parse::<Speed>().is_err(), "{text}");
    }
    for text in ["5..", "..5"] {
        let error = text.parse::<Steps>().unwrap().within(&game()).unwrap_err();
        assert_eq!(error.to_string(), "there is no step 5: the game has 4 moves");
    }
}
