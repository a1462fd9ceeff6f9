//! Keeps Fast DDS from delivering to our nodes through shared memory. There, a node restarted after
//! `kill -9` takes over the dead one's port, and now and then discovers its peers but never hears from them.

use crate::Error;
use std::io::Write;
use tempfile::NamedTempFile;

const VARIABLES: [&str; 2] = ["FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE"];
/// Discovery stays as it is. `FASTDDS_BUILTIN_TRANSPORTS` would not do: ROS overrides it on localhost.
const PROFILE: &str = r#"<profiles xmlns="http://www.eprosima.com">
  <participant profile_name="bt_agent" is_default_profile="true">
    <rtps><defaultUnicastLocatorList><locator><udpv4/></locator></defaultUnicastLocatorList></rtps>
  </participant>
</profiles>"#;

/// The user's own profile wins. Keep the file until the node has started.
///
/// # Safety
/// It sets environment variables, so the process must have one thread.
pub(crate) unsafe fn receive_by_udp() -> Result<Option<NamedTempFile>, Error> {
    if VARIABLES.iter().any(|name| std::env::var_os(name).is_some()) {
        return Ok(None);
    }
    let mut file = NamedTempFile::with_prefix("bt_agent_dds_")?;
    file.write_all(PROFILE.as_bytes())?;
    // SAFETY: by the caller's promise.
    unsafe { std::env::set_var(VARIABLES[0], file.path()) };
    Ok(Some(file))
}
