use super::*;

#[track_caller]
fn assert_not_invited(response: Response) {
    assert_refused(response, 403, "sign_up_forbidden", "AGENTPAY__OAUTH__ALLOW");
}

#[test]
fn an_empty_list_admits_nobody_new_but_existing_users_sign_in() {
    let world = World::with(&[("MODE", "live")]);
    for name in PROVIDERS {
        assert_not_invited(world.sign_in(name, &ada()));
    }
    assert!(!world.app.storage.contains("ada@example.com"));

    let session = world.invite("ada@example.com");
    assert_eq!(world.user(world.sign_in("google", &ada())), world.me(&session));
    let at_work = account(2, "ada", "ada@work.example");
    world.user(world.link("github", &session, &at_work));
    assert_eq!(world.user(world.sign_in("github", &at_work)), world.me(&session));
}

#[test]
fn the_list_admits_by_address_domain_or_forge_login() {
    let list = " Ada@Example.com, @Corp.example,lab.example , *@shop.example, GitHub:OctoCat, gitlab:@tanuki,";
    let world = World::with(&[("MODE", "live"), ("OAUTH__ALLOW", list)]);
    let cases = [
        ("google", "x", "ada@example.com", true),
        ("google", "x", "bob@example.com", false),
        ("google", "x", "a@corp.example", true),
        ("gitlab", "x", "a@LAB.example", true),
        ("github", "x", "a@shop.example", true),
        ("google", "x", "a@notcorp.example", false),
        ("google", "x", "a@sub.corp.example", false),
        ("google", "x", "corp.example@else.example", false),
        ("github", "octocat", "cat@else.example", true),
        ("gitlab", "octocat", "other@else.example", false),
        ("gitlab", "Tanuki", "dog@else.example", true),
        ("github", "tanuki", "other@else.example", false),
    ];
    for (id, (name, login, email, is_admitted)) in (1..).zip(cases) {
        let outcome = world.sign_in(name, &account(id, login, email));
        if is_admitted {
            assert_eq!(world.user(outcome)["email"], email.to_lowercase());
        } else {
            assert_not_invited(outcome);
        }
    }
}

#[test]
fn a_second_github_address_counts_only_if_verified() {
    let world = World::with(&[("MODE", "live"), ("OAUTH__ALLOW", "@corp.example")]);
    let with_work = |is_verified| {
        let emails = vec![("ada@example.com".into(), true), ("ada@corp.example".into(), is_verified)];
        world.sign_in("github", &Account { emails, ..ada() })
    };
    assert_not_invited(with_work(false));
    assert_eq!(world.user(with_work(true))["email"], "ada@corp.example");
}

#[test]
fn a_sandbox_ignores_the_list() {
    let world = World::with(&[("OAUTH__ALLOW", "@corp.example")]);
    assert_eq!(world.user(world.sign_in("google", &ada()))["email"], "ada@example.com");
}
