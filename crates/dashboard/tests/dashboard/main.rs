//! The pages, as a browser gets them. `tests/clients/browser` drives them in a real one.
#![cfg(test)]

use agentpay_testkit::App;

#[test]
fn a_page_is_for_those_who_have_signed_in() {
    let app = App::sandbox();
    assert_eq!(app.anyone.get("/dashboard/keys").header("location"), Some("/dashboard/sign-in"));
    let page = app.agent("acme/bot", 5).owner.get("/dashboard/keys");
    assert!(page.status == 200 && page.text.contains("Rotate"), "{}", page.text);
}
