//! The pixels of a character. A picture made to a wrong size puts clicks on the wrong tile, so a
//! size counts only if it is the one that fits everything the terminal has said.

use std::ops::RangeInclusive;

use ratatui::layout::Size;

use super::capabilities::Capabilities;
use super::known_terminals::SizeReplies;
use super::window::WindowSize;
use crate::program::render::Extent;

const WIDTHS: RangeInclusive<u16> = 4..=128;
const HEIGHTS: RangeInclusive<u16> = 6..=256;
/// The most pixels that a border and a scroll bar are taken to add to a window.
const WIDEST_BORDERS: u32 = 64;

/// Pictures in shorter pieces than this many characters would show their seams.
const SHORTEST_RUN: u16 = 8;

const IN_DOUBT: &str = "the size of its characters is in doubt";

/// The size of a character in pixels, or the reason why it is uncertain.
pub(super) fn character_size(
    told: &Capabilities,
    window: WindowSize,
) -> Result<Extent, &'static str> {
    let replies = SizeReplies::of(told);
    if let SizeReplies::OnlyOfSixel { longest_side } = replies {
        return divide_sixel(told, window, longest_side).ok_or(IN_DOUBT);
    }
    let Some(character) = told.character else { return deduce(told, window) };
    if !WIDTHS.contains(&character.width) || !HEIGHTS.contains(&character.height) {
        return Err("the size that it gives for a character is absurd");
    }
    let Some(area) = told.text_area else { return Ok(character) };
    let agrees = if replies == SizeReplies::Rounded {
        let run = longest_aligned_run(told, window, character);
        run.is_some_and(|run| run.width.min(run.height) >= SHORTEST_RUN)
    } else {
        let fits_with_border = |pixels| is_text_and_border(pixels, window, character);
        fits_with_border(area) || window.pixels.is_some_and(fits_with_border)
    };
    if agrees { Ok(character) } else { Err("the sizes that it gives do not agree") }
}

/// Where characters are a fraction of a pixel larger than `character`: how many a picture can span
/// before it is a whole pixel out. `None` if they are smaller, or the text's size is not told.
pub(super) fn longest_aligned_run(
    told: &Capabilities,
    window: WindowSize,
    character: Extent,
) -> Option<Size> {
    let [across, down] = spare_pixels(told.text_area?, window, character)?;
    let run = |count: u16, spare: u32| {
        u32::from(count).checked_div(spare).map_or(u16::MAX, |run| run as u16)
    };
    Some(Size::new(run(window.characters.width, across), run(window.characters.height, down)))
}

/// The size that divides the fitting sixel into its characters with nothing left over.
fn divide_sixel(told: &Capabilities, window: WindowSize, longest_side: u16) -> Option<Extent> {
    let side = |all: RangeInclusive<u16>, pixels: u16, count: u16| {
        let count = count.min(longest_side);
        pixels.checked_div(count).filter(|side| side * count == pixels && all.contains(side))
    };
    let sixel = told.fitting_sixel?;
    Some(Extent {
        width: side(WIDTHS, sixel.width, window.characters.width)?,
        height: side(HEIGHTS, sixel.height, window.characters.height)?,
    })
}

/// For a terminal that tells only the size of all its text, or as xterm does, of a sixel.
fn deduce(told: &Capabilities, window: WindowSize) -> Result<Extent, &'static str> {
    let (area, limit) = match (told.text_area, told.fitting_sixel) {
        (Some(area), _) => (area, None),
        (None, Some(area)) => (area, told.largest_sixel),
        (None, None) => return Err("it does not tell the size of its characters"),
    };
    let characters = window.characters;
    let widths = sides(WIDTHS, characters.width, area.width, limit.map(|limit| limit.width));
    let heights = sides(HEIGHTS, characters.height, area.height, limit.map(|limit| limit.height));
    let mut sizes = Vec::new();
    for &width in &widths {
        sizes.extend(heights.iter().map(|&height| Extent { width, height }));
    }
    // The size that the OS reports only chooses among those that the terminal's reply allows.
    if sizes.len() > 1
        && let Some(pixels) = window.pixels
    {
        sizes.retain(|&size| is_text_and_border(pixels, window, size));
    }
    match sizes[..] {
        [size] => Ok(size),
        _ => Err(IN_DOUBT),
    }
}

/// The lengths with which `count` characters leave less than one spare in `pixels`. If those are
/// at their `limit`, the text may be any amount longer.
fn sides(all: RangeInclusive<u16>, count: u16, pixels: u16, limit: Option<u16>) -> Vec<u16> {
    let is_cut = limit.is_some_and(|limit| pixels >= limit);
    let fitting = |side: &u16| pixels / side;
    all.filter(|side| fitting(side) == count || (is_cut && fitting(side) < count)).collect()
}

/// Whether `pixels` are the window's text with about as much to spare across as down.
fn is_text_and_border(pixels: Extent, window: WindowSize, character: Extent) -> bool {
    spare_pixels(pixels, window, character).is_some_and(|[across, down]| {
        across.max(down) <= WIDEST_BORDERS && across.abs_diff(down) <= character.height.into()
    })
}

/// Across and down. `None` if the text would not fit.
fn spare_pixels(pixels: Extent, window: WindowSize, character: Extent) -> Option<[u32; 2]> {
    let spare = |pixels: u16, count: u16, side: u16| {
        u32::from(pixels).checked_sub(u32::from(count) * u32::from(side))
    };
    Some([
        spare(pixels.width, window.characters.width, character.width)?,
        spare(pixels.height, window.characters.height, character.height)?,
    ])
}
