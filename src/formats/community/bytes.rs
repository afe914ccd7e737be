//! Reads big-endian fields. It only ever slices its input, so no field can size an allocation.

use std::fmt::Display;

use crate::board::{Layout, Size};
use crate::error::{Error, Result};

pub(crate) struct Bytes<'a> {
    format: &'static str,
    /// The file up to the end of the part being read.
    data: &'a [u8],
    pub at: usize,
}

impl<'a> Bytes<'a> {
    pub(crate) fn new(format: &'static str, data: &'a [u8]) -> Self {
        Self { format, data, at: 0 }
    }

    #[cold]
    pub(crate) fn fault(&self, cause: impl Display) -> Error {
        self.error_in_last(0, cause)
    }

    /// An error in the field of `len` bytes that was just read.
    #[cold]
    pub(crate) fn error_in_last(&self, len: usize, cause: impl Display) -> Error {
        Error::data(format_args!(
            "{}, byte {}: {cause}",
            self.format,
            self.at.min(self.data.len()).saturating_sub(len)
        ))
    }

    pub(crate) fn rest(&self) -> &'a [u8] {
        self.data.get(self.at..).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn take(&mut self, len: usize) -> Result<&'a [u8]> {
        let taken = self.rest().get(..len).ok_or_else(|| self.fault("the data ends too soon"))?;
        self.at += len;
        Ok(taken)
    }

    /// The next `len` bytes, to be read by themselves.
    pub(crate) fn section(&mut self, len: usize) -> Result<Self> {
        let at = self.at;
        self.take(len)?;
        Ok(Self { format: self.format, data: &self.data[..self.at.min(self.data.len())], at })
    }

    #[inline]
    pub(crate) fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        self.take(N).map(|bytes| std::array::from_fn(|index| bytes[index]))
    }

    #[inline]
    pub(crate) fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_be_bytes)
    }

    #[inline]
    pub(crate) fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_be_bytes)
    }

    #[inline]
    pub(crate) fn i16(&mut self) -> Result<i32> {
        self.array().map(i16::from_be_bytes).map(i32::from)
    }

    #[inline]
    pub(crate) fn u24(&mut self) -> Result<u32> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub(crate) fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_be_bytes)
    }

    /// Reads a zero-terminated string.
    pub(crate) fn str0(&mut self) -> Result<&'a [u8]> {
        let text = self.take(self.rest().iter().take_while(|&&byte| byte != 0).count())?;
        self.u8().map(|_| text)
    }

    /// Reads a string with a one-byte length prefix.
    pub(crate) fn str8(&mut self) -> Result<&'a [u8]> {
        let len = self.u8()?;
        self.take(len.into())
    }

    /// Checks two sides that were just read.
    pub(crate) fn size(&self, width: usize, height: usize) -> Result<Size> {
        Size::new(width, height).map_err(|error| self.error_in_last(2, error))
    }

    /// Reads `count` pairs of bytes, which `place` turns into a row and a column from 0.
    pub(crate) fn mines(
        &mut self,
        size: Size,
        count: usize,
        place: impl Fn(i64, i64) -> (i64, i64),
    ) -> Result<Layout> {
        let mut layout = Layout::empty(size);
        for _ in 0..count {
            let [first, second] = self.array()?;
            let (row, col) = place(first.into(), second.into());
            match size.find(row, col) {
                Some(cell) if layout.is_mine(cell) => {
                    return Err(
                        self.error_in_last(2, format_args!("the mine at {cell} is given twice"))
                    );
                }
                Some(cell) => layout.toggle(cell),
                None => {
                    return Err(
                        self.error_in_last(2, format_args!("a mine is off the {size} board"))
                    );
                }
            }
        }
        Ok(layout)
    }

    /// Reads a width, a height, a count and that many mines.
    pub(crate) fn board(&mut self, place: impl Fn(i64, i64) -> (i64, i64)) -> Result<Layout> {
        let [width, height] = self.array()?;
        let size = self.size(width.into(), height.into())?;
        let count = self.u16()?;
        self.mines(size, count.into(), place)
    }
}
