//! What every node's `main` does: logging, signals and the exit status.

use crate::Error;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use std::io::IsTerminal;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::LevelFilter;

/// Whether the process has been asked to end.
#[derive(Clone, Default)]
pub struct Shutdown(Arc<AtomicBool>);

impl Shutdown {
    fn on_signals() -> Result<Self, Error> {
        let shutdown = Self::default();
        for signal in [SIGINT, SIGTERM, SIGHUP] {
            signal_hook::flag::register(signal, shutdown.0.clone())?;
        }
        Ok(shutdown)
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Runs a node; call it first in `main`. `RUST_LOG` sets how much it logs.
pub fn run(node: impl FnOnce(Shutdown) -> Result<(), Error>) -> ExitCode {
    // SAFETY: no other thread has been started.
    let transport = unsafe { crate::transport::receive_by_udp() };
    // A full pipe or a paused terminal loses lines rather than blocking the thread that stops the robot.
    let (writer, _flushed_on_drop) = tracing_appender::non_blocking::NonBlockingBuilder::default()
        .buffered_lines_limit(1024)
        .finish(std::io::stderr());
    tracing_subscriber::fmt()
        .with_env_filter(
            EnvFilter::builder().with_default_directive(LevelFilter::INFO.into()).from_env_lossy(),
        )
        .with_ansi(std::io::stderr().is_terminal())
        .with_target(false)
        .with_writer(writer)
        .init();

    match transport.and_then(|_kept| Shutdown::on_signals().and_then(node)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tracing::error!("{error}");
            ExitCode::from(if matches!(error, Error::Input(_)) { 2 } else { 1 })
        }
    }
}
