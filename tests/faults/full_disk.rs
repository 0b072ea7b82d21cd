//! The database's disk fills up, and later has room again.

use agentpay_testkit::{Storage, wait_until};

use crate::books;
use crate::deployment::Deployment;
use crate::load::Load;
use crate::machine::{Disk, on_own_machine};
use crate::postgres::{Postgres, new_folder};

/// The processes' logs are on the same disk.
#[test]
fn under_sqlite_means_503_until_there_is_room() {
    on_own_machine(|chance| {
        let storage = Storage::on(None);
        let disk = Disk::mount(storage.folder());
        let deployment = Deployment::on_sqlite(storage);
        let load = Load::start(&deployment, chance);
        for _ in 0..2 {
            fill_under_load(&disk, &deployment, &load);
            disk.make_room();
        }
        load.wait_for_service(60);
        books::check_all_were_answered(deployment, load);
    });
}

#[test]
fn under_postgres_means_503_until_there_is_room() {
    on_own_machine(|chance| {
        let folder = new_folder();
        let disk = Disk::mount(&folder);
        let mut postgres = Postgres::alone(&folder);
        let deployment = Deployment::on_postgres(&postgres.url(), 1);
        let load = Load::start(&deployment, chance);

        // A table that can't grow fails a statement.
        fill_under_load(&disk, &deployment, &load);
        disk.make_room();
        postgres.start();

        // A log that can't grow brings the server down.
        fill_under_load(&disk, &deployment, &load);
        let use_up_log = "SELECT pg_logical_emit_message(true, 'test', ''), pg_switch_wal()";
        wait_until("PostgreSQL to run out of log", || postgres.sql(use_up_log).err());
        load.wait_for_503s(1);
        disk.make_room();
        postgres.start();

        load.wait_for_service(60);
        books::check_all_were_answered(deployment, load);
    });
}

fn fill_under_load(disk: &Disk, deployment: &Deployment, load: &Load) {
    load.wait_for_service(60);
    deployment.backstage().pass_interval();
    disk.fill();
    load.wait_for_503s(10);
}
