//! The input of `dig` and `solve`: a text board, or any number of JSON objects.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Write};
use std::path::Path;
use std::sync::mpsc;

use rayon::prelude::*;
use serde::de::DeserializeOwned;

use super::output::Console;
use crate::error::{InFile, Result};
use crate::files::{self, MAX_FILE_BYTES};
use crate::formats::{json_fault, text};

/// Nearly every object is then whole in the buffer, where it is parsed far faster.
const BUFFER_BYTES: usize = 1 << 18;
/// How many objects are handed to the other threads at a time.
const BATCH: usize = 16;
/// How many batches may be unwritten, for each thread. With few, their memory is used again.
const BATCHES_AHEAD: usize = 2;

pub(crate) enum RequestInput {
    Text(String),
    Json(Objects),
}

pub(crate) fn open(path: &Path) -> Result<RequestInput> {
    if text::PositionText::is_link(path) {
        return Ok(RequestInput::Text(path.to_string_lossy().into_owned()));
    }
    let buffered = |source: Box<dyn Read>| BufReader::with_capacity(BUFFER_BYTES, source);
    let mut source = buffered(if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(path).in_file(path)?)
    });
    // Plain JSON is answered as it comes, so that a bot can hold a conversation over a pipe.
    let start = source.fill_buf().in_file(path)?;
    if !start.trim_ascii_start().starts_with(b"{") || start.contains(&0) {
        let bytes = files::read_within_limit(source, 0).in_file(path)?;
        let text = text::decode(&bytes).in_file(path)?.into_owned();
        if !text.trim_start().starts_with('{') {
            return Ok(RequestInput::Text(text));
        }
        source = buffered(Box::new(Cursor::new(text)));
    }
    Ok(RequestInput::Json(Objects { source, line: 1, allowance: 0 }))
}

/// Counts lines, and holds each object to the size limit.
pub(crate) struct Objects {
    source: BufReader<Box<dyn Read>>,
    line: usize,
    allowance: usize,
}

impl Read for Objects {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.source.read(buffer)?;
        self.line += buffer[..len].iter().filter(|&&byte| byte == b'\n').count();
        self.allowance =
            self.allowance.checked_sub(len).ok_or_else(|| io::Error::other(files::too_large()))?;
        Ok(len)
    }
}

impl Objects {
    /// Moves to the next object, if there is one.
    fn advance(&mut self) -> io::Result<bool> {
        self.allowance = MAX_FILE_BYTES;
        while self.source.fill_buf()?.first().is_some_and(u8::is_ascii_whitespace) {
            self.read_exact(&mut [0])?;
        }
        Ok(!self.source.fill_buf()?.is_empty())
    }

    fn next<T: DeserializeOwned>(&mut self) -> serde_json::Result<T> {
        let buffer = self.source.buffer();
        let mut objects = serde_json::Deserializer::from_slice(buffer).into_iter();
        let Some(Ok(object)) = objects.next() else {
            return T::deserialize(&mut serde_json::Deserializer::from_reader(self));
        };
        let len = objects.byte_offset();
        self.line += buffer[..len].iter().filter(|&&byte| byte == b'\n').count();
        self.source.consume(len);
        Ok(object)
    }

    /// Whether a line that ends an object is ready. If not, whoever writes may be waiting for answers.
    fn has_a_line(&self) -> bool {
        let ready = self.source.buffer().trim_ascii_start();
        ready
            .iter()
            .position(|&byte| byte == b'\n')
            .is_some_and(|end| ready[..end].trim_ascii_end().ends_with(b"}"))
    }

    /// Adds a batch of the objects that have arrived to `ready`, each with its line. It waits for the first.
    fn take_ready<T: DeserializeOwned>(&mut self, ready: &mut Vec<(usize, T)>) -> Result<()> {
        while (ready.is_empty() || ready.len() < BATCH && self.has_a_line()) && self.advance()? {
            let line = self.line;
            let request = self.next().map_err(|error| {
                let place = line + error.line().saturating_sub(1);
                json_fault(&error).at(format_args!("stopped at line {place}"))
            })?;
            ready.push((line, request));
        }
        Ok(())
    }

    /// Answers each object in order, reading and writing while other threads work. One that cannot
    /// be answered is reported, and the rest still are.
    pub(crate) fn answer<T: DeserializeOwned + Send>(
        mut self,
        path: &Path,
        console: &mut Console,
        answer: impl Fn(T) -> Result<Vec<u8>> + Sync,
    ) -> Result<()> {
        let answer = |(line, request)| {
            answer(request).map_err(|error| error.at(format_args!("line {line}")).in_file(path))
        };
        rayon::in_place_scope_fifo(|scope| {
            let mut unwritten = VecDeque::new();
            loop {
                let mut ready = Vec::new();
                let read = self.take_ready(&mut ready);
                let is_over = read.is_err() || ready.is_empty();
                let (sender, answers) = mpsc::sync_channel::<Vec<_>>(1);
                scope.spawn_fifo(move |_| {
                    _ = sender.send(ready.into_par_iter().map(answer).collect())
                });
                unwritten.push_back(answers);

                let may_wait = is_over || !self.has_a_line();
                let ahead = if may_wait { 0 } else { BATCHES_AHEAD * rayon::current_num_threads() };
                let due = unwritten.drain(..unwritten.len().saturating_sub(ahead));
                // A batch is missing only after a panic, which leaving the scope passes on.
                let Ok(due) = due.map(|answers| answers.recv()).collect::<Result<Vec<_>, _>>()
                else {
                    return Ok(());
                };
                for answer in due.into_iter().flatten() {
                    match answer {
                        Ok(json) => console.write_all(&json)?,
                        Err(error) => console.fail(&error),
                    }
                }
                console.flush()?;
                if is_over {
                    return read.in_file(path);
                }
            }
        })
    }
}
