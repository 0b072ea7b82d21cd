//! PostgreSQL goes away and comes back, and our processes stay.

use agentpay_testkit::{race, tally};

use crate::deployment::Deployment;
use crate::load::Load;
use crate::machine::on_own_machine;
use crate::postgres::{Postgres, Stop, new_folder};
use crate::{books, hesitate, rounds};

#[test]
fn callers_get_503_while_postgres_is_down_and_service_resumes() {
    on_own_machine(|chance| {
        let mut postgres = Postgres::alone(&new_folder());
        let deployment = Deployment::on_postgres(&postgres.url(), 1);
        let load = Load::start(&deployment, chance);
        for mode in (0..rounds().div_ceil(10)).flat_map(|_| [Stop::Fast, Stop::Immediate]) {
            load.wait_for_service(60);
            deployment.backstage().provoke_scheduler();
            hesitate(chance);
            postgres.stop(mode);
            let reads = race(40, |_| load.keys[0].get("/api/escrow"));
            assert_eq!(tally(&reads), [("unavailable", 40)]);
            load.wait_for_503s(2);
            postgres.start();
        }
        load.wait_for_service(60);
        let log = deployment.gateways[0].stderr();
        assert!(!log.contains("no answer in time"), "requests took turns to wait for a connection: {log}");
        books::check_all_were_answered(deployment, load);
    });
}
