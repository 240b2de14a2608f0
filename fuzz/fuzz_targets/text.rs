//! Any bytes, read by their content.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| slipmaze_fuzz::read(bytes, None));
