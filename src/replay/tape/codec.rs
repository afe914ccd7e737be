//! The only module that touches bincode.

use bincode::config::{self, Config};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::{Error, Result};

/// The bincode settings. Without a limit, a damaged file could declare a string of any length.
fn settings() -> impl Config {
    config::standard().with_limit::<{ 1 << 20 }>()
}

pub(crate) fn append(bytes: &mut Vec<u8>, value: &impl Serialize) -> Result<()> {
    bincode::serde::encode_into_std_write(value, bytes, settings()).map(drop).map_err(Error::data)
}

pub(crate) fn encode(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    append(&mut bytes, value)?;
    Ok(bytes)
}

/// Decodes a value from the front of `bytes`, and moves past it.
pub(crate) fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T> {
    let (value, len) = bincode::serde::decode_from_slice(bytes, settings())
        .map_err(|_| Error::data("a record's contents make no sense"))?;
    *bytes = &bytes[len..];
    Ok(value)
}

/// Decodes a value that fills `bytes`.
pub(crate) fn decode<T: DeserializeOwned>(mut bytes: &[u8]) -> Result<T> {
    let value = take(&mut bytes)?;
    if bytes.is_empty() { Ok(value) } else { Err(Error::data("a record has bytes left over")) }
}
