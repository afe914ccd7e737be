//! The choice for each terminal, from its answers. Those marked as made up follow its source.

use std::time::Instant;

use ratatui::layout::Size;

use super::capabilities::Capabilities;
use super::choice::{GraphicsChoice, GraphicsPreference};
use super::decoder::{Decoder, Expecting, TerminalInput};
use super::mouse_report::MouseUnit;
use super::painter::{PictureFormat, Protocol};
use super::window::WindowSize;
use crate::program::render::Extent;
use crate::program::settings::Graphics;
use crate::program::tui::theme::TerminalProgram;

/// `^` stands for ESC. These were recorded in a window of 80x24.
const KITTY: &str = r"^_Gi=1;OK^\^P>|kitty(0.26.5)^\^[?1016;2$y^[6;18;9t^[4;432;720t^[?62;c";
const XTERM: &str = r"^P>|XTerm(379)^\^[?1016;2$y^[?1;0;1024S^[?2;0;1000;1000S^[?2;0;720;456S^[?63;1;2;4;6;9;15;16;22;28c";
const TMUX: &str = r"^P>|tmux 3.3a^\^[?1;2c";
/// At 110x28.
const KONSOLE: &str = r"^_Gi=1;OK^\^P>|Konsole 22.12.3^\^[?1;0;256S^[?2;0;16384;16384S^[6;17;8t^[4;476;880t^[?2;0;16384;16384S^[?62;1;4c";
/// At 159x47.
const FOOT: &str = r"^P>|foot(1.13.1)^\^[?1016;2$y^[?1;0;1024S^[?2;0;10000;10000S^[6;18;9t^[4;846;1431t^[?2;0;1431;846S^[?62;4;22c";
/// At 88x33.
const ALACRITTY: &str = "^[4;594;792t^[?6c";
/// At 160x45.
const XTERM_JS: &str = r"^_Gi=1;OK^\^P>|xterm.js(6.1.0-beta.338)^\^[?1016;2$y^[?1;0;4096S^[?2;0;4096;4096S^[6;18;9t^[4;810;1445t^[?2;0;1445;810S^[?62;4;9;22c";
/// Made up: a terminal that says yes to everything, at 80x24.
const OFFERS_ALL: &str = r"^_Gi=1;OK^\^P>|NAME^\^[?1016;2$y^[6;18;9t^[4;432;720t^[?65;4c";
/// Made up: iTerm2 has no reply for a character, and gives its window's frame in points.
const ITERM2: &str = r"^_Gi=1;OK^\^P>|iTerm2 3.6.5^\^[?1016;2$y^[?1;0;256S^[?2;0;16384;16384S^[4;FRAMEt^[?2;0;SIXELS^[?64;1;2;4;6;17;18;21;22;52c";
/// Made up: Warp at 80x24, with sizes that agree.
const WARP: &str = r"^_Gi=1;OK^\^P>|Warp(v0.2026.07.01)^\^[4;432;720t^[?62c";

const FROM_WINDOWS: (u16, u16) = (640, 480);

/// `pixels` is what the system says of the window.
fn choice(
    wish: GraphicsPreference,
    answers: &str,
    (columns, rows): (u16, u16),
    pixels: (u16, u16),
) -> GraphicsChoice {
    let (mut told, bytes) = (Capabilities::default(), answers.replace('^', "\x1b"));
    for input in Decoder::default().feed(bytes.as_bytes(), Instant::now(), Expecting::Answers) {
        let TerminalInput::Answer(answer) = input else { panic!("{input:?}") };
        told.learn(answer);
    }
    let pixels = (pixels != (0, 0)).then_some(Extent { width: pixels.0, height: pixels.1 });
    GraphicsChoice::make(wish, &told, WindowSize { characters: Size::new(columns, rows), pixels })
}

fn in_words(choice: GraphicsChoice) -> String {
    let Some(PictureFormat { protocol, character }) = choice.format else {
        assert_eq!(choice.mouse, MouseUnit::Characters);
        return "text".to_owned();
    };
    let protocol = if protocol == Protocol::Kitty { "kitty" } else { "sixel" };
    let mouse = match choice.mouse {
        MouseUnit::Characters => "characters".to_owned(),
        MouseUnit::Pixels { first, .. } => format!("pixels from {first}"),
    };
    format!("{protocol} {}x{}, {mouse}", character.width, character.height)
}

fn chosen(answers: &str, characters: (u16, u16), pixels: (u16, u16)) -> String {
    in_words(choice(GraphicsPreference::default(), answers, characters, pixels))
}

#[test]
fn each_recorded_terminal_gets_what_suits_it_whatever_size_the_system_claims() {
    for (answers, characters, pixels, expected) in [
        (KITTY, (80, 24), (720, 432), "kitty 9x18, characters"),
        (XTERM, (80, 24), (724, 460), "sixel 9x19, pixels from 1"),
        // With a border of 12, which makes a character seem a pixel higher.
        (XTERM, (80, 24), (744, 480), "sixel 9x19, pixels from 1"),
        (KONSOLE, (110, 28), (882, 476), "kitty 8x17, characters"),
        (FOOT, (159, 47), (1431, 846), "sixel 9x18, pixels from 1"),
        (XTERM_JS, (160, 45), (0, 0), "sixel 9x18, characters"),
        (ALACRITTY, (88, 33), (792, 594), "text"),
        (TMUX, (80, 23), (720, 437), "text"),
        ("", (80, 24), (720, 432), "text"),
    ] {
        for pixels in [pixels, FROM_WINDOWS, (1920, 1080), (0, 0)] {
            assert_eq!(chosen(answers, characters, pixels), expected, "{answers} {pixels:?}");
        }
    }
}

#[test]
fn where_xterm_tells_only_part_of_its_size_the_system_must_agree_with_that_part() {
    let wide = XTERM.replace("720;456", "1000;855");
    let huge = XTERM.replace("720;456", "1000;1000");
    for (answers, characters, pixels, expected) in [
        (&wide, (160, 45), (1444, 859), "sixel 9x19, pixels from 1"),
        (&wide, (160, 45), (1464, 879), "sixel 9x19, pixels from 1"),
        (&wide, (160, 45), FROM_WINDOWS, "text"),
        (&wide, (160, 45), (1920, 1080), "text"),
        (&wide, (160, 45), (0, 0), "text"),
        (&huge, (200, 60), (1804, 1144), "sixel 9x19, pixels from 1"),
        (&huge, (200, 60), FROM_WINDOWS, "text"),
    ] {
        assert_eq!(chosen(answers, characters, pixels), expected, "{characters:?} {pixels:?}");
    }
}

#[test]
fn a_name_and_a_version_outweigh_a_yes() {
    for (name, expected) in [
        ("kitty(0.31.0)", "kitty 9x18, characters"),
        ("kitty(0.32.0)", "kitty 9x18, pixels from 0"),
        ("kitty(1.0)", "kitty 9x18, pixels from 0"),
        ("ghostty 1.1.3", "kitty 9x18, pixels from 0"),
        ("ghostty 0.1.0", "kitty 9x18, characters"),
        ("WezTerm 20240203-110809-5046fc22", "sixel 9x18, characters"),
        ("XTerm(353)", "text"),
        ("tmux 3.5a", "text"),
        ("Zellij(4301)", "text"),
        ("newcomer 2", "kitty 9x18, characters"),
        ("", "sixel 9x18, characters"),
    ] {
        let answers = OFFERS_ALL.replace("NAME", name);
        assert_eq!(chosen(&answers, (80, 24), (720, 432)), expected, "{name}");
    }
}

#[test]
fn spare_pixels_do_not_count_and_sizes_that_clash_give_text() {
    let ghostty = OFFERS_ALL.replace("NAME", "ghostty 1.1.3");
    let with_spare = ghostty.replace("18;9t^[4;432;720t", "36;18t^[4;890;1450t");
    assert_eq!(chosen(&with_spare, (80, 24), (1450, 890)), "kitty 18x36, pixels from 0");
    assert_eq!(chosen(&ghostty.replace("432;720t", "216;360t"), (80, 24), (0, 0)), "text");
    assert_eq!(chosen(&ghostty.replace("18;9t", "2;1t"), (80, 24), (720, 432)), "text");
    let mute = ghostty.replace("^[6;18;9t^[4;432;720t", "");
    assert_eq!(chosen(&mute, (80, 24), FROM_WINDOWS), "text");
}

#[test]
fn characters_with_a_fraction_of_a_pixel_get_short_sixels_or_text() {
    let format = choice(GraphicsPreference::default(), XTERM_JS, (160, 45), (0, 0)).format;
    let Some(PictureFormat { protocol: Protocol::Sixel(limits), .. }) = format else { panic!() };
    assert_eq!(limits.extent, Extent { width: 32 * 9, height: 4096 });
    for width in ["1500", "1430"] {
        assert_eq!(chosen(&XTERM_JS.replace("1445", width), (160, 45), (0, 0)), "text");
    }
}

#[test]
fn a_protocol_that_is_asked_for_is_used_unless_it_is_known_to_fail() {
    let (wezterm, tmux) = (OFFERS_ALL.replace("NAME", "WezTerm 2024"), TMUX.to_owned());
    let tmux_with_sixel = TMUX.replace("^[?1;2c", "^[6;18;9t^[?1;2;4c");
    let unknown = "^[6;18;9t^[?62c".to_owned();
    for (graphics, answers, expected) in [
        (Graphics::Kitty, &wezterm, "sixel 9x18, characters"),
        (Graphics::Kitty, &tmux, "text"),
        (Graphics::Sixel, &tmux, "text"),
        (Graphics::Sixel, &tmux_with_sixel, "text"),
        (Graphics::Kitty, &unknown, "kitty 9x18, characters"),
        (Graphics::Off, &wezterm, "text"),
    ] {
        let wish = GraphicsPreference { graphics, ..GraphicsPreference::default() };
        let found = in_words(choice(wish, answers, (80, 24), (720, 432)));
        assert_eq!(found, expected, "{graphics:?} {answers}");
    }
}

#[test]
fn iterm2_is_measured_by_its_sixel_alone() {
    for (frame, sixel, characters, expected) in [
        ("436;570", "560;408", (80, 24), "sixel 7x17, characters"),
        // On a Retina screen a point is two pixels.
        ("436;570", "1120;816", (80, 24), "sixel 14x34, characters"),
        // This frame fits characters of 11x25 too, which is their size in points.
        ("1153;1330", "2640;2250", (120, 45), "sixel 22x50, characters"),
        ("1048;2110", "3570;2040", (300, 60), "sixel 14x34, characters"),
        // The window has changed since the reply.
        ("436;570", "1120;816", (81, 24), "text"),
        ("436;570", "1120;816", (0, 0), "text"),
    ] {
        let answers = ITERM2.replace("FRAME", frame).replace("SIXEL", sixel);
        assert_eq!(chosen(&answers, characters, (0, 0)), expected, "{sixel} {characters:?}");
    }
    let without_sixel = ITERM2.replace("FRAME", "1153;1330").replace("^[?2;0;SIXELS", "");
    assert_eq!(chosen(&without_sixel, (120, 45), (0, 0)), "text");
}

#[test]
fn warp_gets_text_though_it_offers_pictures() {
    assert_eq!(chosen(WARP, (80, 24), (720, 432)), "text");
    let renamed = WARP.replace("Warp", "newcomer");
    assert_eq!(chosen(&renamed, (80, 24), (720, 432)), "kitty 9x18, characters");
}

#[test]
fn vs_code_without_images_gets_text_and_the_name_of_its_setting() {
    let without_images = r"^P>|xterm.js(6.1.0)^\^[?1016;2$y^[6;18;9t^[4;810;1440t^[?1;2c";
    for graphics in [Graphics::Auto, Graphics::Sixel] {
        let program = Some(TerminalProgram::VsCode);
        let wish = GraphicsPreference { graphics, program, ..GraphicsPreference::default() };
        assert_eq!(
            choice(wish, without_images, (160, 45), (0, 0)),
            GraphicsChoice::text("VS Code's terminal.integrated.enableImages is off")
        );
        assert_eq!(in_words(choice(wish, XTERM_JS, (160, 45), (0, 0))), "sixel 9x18, characters");
    }
}
