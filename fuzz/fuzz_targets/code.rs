//! Any bytes, read as the code format.
#![no_main]

use slipmaze::format::InputFormat;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| slipmaze_fuzz::read(bytes, Some(InputFormat::Code)));
