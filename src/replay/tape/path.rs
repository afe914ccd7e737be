//! The payload of a record of the pointer's path. Each can be read without any other.

use super::codec;
use crate::error::Result;
use crate::game::HeldButtons;
use crate::replay::{CellPixels, PathSample, Pixel};

/// A sample takes at most 20 bytes, so this many always fit in a record.
pub(super) const SAMPLES_PER_RECORD: usize = 3000;

pub(crate) struct Head {
    pub square: CellPixels,
    pub samples: usize,
}

impl Head {
    pub(crate) fn of(mut payload: &[u8]) -> Option<Self> {
        Self::take(&mut payload)
    }

    fn take(payload: &mut &[u8]) -> Option<Self> {
        let (side, samples): (u32, u16) = codec::take(payload).ok()?;
        Some(Self { square: CellPixels::new(side)?, samples: samples.into() })
    }
}

pub(super) fn encode(square: CellPixels, samples: &[PathSample]) -> Result<Vec<u8>> {
    let mut payload = codec::encode(&(square.side(), samples.len() as u16))?;
    let mut last = PathSample::default();
    for &sample in samples {
        let buttons_change = sample.held != last.held;
        let wait_and_change =
            u64::from(sample.time_ms - last.time_ms) << 1 | u64::from(buttons_change);
        let (dx, dy) = (sample.at.x.wrapping_sub(last.at.x), sample.at.y.wrapping_sub(last.at.y));
        codec::append(&mut payload, &(wait_and_change, dx, dy))?;
        if buttons_change {
            payload.push(sample.held.bits());
        }
        last = sample;
    }
    Ok(payload)
}

/// The record's samples, as far as they make sense.
pub(crate) fn samples(mut payload: &[u8]) -> impl Iterator<Item = PathSample> {
    let count = Head::take(&mut payload).map_or(0, |head| head.samples);
    (0..count).scan(PathSample::default(), move |last, _| {
        *last = take_sample(&mut payload, *last)?;
        Some(*last)
    })
}

fn take_sample(payload: &mut &[u8], last: PathSample) -> Option<PathSample> {
    let (wait_and_change, dx, dy): (u64, i32, i32) = codec::take(payload).ok()?;
    let buttons_change = wait_and_change & 1 == 1;
    Some(PathSample {
        time_ms: last.time_ms.checked_add((wait_and_change >> 1).try_into().ok()?)?,
        at: Pixel { x: last.at.x.wrapping_add(dx), y: last.at.y.wrapping_add(dy) },
        held: if buttons_change {
            HeldButtons::from_bits(codec::take(payload).ok()?)
        } else {
            last.held
        },
    })
}
