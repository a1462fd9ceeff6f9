//! llama.cpp's process-wide state: its start-up and its log.

use llama_cpp_2::llama_backend::LlamaBackend;
use llama_cpp_sys_2::{GGML_LOG_LEVEL_ERROR, ggml_log_level, llama_log_set};
use std::cell::RefCell;
use std::ffi::{CStr, c_char, c_void};
use std::fmt::Display;
use std::sync::{LazyLock, Mutex, PoisonError};

thread_local! {
    static FIRST_ERROR: RefCell<Option<String>> = const { RefCell::new(None) };
}

static BACKEND: LazyLock<Result<Mutex<LlamaBackend>, String>> = LazyLock::new(|| {
    // SAFETY: the callback is a plain function that ignores the user data.
    unsafe { llama_log_set(Some(log), std::ptr::null_mut()) };
    LlamaBackend::init().map(Mutex::new).map_err(|error| error.to_string())
});

/// Creates a model or a context, one at a time since llama.cpp writes to the model while doing so.
/// It reports why that failed only in its log, so the cause is taken from there.
pub fn create<T, E: Display>(make: impl FnOnce(&LlamaBackend) -> Result<T, E>) -> Result<T, String> {
    let backend = BACKEND.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner);
    FIRST_ERROR.take();
    make(&backend).map_err(|error| FIRST_ERROR.take().unwrap_or_else(|| error.to_string()))
}

unsafe extern "C" fn log(level: ggml_log_level, text: *const c_char, _: *mut c_void) {
    // SAFETY: llama.cpp passes a terminated string that outlives the call.
    let text = unsafe { CStr::from_ptr(text) }.to_string_lossy();
    let text = text.trim();
    tracing::debug!(target: "llama_cpp", "{text}");
    if level == GGML_LOG_LEVEL_ERROR {
        FIRST_ERROR.set(FIRST_ERROR.take().or_else(|| Some(text.to_owned())));
    }
}
