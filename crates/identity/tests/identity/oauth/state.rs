//! A callback counts only in the browser that began it, once, within ten minutes.

use super::*;

fn field(path: &str, name: &str) -> String {
    path.split(['?', '&']).find(|pair| pair.starts_with(&format!("{name}="))).unwrap().to_owned()
}

#[test]
fn starting_sets_a_short_lived_cookie_and_stores_nothing() {
    let world = World::sandbox();
    let start = world.app.anyone.get("/api/auth/gitlab");
    let cookie = start.set_cookie("a2a_oauth").unwrap();
    assert!(["HttpOnly", "SameSite=Lax", "Max-Age=600"].iter().all(|it| cookie.contains(it)), "{cookie}");

    let state = field(start.header("location").unwrap(), "state");
    for pair in [&state, start.cookie("a2a_oauth")] {
        assert!(!world.app.storage.contains(pair.split_once('=').unwrap().1));
    }
    assert_ne!(field(world.app.anyone.get("/api/auth/gitlab").header("location").unwrap(), "state"), state);
}

#[test]
fn another_gateway_finishes_the_sign_in() {
    let world = World::with(&[("SERVER__PUBLIC_URL", "https://pay.example.com")]);
    let second = world.app.second_gateway();
    let back = world.visit("github", "", Some(&ada()));
    let welcome = second.anyone.with("cookie", &back.cookie).get(&back.path);
    assert_eq!(world.user(welcome)["github_login"], "ada");
}

#[test]
fn a_callback_needs_the_cookie_and_the_state_of_one_start() {
    let world = World::sandbox();
    let [back, other] = [(); 2].map(|()| world.visit("github", "", Some(&ada())));
    let at_gitlab = world.visit("gitlab", "", Some(&ada()));
    let with_cookie = |cookie: &str| Return { cookie: cookie.into(), ..back.clone() };
    let with_path = |path| Return { path, ..back.clone() };
    let wrong = [
        with_cookie(""),
        with_cookie(&other.cookie),
        with_cookie("a2a_oauth=x"),
        with_cookie(&back.cookie.replace('=', "=AAAA")),
        with_path(back.path.replace("state=", "state=x")),
        with_path(back.path.replace("state=", "other=")),
        Return { path: format!("{}&{}", back.path, back.cookie), cookie: String::new() },
        Return { path: at_gitlab.path.replace("gitlab", "github"), ..at_gitlab },
    ];
    for attempt in &wrong {
        let start_url = format!("{}/api/auth/github", world.app.url);
        assert_refused(world.finish(attempt, ""), 400, "oauth_state_invalid", &start_url);
    }
    assert!(world.providers["github"].state().issued.is_empty());
    assert_eq!(world.user(world.finish(&back, ""))["github_login"], "ada");
}

#[test]
fn a_start_lasts_ten_minutes() {
    let world = World::sandbox();
    let [prompt, late] = [(); 2].map(|()| world.visit("google", "", Some(&ada())));
    world.app.advance(599);
    assert_eq!(world.user(world.finish(&prompt, ""))["email"], "ada@example.com");
    world.app.advance(1);
    assert_refused(world.finish(&late, ""), 400, "oauth_state_invalid", "10 minutes");
}

#[test]
fn a_callback_works_once() {
    let world = World::sandbox();
    for name in PROVIDERS {
        let back = world.visit(name, "", Some(&ada()));
        world.user(world.finish(&back, ""));
        assert_refused(world.finish(&back, ""), 400, "oauth_code_invalid", "start again");
    }
}

#[test]
fn a_code_from_another_browser_fails_the_proof_key() {
    let world = World::sandbox();
    for name in PROVIDERS {
        let [theirs, mut ours] = [(); 2].map(|()| world.visit(name, "", Some(&ada())));
        ours.path = ours.path.replace(&field(&ours.path, "code"), &field(&theirs.path, "code"));
        assert_refused(world.finish(&ours, ""), 400, "oauth_code_invalid", "start again");
    }
}
