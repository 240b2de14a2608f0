//! The files that an input names, such as the tilesets of a Tiled map.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use slipmaze::format::Reader;

/// One byte more than the library takes, so that it refuses a longer file.
const MOST_BYTES: u64 = (1 << 26) + 1;

/// Lets `reader` open the files that its input at `path` names. A pipe has no folder to look in.
pub fn allow<R: Read>(reader: Reader<R>, path: &Path) -> Reader<R> {
    match path.parent().filter(|_| path != "-" && path.is_file()).map(Path::to_owned) {
        Some(folder) => reader.with_linked_files(move |link| read(&folder.join(link))),
        None => reader,
    }
}

/// Reads only a regular file, since a named pipe or a device might never end.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
