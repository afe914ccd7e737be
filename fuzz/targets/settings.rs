#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| minetape::harness::exercise_settings(bytes));
