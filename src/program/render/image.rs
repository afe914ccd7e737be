//! Pixels.

pub(crate) type Rgb = [u8; 3];
/// The colour is not multiplied by the alpha.
pub(crate) type Rgba = [u8; 4];

/// A width and a height in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Extent {
    pub width: u16,
    pub height: u16,
}

impl Extent {
    pub(crate) fn square(side: u16) -> Self {
        Self { width: side, height: side }
    }

    pub(crate) fn shorter_side(self) -> u16 {
        self.width.min(self.height)
    }
}

/// A rectangle of pixels. It may stick out of the picture to which it belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PixelRect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl PixelRect {
    pub(crate) fn at(left: i32, top: i32, extent: Extent) -> Self {
        Self {
            left,
            top,
            right: left + i32::from(extent.width),
            bottom: top + i32::from(extent.height),
        }
    }

    pub(crate) fn extent(self) -> Extent {
        Extent { width: (self.right - self.left) as u16, height: (self.bottom - self.top) as u16 }
    }

    /// `None` if they share no pixel.
    pub(crate) fn intersection(self, other: Self) -> Option<Self> {
        let (left, right) = (self.left.max(other.left), self.right.min(other.right));
        let (top, bottom) = (self.top.max(other.top), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Image {
    pub extent: Extent,
    /// The pixels in reading order.
    pub pixels: Vec<Rgba>,
}

impl Image {
    pub(crate) fn filled(extent: Extent, pixel: Rgba) -> Self {
        Self { extent, pixels: vec![pixel; usize::from(extent.width) * usize::from(extent.height)] }
    }

    /// Lays `other` over this image, with its top left corner at this place.
    pub(crate) fn overlay(&mut self, other: &Self, left: i32, top: i32) {
        self.combine_rows(other, left, top, |below, above| {
            for (below, &above) in below.iter_mut().zip(above) {
                *below = blend(*below, above);
            }
        });
    }

    /// As [`Self::overlay`] for an opaque image, and many times faster.
    pub(crate) fn paste(&mut self, other: &Self, left: i32, top: i32) {
        self.combine_rows(other, left, top, <[Rgba]>::copy_from_slice);
    }

    /// Gives `combine` the part of each row that the two images share.
    fn combine_rows(
        &mut self,
        other: &Self,
        left: i32,
        top: i32,
        combine: impl Fn(&mut [Rgba], &[Rgba]),
    ) {
        let whole = PixelRect::at(0, 0, self.extent);
        let Some(shared) = PixelRect::at(left, top, other.extent).intersection(whole) else {
            return;
        };
        let width = usize::from(shared.extent().width);
        for y in shared.top..shared.bottom {
            let (below, above) =
                (self.offset(shared.left, y), other.offset(shared.left - left, y - top));
            combine(&mut self.pixels[below..][..width], &other.pixels[above..][..width]);
        }
    }

    fn offset(&self, x: i32, y: i32) -> usize {
        y as usize * usize::from(self.extent.width) + x as usize
    }
}

pub(crate) fn opaque([red, green, blue]: Rgb) -> Rgba {
    [red, green, blue, u8::MAX]
}

#[inline]
pub(super) fn blend(below: Rgba, above: Rgba) -> Rgba {
    const FULL: u32 = u8::MAX as u32;
    match above[3] {
        0 => below,
        u8::MAX => above,
        alpha => {
            let (over, under) =
                (u32::from(alpha) * FULL, u32::from(below[3]) * (FULL - u32::from(alpha)));
            let channel = |at: usize| {
                ((u32::from(above[at]) * over + u32::from(below[at]) * under) / (over + under))
                    as u8
            };
            [channel(0), channel(1), channel(2), ((over + under) / FULL) as u8]
        }
    }
}
