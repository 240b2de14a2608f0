//! Writing to standard output or a file, so that a file appears whole or not at all, and no input is lost.

mod destination;
mod inputs;
mod pending;

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    path::Path,
};

use destination::Destination;
pub use destination::folder_of;
pub use inputs::InputFiles;
use inputs::ReadBackCheck;
use pending::PendingFile;

use crate::{
    failure::{InFile, Result},
    host::{self, HostOutput},
};

/// A writer that remembers how it failed. The PNG encoder, for one, passes on only the text of an error.
struct WatchedWriter {
    inner: Box<dyn Write + Send>,
    error_kind: Option<io::ErrorKind>,
}

impl WatchedWriter {
    fn watch<T>(&mut self, result: io::Result<T>) -> io::Result<T> {
        result.inspect_err(|error| {
            if error.kind() != io::ErrorKind::Interrupted {
                self.error_kind = Some(error.kind());
            }
        })
    }
}

impl Write for WatchedWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let result = self.inner.write(bytes);
        self.watch(result)
    }

    fn flush(&mut self) -> io::Result<()> {
        let result = self.inner.flush();
        self.watch(result)
    }
}

/// Buffered output. A regular file is left as it was unless [`Sink::finish`] is called.
///
/// Writing to a closed pipe is not an error, so that a command still reaches its own exit status. A command that
/// writes many results asks [`Sink::is_closed`], and stops.
pub struct Sink {
    writer: BufWriter<WatchedWriter>,
    /// After `writer`, so that the file is closed before it is removed.
    pending: Option<PendingFile>,
    /// For a file that is also an input.
    read_back: Option<ReadBackCheck>,
    name: String,
    is_terminal: bool,
}

impl Sink {
    /// Standard output.
    pub fn stdout() -> Self {
        if let Some(host) = host::current() {
            return Self::new(Box::new(HostOutput(host)), "the result".to_owned());
        }
        let sink = Self::new(Box::new(io::stdout()), "standard output".to_owned());
        Self { is_terminal: io::stdout().is_terminal(), ..sink }
    }

    /// The file at `path`, or standard output for `None` or `-`. It will not destroy any of `inputs`.
    pub fn open(path: Option<&Path>, inputs: &InputFiles) -> Result<Self> {
        let Some(path) = path.filter(|&path| path != "-") else { return Ok(Self::stdout()) };
        let name = path.display().to_string();
        match Destination::of(path).in_file(&name)? {
            Destination::Stream(stream) => Ok(Self::new(stream, name)),
            Destination::File(target) => {
                let read_back = inputs.check_target(&target).in_file(&name)?;
                let (file, pending) = PendingFile::create(target).in_file(&name)?;
                Ok(Self { pending: Some(pending), read_back, ..Self::new(Box::new(file), name) })
            }
        }
    }

    fn new(inner: Box<dyn Write + Send>, name: String) -> Self {
        let writer = BufWriter::with_capacity(1 << 16, WatchedWriter { inner, error_kind: None });
        Self { writer, pending: None, read_back: None, name, is_terminal: false }
    }

    /// The regular file that it will become, unless it is a stream.
    pub fn file(&self) -> Option<&Path> {
        self.pending.as_ref().map(PendingFile::target)
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Whether a write has found that this is a pipe whose reader has gone.
    pub fn is_closed(&self) -> bool {
        self.writer.get_ref().error_kind == Some(io::ErrorKind::BrokenPipe)
    }

    /// Writes one result. It shows at once on a terminal, and an I/O error names this output.
    pub fn put(&mut self, write: impl FnOnce(&mut dyn Write) -> slipmaze::Result<()>) -> Result<()> {
        let written = if self.is_terminal {
            crate::console::without_progress_bar(|| {
                write(&mut self.writer).and_then(|()| Ok(self.writer.flush()?))
            })
        } else {
            write(&mut self.writer)
        };
        let Err(error) = written else { return Ok(()) };
        let Some(reported_kind) = error.io_kind() else { return Err(error.into()) };
        if self.is_closed() {
            return Ok(());
        }
        let kind = self.writer.get_ref().error_kind.unwrap_or(reported_kind);
        Err(io::Error::new(kind, error.message())).in_file(&self.name)
    }

    /// [`Sink::put`] for bytes that are ready.
    pub fn put_bytes(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.put(|out| Ok(out.write_all(bytes.as_ref())?))
    }

    pub fn flush(&mut self) -> Result<()> {
        self.put(|out| Ok(out.flush()?))
    }

    /// Puts the finished file in its place.
    pub fn finish(mut self) -> Result<()> {
        self.flush()?;
        drop(self.writer);
        let Some(pending) = self.pending else { return Ok(()) };
        if let Some(check) = self.read_back {
            check.run(pending.target(), pending.temporary_path()).in_file(&self.name)?;
        }
        host::check_cancelled()?;
        pending.commit().in_file(&self.name)
    }
}
