//! Any bytes, read as a Tiled map. What follows a zero byte is every file that the map names.
#![no_main]

use slipmaze::format::{InputFormat, ReadOptions, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let (map, linked) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    for wall in [None, Some("2")] {
        let (mut options, linked) = (ReadOptions::default(), linked.to_vec());
        (options.input_format, options.wall) = (Some(InputFormat::Tiled), wall.map(str::to_owned));
        let reader = Reader::new(map, options).with_linked_files(move |_| Ok(linked.clone()));
        for loaded in reader.flatten().filter(|loaded| loaded.puzzle.size().area() <= 4096) {
            slipmaze_fuzz::examine(&loaded.puzzle);
        }
    }
});
