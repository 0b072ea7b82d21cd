use agentpay_core::Mode;
use agentpay_runtime::{Settings, StartError};
use agentpay_testkit::Storage;

use crate::complaint;

fn load(toml: &str, environment: &[(&str, &str)]) -> Result<Settings, StartError> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(file.path(), toml).unwrap();
    Settings::load(Some(file.path()), environment.iter().map(|(name, value)| ((*name).into(), (*value).into())))
}

#[test]
fn the_environment_overrides_the_file_which_overrides_the_defaults() {
    let chosen = |toml, environment| load(toml, environment).map(|it| (it.mode, it.server.base_url())).unwrap();
    let file = "mode = 'live'\n[server]\nbind = '127.0.0.1:1'";
    assert_eq!(chosen("", &[]), (Mode::Sandbox, "http://127.0.0.1:8402".into()));
    assert_eq!(chosen(file, &[]), (Mode::Live, "http://127.0.0.1:1".into()));
    assert_eq!(chosen(file, &[("AGENTPAY__SERVER__BIND", "127.0.0.1:2")]), (Mode::Live, "http://127.0.0.1:2".into()));
}

#[test]
fn the_variables_of_clients_and_empty_ones_are_ignored() {
    let environment = [("AGENTPAY_KEY", "a2a_x"), ("AGENTPAY_MODE", "live"), ("AGENTPAY__MODE", "")];
    assert_eq!(load("", &environment).unwrap().mode, Mode::Sandbox);
}

#[test]
fn a_list_is_an_array_in_the_file_and_comma_separated_in_the_environment() {
    let from_file = load("server.trusted_proxies = ['10.0.0.0/8', '::1']", &[]);
    let from_environment = load("", &[("AGENTPAY__SERVER__TRUSTED_PROXIES", "10.0.0.0/8, ::1")]);
    for settings in [from_file.unwrap(), from_environment.unwrap()] {
        let is_trusted = |peer: &str| settings.server.is_trusted_proxy(peer.parse().unwrap());
        assert_eq!(["10.1.2.3", "::1", "11.0.0.1"].map(is_trusted), [true, true, false]);
    }
}

#[test]
fn an_unknown_or_invalid_setting_is_named_and_nothing_is_created() {
    let storage = Storage::new();
    let settings = [
        ("COLOUR", "red"),
        ("SERVER__PORT", "80"),
        ("RATE_LIMITS__PAYS", "5"),
        ("MODE", "production"),
        ("SERVER__BIND", "8402"),
        ("SERVER__PUBLIC_URL", "pay.example.com"),
        ("SERVER__TRUSTED_PROXIES", "10.0.0.0/33"),
        ("DATABASE__PARALLELISM", "0"),
        ("RATE_LIMITS__SCALE", "-1"),
        ("RATE_LIMITS__PAY", "many"),
        ("RETENTION__IDEMPOTENCY_DAYS", "29"),
        ("RETENTION__RATE_COUNTER_DAYS", "0"),
        ("SECRET", "too short"),
    ];
    for (name, value) in settings {
        let message = complaint(&storage, &[(name, value)]);
        assert!(message.contains(&format!("(AGENTPAY__{name})")), "{message}");
    }
    assert_eq!(storage.folder().read_dir().unwrap().count(), 0);
}

#[test]
fn a_mistake_in_the_file_is_located_without_quoting_a_secret() {
    assert!(load("[server]\nprot = 1", &[]).unwrap_err().to_string().contains("server.prot"));
    let message = load("mode = 'live'\nsecret = \"hunter2", &[]).unwrap_err().to_string();
    assert!(message.contains("line 2") && !message.contains("hunter2"), "{message}");
}
