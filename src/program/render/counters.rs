//! What stands over a board in pixels: the count of mines, the face and the clock.

use super::image::PixelRect;
use super::{Mood, Picture, Placed, Sign, Sprite};

pub(crate) struct Counters<'a> {
    pub mines_left: i32,
    pub mood: Option<Mood>,
    pub time: &'a str,
}

impl Counters<'_> {
    /// Draws the counters across `room`, at its full height.
    pub(crate) fn add_to(&self, picture: &mut Picture, room: PixelRect) {
        let height = room.extent().height;
        let mines = self.mines_left.to_string();
        let counter: Vec<Sign> =
            [Sign::Flag].into_iter().chain(mines.chars().map(Sign::Digit)).collect();
        let face = Vec::from_iter(self.mood.map(Sign::Face));
        let clock: Vec<Sign> = self.time.chars().map(Sign::Digit).chain([Sign::Clock]).collect();
        let width = |signs: &[Sign]| -> i32 {
            signs.iter().map(|sign| i32::from(sign.extent(height).width)).sum()
        };
        let middle = (room.left + room.right - width(&face)) / 2;
        let right = room.right - width(&clock);
        for (signs, mut left) in [(counter, room.left), (face, middle), (clock, right)] {
            for sign in signs {
                let region = PixelRect::at(left, room.top, sign.extent(height));
                picture.floating.push(Placed { sprite: Sprite::Sign { sign, height }, region });
                left = region.right;
            }
        }
    }
}
