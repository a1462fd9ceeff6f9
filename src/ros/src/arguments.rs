//! The command line, as rcl reads it. r2r panics on a bad one and cannot say where a topic was remapped to.

use crate::Error;
use r2r_rcl::{
    RCL_RET_OK, rcl_allocator_t, rcl_arguments_fini, rcl_arguments_get_count_unparsed,
    rcl_arguments_get_count_unparsed_ros, rcl_arguments_t, rcl_get_zero_initialized_arguments,
    rcl_parse_arguments, rcl_ret_t, rcutils_get_default_allocator, rcutils_get_error_string,
};
use std::ffi::{CStr, CString, c_char, c_int};
use std::ptr;

// From rcl/remap.h, which r2r_rcl does not cover.
unsafe extern "C" {
    fn rcl_remap_topic_name(
        local_arguments: *const rcl_arguments_t,
        global_arguments: *const rcl_arguments_t,
        topic_name: *const c_char,
        node_name: *const c_char,
        node_namespace: *const c_char,
        allocator: rcl_allocator_t,
        output_name: *mut *mut c_char,
    ) -> rcl_ret_t;
}

pub(crate) struct Arguments(rcl_arguments_t);

impl Arguments {
    /// `words` starts with the program's name.
    pub(crate) fn parse(words: &[String]) -> Result<Self, Error> {
        let words: Vec<CString> = words.iter().map(|word| c_string(word)).collect::<Result<_, _>>()?;
        let pointers: Vec<*const c_char> = words.iter().map(|word| word.as_ptr()).collect();
        // SAFETY: the pointers outlive the call, and rcl copies what it keeps.
        let (arguments, stray) = unsafe {
            let mut parsed = rcl_get_zero_initialized_arguments();
            let allocator = rcutils_get_default_allocator();
            check(rcl_parse_arguments(pointers.len() as c_int, pointers.as_ptr(), allocator, &mut parsed))?;
            let stray =
                rcl_arguments_get_count_unparsed(&parsed) + rcl_arguments_get_count_unparsed_ros(&parsed);
            (Self(parsed), stray)
        };
        // rcl would skip a `-p` that lacks `--ros-args`, and the setting with it.
        if stray > 1 {
            return Err(Error::input(
                "unknown argument; the arguments are --ros-args [-p NAME:=VALUE] [-r FROM:=TO] [--params-file FILE]",
            ));
        }
        Ok(arguments)
    }

    /// The name that `topic` has in the graph.
    pub(crate) fn resolve(&self, topic: &str, node: &str, namespace: &str) -> Result<String, Error> {
        let expanded = match topic.starts_with('/') {
            true => topic.to_owned(),
            false => format!("{}/{topic}", namespace.trim_end_matches('/')),
        };
        let (name, node, namespace) = (c_string(&expanded)?, c_string(node)?, c_string(namespace)?);
        // SAFETY: the strings outlive the call. The output is null or a string from `allocator`.
        unsafe {
            let mut remapped = ptr::null_mut();
            check(rcl_remap_topic_name(
                ptr::null(),
                &self.0,
                name.as_ptr(),
                node.as_ptr(),
                namespace.as_ptr(),
                rcutils_get_default_allocator(),
                &mut remapped,
            ))?;
            if remapped.is_null() {
                return Ok(expanded);
            }
            let resolved = CStr::from_ptr(remapped).to_string_lossy().into_owned();
            let allocator = rcutils_get_default_allocator();
            if let Some(deallocate) = allocator.deallocate {
                deallocate(remapped.cast(), allocator.state);
            }
            Ok(resolved)
        }
    }
}

impl Drop for Arguments {
    fn drop(&mut self) {
        // SAFETY: it was parsed, and is finalised only here.
        unsafe { rcl_arguments_fini(&mut self.0) };
    }
}

fn c_string(text: &str) -> Result<CString, Error> {
    CString::new(text).map_err(Error::input)
}

fn check(status: rcl_ret_t) -> Result<(), Error> {
    if status == RCL_RET_OK as rcl_ret_t {
        return Ok(());
    }
    // SAFETY: rcutils returns a null-terminated copy of this thread's last error.
    let message = unsafe {
        let error = rcutils_get_error_string();
        CStr::from_ptr(error.str_.as_ptr()).to_string_lossy().into_owned()
    };
    // What follows is a place in rcl's own source.
    Err(Error::input(message.split(", at ").next().unwrap_or(&message)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Arguments, Error> {
        Arguments::parse(&line.split(' ').map(str::to_owned).collect::<Vec<_>>())
    }

    #[test]
    fn names_follow_the_namespace_and_the_remappings() {
        let arguments = parse("gate --ros-args -r cmd_vel:=base/drive -r other:scan:=/elsewhere").unwrap();
        assert_eq!(arguments.resolve("cmd_vel", "gate", "/rex").unwrap(), "/rex/base/drive");
        assert_eq!(arguments.resolve("scan", "gate", "/").unwrap(), "/scan");
        assert_eq!(arguments.resolve("/clock", "gate", "/rex").unwrap(), "/clock");
    }

    #[test]
    fn a_setting_that_rcl_would_skip_is_refused() {
        assert!(parse("gate -p robot:=spot").is_err());
        assert!(parse("gate --ros-args robot").is_err());
        let error = parse("gate --ros-args --params-file /missing.yaml").err().unwrap();
        assert!(error.to_string().contains("/missing.yaml"));
    }
}
