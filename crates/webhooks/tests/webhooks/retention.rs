use agentpay_testkit::{App, json};

use crate::harness::{ALLOW_LOOPBACK, deliveries, emit, progress, subscriber};
use crate::receiver::Receiver;

const DAY: u64 = 86_400;

#[test]
fn a_finished_delivery_goes_some_days_after_its_last_attempt_and_a_pending_one_stays() {
    let app = App::with(&[ALLOW_LOOPBACK, ("RETENTION__WEBHOOK_DELIVERY_DAYS", "2")]);
    let receiver = Receiver::answering(200);
    let owner = subscriber(&app, "acme/bot", &receiver);
    for status in [200, 410, 500] {
        receiver.answer(status);
        emit(&app, "acme/bot", 1);
        app.run_scheduler();
    }
    let prune = || {
        let age = std::time::Duration::from_secs(2 * DAY);
        app.block_on(agentpay_webhooks::prune_deliveries(app.runtime.queue(), age)).unwrap();
        deliveries(&owner).len()
    };
    app.pass_time(2 * DAY);
    assert_eq!(prune(), 3);
    app.pass_time(1);
    assert_eq!((prune(), progress(&owner)), (1, json!(["pending", 1])));

    receiver.answer(200);
    app.run_scheduler();
    app.advance(2 * DAY);
    assert_eq!(progress(&owner), json!(["delivered", 2]));
    app.advance(1);
    assert_eq!((deliveries(&owner).len(), receiver.count()), (0, 4));
}
