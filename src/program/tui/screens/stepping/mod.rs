//! What the replay and the why screen share to move through a game.

mod go_to;
mod kind;
mod moments;
mod move_list;
mod transport;

pub(super) use go_to::go_to_prompt;
pub(super) use kind::ReplayKind;
pub(super) use moments::{next_moment, safety_moments};
pub(super) use move_list::{draw_move_list, list_and_offers};
pub(super) use transport::{Transport, play_or_pause};
