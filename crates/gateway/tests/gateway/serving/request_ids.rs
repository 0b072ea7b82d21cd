use std::collections::BTreeSet;

use agentpay_store::RequestId;
use agentpay_testkit::App;

#[test]
fn every_reply_has_an_id_which_is_the_callers_own_if_that_is_plain() {
    let app = App::sandbox();
    let id_of =
        |sent: &str, path| app.anyone.with("x-request-id", sent).get(path).header("x-request-id").unwrap().to_owned();
    for path in ["/health", "/api/me/keys", "/nowhere", "/dashboard", "/docs/style.css"] {
        assert_eq!(id_of("7c9e6679-7425-40de-944b-e07fc1f90ae7", path), "7c9e6679-7425-40de-944b-e07fc1f90ae7");
    }
    assert_eq!(id_of(&"x".repeat(64), "/health"), "x".repeat(64));

    let unfit = ["", "two words", "\",\"level\":\"ERROR", "a\tb", &"x".repeat(65)];
    let made: BTreeSet<_> = unfit.iter().map(|sent| id_of(sent, "/health")).collect();
    assert_eq!(made.len(), unfit.len());
    assert!(made.iter().all(|id| id.len() == 16 && id.chars().all(|it| it.is_ascii_hexdigit())), "{made:?}");
}

#[test]
fn the_id_follows_its_request_onto_the_stores_threads_and_does_not_stay_there() {
    let app = App::sandbox();
    let look = || app.runtime.queue().write(|_| Ok(RequestId::current().map(|id| id.as_str().to_owned())));
    let seen = app.block_on(RequestId::scope(RequestId::parse(b"first"), look())).unwrap();
    assert_eq!([seen, app.block_on(look()).unwrap()], [Some("first".into()), None]);
}
