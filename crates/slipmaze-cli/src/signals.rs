//! Cleaning up when a signal ends the program.

use std::{
    fs,
    path::PathBuf,
    sync::{Mutex, MutexGuard, Once, PoisonError},
};

pub use system::{die_of_hangup, die_of_interrupt};

static TEMPORARY_FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The files that a signal removes. While this lock is held, a signal waits and does not end the program.
pub fn temporary_files() -> MutexGuard<'static, Vec<PathBuf>> {
    TEMPORARY_FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes Ctrl-C and termination signals remove the temporary files and call `clean_up`, before they end the program.
/// The first call counts. A host keeps its own handlers.
pub fn catch(clean_up: fn()) {
    static INSTALL: Once = Once::new();
    if crate::host::is_present() {
        return;
    }
    INSTALL.call_once(|| {
        // Without a handler the worst outcome is a stray temporary file, which is no reason to refuse the work.
        drop(system::set_handler(move || {
            let paths = temporary_files();
            for path in paths.iter() {
                drop(fs::remove_file(path));
            }
            clean_up();
            // The lock stays held until the end, so that no file is begun or renamed meanwhile.
            std::mem::forget(paths);
        }));
    });
}

#[cfg(unix)]
mod system {
    use std::{ffi::c_int, io, mem, ptr, thread};

    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    /// Calls `clean_up` at the first signal, and then dies of that signal. An ignored signal stays ignored.
    pub fn set_handler(clean_up: impl Fn() + Send + 'static) -> io::Result<()> {
        let mut signals = Signals::new([0; 0])?;
        let handle = signals.handle();
        // The thread comes first: a signal that is caught with no thread to act on it would be lost.
        thread::Builder::new().spawn(move || {
            if let Some(signal) = signals.forever().next() {
                clean_up();
                die_of(signal);
            }
        })?;
        let mut heeded = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ]
            .into_iter()
            .filter(|&signal| !is_ignored(signal));
        heeded.try_for_each(|signal| handle.add_signal(signal))
    }

    /// Whether the program was told to ignore `signal`, as by `nohup` or by a shell that runs it in the background.
    #[expect(unsafe_code, reason = "neither signal-hook nor nix can ask this without changing the action")]
    fn is_ignored(signal: c_int) -> bool {
        // SAFETY: all zeros is a valid `sigaction`. With no new action, the call only writes the present one to it.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            libc::sigaction(signal, ptr::null(), &raw mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
        }
    }

    /// A shell stops its loop only if the program dies of the signal; an exit with the same status is not enough.
    fn die_of(signal: c_int) -> ! {
        drop(emulate_default_handler(signal));
        std::process::exit(128 + signal)
    }

    /// Ends the program as Ctrl-C does.
    pub fn die_of_interrupt() -> ! {
        die_of(SIGINT)
    }

    /// Ends the program as the closing of its terminal does.
    pub fn die_of_hangup() -> ! {
        die_of(SIGHUP)
    }
}

#[cfg(not(unix))]
mod system {
    pub use self::die_of_interrupt as die_of_hangup;

    /// Calls `clean_up` at Ctrl-C or when the console closes, and then exits.
    pub fn set_handler(clean_up: impl Fn() + Send + 'static) -> Result<(), ctrlc::Error> {
        ctrlc::set_handler(move || {
            clean_up();
            die_of_interrupt();
        })
    }

    /// Exits with the status that Unix shells report for Ctrl-C.
    pub fn die_of_interrupt() -> ! {
        std::process::exit(130)
    }
}
