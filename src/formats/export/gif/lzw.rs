//! A GIF's compression, in which a run of unchanged pixels costs a step for each code.
//!
//! A frame is one rectangle round all that has changed, so on a large board it is millions of
//! unchanged pixels and a few others. A general encoder would have to look at every one.

use super::palette::UNCHANGED;

const COLOUR_BITS: u8 = 8;
const COLOURS: usize = 1 << COLOUR_BITS;
const CLEAR: u16 = COLOURS as u16;
const END: u16 = CLEAR + 1;
const WIDEST_CODE: u8 = 12;
const CODES: usize = 1 << WIDEST_CODE;

/// The pixels that have been taken and not yet written.
#[derive(Clone, Copy)]
struct Pending {
    code: u16,
    /// How many they are, if all are unchanged.
    run: Option<usize>,
}

/// Takes a frame's pixels in reading order. It can be used again after [`Lzw::finish`].
pub(super) struct Lzw {
    /// For each code and colour, the code for those pixels and then that colour.
    longer: Vec<Option<u16>>,
    /// The places in `longer` that are filled, one for each code after [`END`].
    filled: Vec<usize>,
    /// The codes for one unchanged pixel, for two, and so on.
    runs: Vec<u16>,
    pending: Option<Pending>,
    code_bits: u8,
    bytes: Vec<u8>,
    spare: u32,
    spare_bits: u8,
}

impl Lzw {
    pub(super) fn new() -> Self {
        let mut lzw = Self {
            longer: vec![None; CODES * COLOURS],
            filled: Vec::new(),
            runs: vec![UNCHANGED.into()],
            pending: None,
            code_bits: 0,
            bytes: Vec::new(),
            spare: 0,
            spare_bits: 0,
        };
        lzw.begin();
        lzw
    }

    fn begin(&mut self) {
        self.bytes.push(COLOUR_BITS);
        (self.spare, self.spare_bits) = (0, 0);
        self.forget_codes();
        self.write(CLEAR);
    }

    fn forget_codes(&mut self) {
        self.filled.drain(..).for_each(|place| self.longer[place] = None);
        self.runs.truncate(1);
        self.code_bits = COLOUR_BITS + 1;
    }

    fn write(&mut self, code: u16) {
        self.spare |= u32::from(code) << self.spare_bits;
        self.spare_bits += self.code_bits;
        while self.spare_bits >= 8 {
            self.bytes.push(self.spare as u8);
            (self.spare, self.spare_bits) = (self.spare >> 8, self.spare_bits - 8);
        }
    }

    /// Writes the code of some pixels. Returns the code that a reader makes next, if one is left.
    fn write_pixels(&mut self, code: u16) -> Option<u16> {
        self.write(code);
        let next = Some(usize::from(END) + 1 + self.filled.len()).filter(|&next| next < CODES)?;
        if next == 1 << self.code_bits {
            self.code_bits += 1;
        }
        Some(next as u16)
    }

    pub(super) fn push(&mut self, colour: u8) {
        if let Some(Pending { code, run }) = self.pending {
            let run = run.filter(|_| colour == UNCHANGED).map(|run| run + 1);
            let place = usize::from(code) * COLOURS + usize::from(colour);
            if let Some(code) = self.longer[place] {
                self.pending = Some(Pending { code, run });
                return;
            }
            if let Some(next) = self.write_pixels(code) {
                self.longer[place] = Some(next);
                self.filled.push(place);
                self.runs.extend(run.map(|_| next));
            } else {
                self.write(CLEAR);
                self.forget_codes();
            }
        }
        self.pending =
            Some(Pending { code: colour.into(), run: (colour == UNCHANGED).then_some(1) });
    }

    /// The same as pushing [`UNCHANGED`] `count` times.
    pub(super) fn skip(&mut self, mut count: usize) {
        while count > 0 {
            match self.pending {
                Some(Pending { run: Some(run), .. }) if run < self.runs.len() => {
                    let longer = (run + count).min(self.runs.len());
                    self.pending = Some(Pending { code: self.runs[longer - 1], run: Some(longer) });
                    count -= longer - run;
                }
                _ => {
                    self.push(UNCHANGED);
                    count -= 1;
                }
            }
        }
    }

    /// The frame's data, as [`gif::Encoder::write_lzw_pre_encoded_frame`] takes it.
    pub(super) fn finish(&mut self) -> Vec<u8> {
        if let Some(Pending { code, .. }) = self.pending.take() {
            self.write_pixels(code);
        }
        self.write(END);
        self.bytes.extend((self.spare_bits > 0).then_some(self.spare as u8));
        let bytes = std::mem::take(&mut self.bytes);
        self.begin();
        bytes
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    const WIDTH: usize = 100;

    fn decoded(data: Vec<u8>, height: usize) -> Vec<u8> {
        let (width, height) = (WIDTH as u16, height as u16);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[0; 3 * COLOURS]).unwrap();
        let frame = gif::Frame { width, height, buffer: data.into(), ..gif::Frame::default() };
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let file = encoder.into_inner().unwrap();
        let mut options = gif::DecodeOptions::new();
        options.check_lzw_end_code(true);
        options.read_info(&file[..]).unwrap().read_next_frame().unwrap().unwrap().buffer.to_vec()
    }

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn another_decoder_reads_back_frame_after_frame(
            frames in vec(vec((0..3000_usize, vec(prop_oneof![0..3_u8, any::<u8>()], 0..200)), 0..90), 2)
        ) {
            let mut lzw = Lzw::new();
            for stretches in frames {
                let mut pixels = Vec::new();
                for (skipped, colours) in stretches {
                    lzw.skip(skipped);
                    colours.iter().for_each(|&colour| lzw.push(colour));
                    pixels.extend([vec![UNCHANGED; skipped], colours].concat());
                }
                let height = pixels.len() / WIDTH + 1;
                lzw.skip(height * WIDTH - pixels.len());
                pixels.resize(height * WIDTH, UNCHANGED);
                prop_assert!(decoded(lzw.finish(), height) == pixels);
            }
        }
    }
}
