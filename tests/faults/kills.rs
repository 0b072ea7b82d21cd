//! `kill -9`. A kill counts only if it is seen to have interrupted work.

use agentpay_testkit::Storage;
use fastrand::Rng;

use crate::deployment::Deployment;
use crate::load::Load;
use crate::machine::on_own_machine;
use crate::postgres::{Postgres, new_folder};
use crate::{books, hesitate, rounds};

#[test]
fn on_sqlite_lose_nothing_and_repeat_nothing() {
    on_own_machine(|chance| kill_both(Deployment::on_sqlite(Storage::on(None)), chance));
}

#[test]
fn on_postgres_lose_nothing_and_repeat_nothing() {
    on_own_machine(|chance| {
        let postgres = Postgres::alone(&new_folder());
        kill_both(Deployment::on_postgres(&postgres.url(), 1), chance);
    });
}

fn kill_both(mut deployment: Deployment, chance: &mut Rng) {
    let load = Load::start(&deployment, chance);
    until_enough_hit("gateway", |round| kill_gateway(&mut deployment, &load, chance, round % 2 == 0));
    until_enough_hit("scheduler", |_| kill_scheduler(&mut deployment, &load, chance));
    books::check(deployment, load);
}

fn until_enough_hit(victim: &str, mut kill: impl FnMut(u64) -> bool) {
    let (mut kills, mut hits) = (0, 0);
    while hits < rounds() {
        assert!(kills < 20 * rounds(), "only {hits} of {kills} kills found the {victim} at work");
        hits += u64::from(kill(kills));
        kills += 1;
    }
    eprintln!("{hits} of {kills} kills found the {victim} at work.");
}

/// With the scheduler gone too, the next start has to recover SQLite's log.
fn kill_gateway(deployment: &mut Deployment, load: &Load, chance: &mut Rng, with_scheduler: bool) -> bool {
    load.wait_for_service(chance.usize(10..40));
    let cut_off_before = load.tally().cut_off;
    hesitate(chance);
    deployment.gateways.clear();
    if with_scheduler {
        deployment.schedulers.clear();
        deployment.add_scheduler();
    }
    deployment.add_gateway();
    load.tally().cut_off > cut_off_before
}

fn kill_scheduler(deployment: &mut Deployment, load: &Load, chance: &mut Rng) -> bool {
    load.wait_for_service(chance.usize(40..80));
    let backstage = deployment.backstage();
    backstage.provoke_scheduler();
    hesitate(chance);
    deployment.schedulers.clear();
    let was_at_work = backstage.in_hand() > 0;
    deployment.add_scheduler();
    was_at_work
}
