use std::sync::Arc;
use std::time::Duration;
use ureq::tls::{RootCerts, TlsConfig};

/// An HTTP client that trusts the system's certificates (or `SSL_CERT_FILE` and `SSL_CERT_DIR`) and leaves
/// the status code to its caller.
pub fn http_client() -> ureq::Agent {
    #[allow(deprecated, reason = "the provider that replaces ring adds minutes of C to every cold build")]
    let provider = rustls::crypto::ring::default_provider();
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(provider))
        .build();
    ureq::Agent::config_builder()
        .tls_config(tls)
        .http_status_as_error(false)
        .timeout_connect(Some(Duration::from_secs(15)))
        .build()
        .into()
}
