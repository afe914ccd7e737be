//! The boxes that change a whole board. Each answers with the sketch as it should be.

use crate::board::{OpenEdges, Size, Sketch, Tile, View};
use crate::error::{Error, Result};
use crate::program::tui::screens::menu::{Menu, MenuItem};
use crate::program::tui::screens::prompt::Prompt;
use crate::program::tui::screens::{DialogAnswer, Env, Request};

fn answer(sketch: Sketch) -> Result<Request> {
    sketch.with_margin()?;
    Ok(Request::Tell(DialogAnswer::Sketch(sketch)))
}

pub(super) fn size_prompt(sketch: Sketch) -> Prompt {
    let advice = "Width and height, such as 12x8. The top left corner stays.";
    Prompt::new("Size", advice, sketch.view.size().to_string(), move |typed, _| {
        let size: Size = typed.parse()?;
        let tile = |index| sketch.view.get(size.cell(index)).unwrap_or(Tile::Covered);
        // The count was that of another board.
        let mines = if size == sketch.view.size() { sketch.mines } else { None };
        answer(Sketch { view: View::from_fn(size, tile), mines, open_edges: sketch.open_edges })
    })
}

pub(super) fn mines_prompt(sketch: Sketch) -> Prompt {
    let advice =
        "Flagged or not. Leave it empty if you do not know. A part of a board has no use for it.";
    let now = sketch.mines.map(|mines| mines.to_string()).unwrap_or_default();
    Prompt::new("Mines", advice, now, move |typed, _| {
        let area = sketch.view.size().area();
        let mines = match typed.parse() {
            Ok(mines) if mines <= area => Some(mines),
            _ if matches!(typed, "" | "?") => None,
            _ => return Err(Error::argument(format_args!("type a number from 0 to {area}"))),
        };
        answer(Sketch { mines, ..sketch.clone() })
    })
}

pub(super) fn edges_menu(sketch: &Sketch) -> Menu {
    let now = sketch.open_edges;
    let item = |label: &str, open_edges: OpenEdges| {
        let changed = Sketch { open_edges, ..sketch.clone() };
        MenuItem::new(label, move |_| answer(changed.clone()))
    };
    let toggle = |place: usize, label: &str, is_open: bool, open_edges: OpenEdges| {
        let changed = Sketch { open_edges, ..sketch.clone() };
        let tell_and_stay = move |env: &mut Env| {
            env.request(Ok(answer(changed.clone())?));
            Ok(Request::open(edges_menu(&changed).selecting(place)))
        };
        MenuItem::new(label, tell_and_stay)
            .detail(move |_| if is_open { "cut off" } else { "wall" }.to_owned())
    };
    let items = vec![
        toggle(0, "At the top", now.top, OpenEdges { top: !now.top, ..now }),
        toggle(1, "At the bottom", now.bottom, OpenEdges { bottom: !now.bottom, ..now }),
        toggle(2, "On the left", now.left, OpenEdges { left: !now.left, ..now }),
        toggle(3, "On the right", now.right, OpenEdges { right: !now.right, ..now }),
        item("All are cut off", OpenEdges::ALL).starting_group(),
        item("None: it is a whole board", OpenEdges::NONE),
    ];
    Menu::new("Which sides are cut off?", items)
}
