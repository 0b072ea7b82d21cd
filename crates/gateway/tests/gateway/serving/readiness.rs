use agentpay_testkit::{App, race, wait_until};

use super::{ONE_THREAD, Thread, figure, occupy, queued};

#[test]
fn probes_are_answered_while_the_database_is_stuck_and_leave_one_write_waiting() {
    let app = App::with(&[ONE_THREAD]);
    let stuck = [Thread::Writer, Thread::Reader].map(|which| occupy(&app, which));
    let mut replies = race(6, |n| if n < 5 { app.anyone.get("/ready") } else { app.admin.get("/metrics") });
    let page = replies.pop().unwrap().text;
    replies.into_iter().for_each(|reply| drop(reply.refused(503, "unavailable")));
    app.anyone.get("/health").ok();

    assert_eq!([figure(&page, "ready"), figure(&page, "deadlines_due")], [Some(0.0), None], "{page}");
    assert_eq!(queued(&app), 2, "one write for all the probes, and the scrape's read");
    drop(stuck);
    app.anyone.get("/ready").ok();
}

#[test]
fn a_first_read_does_not_wait_for_a_stuck_writer() {
    let app = App::with(&[ONE_THREAD]);
    let _writer = occupy(&app, Thread::Writer);
    app.anyone.get("/api/ledger").ok();
}

#[test]
fn a_database_that_can_be_read_but_not_written_is_not_ready() {
    let app = App::sandbox();
    app.storage.tamper("ALTER TABLE wakeups RENAME TO out_of_reach");
    app.anyone.get("/ready").refused(503, "unavailable");
    app.anyone.get("/api/ledger").ok();
    app.storage.tamper("ALTER TABLE out_of_reach RENAME TO wakeups");
    wait_until("the gateway to be ready", || (app.anyone.get("/ready").status == 200).then_some(()));
}
