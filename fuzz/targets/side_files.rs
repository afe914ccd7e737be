#![no_main]

use std::sync::LazyLock;

use minetape::harness::SideFiles;

static LIBRARY: LazyLock<SideFiles> = LazyLock::new(SideFiles::default);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| LIBRARY.exercise(bytes));
