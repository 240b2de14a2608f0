//! Numbers that do not fit what a reader takes them for.

use slipmaze::format::{ReadOptions, Reader};

#[test]
fn a_line_like_a_table_of_walls_with_a_large_number_is_refused() {
    let mut reader = Reader::new("1 1 1021 1 1 1\n1 0\n".as_bytes(), ReadOptions::default());
    assert!(reader.next().unwrap().is_err());
}
