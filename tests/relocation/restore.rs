use std::fs;
use std::path::Path;

use agentpay_runtime::Settings;
use agentpay_runtime::relocation::{back_up, restore};
use agentpay_testkit::App;

use crate::backup::new_file;
use crate::{BUYER, agentpay, names_in, path_in, says, sqlite};

fn settings(data_dir: &Path) -> Settings {
    Settings::load(None, [("AGENTPAY__DATA_DIR".to_owned(), data_dir.display().to_string())]).unwrap()
}

fn archive_of(app: &App) -> String {
    let archive = path_in(app.storage.folder(), "books.tar");
    back_up(app.runtime.settings(), Path::new(&archive)).unwrap();
    archive
}

/// The archive, with an entry renamed and its header otherwise sound.
fn renaming(archive: &[u8], header: usize, name: &str) -> Vec<u8> {
    let mut renamed = archive.to_vec();
    let header = &mut renamed[header..header + 512];
    header[..100].copy_from_slice(format!("{name:\0<100}").as_bytes());
    header[148..156].fill(b' ');
    let sum: u32 = header.iter().copied().map(u32::from).sum();
    header[148..156].copy_from_slice(format!("{sum:07o}\0").as_bytes());
    renamed
}

#[test]
fn a_damaged_or_newer_archive_is_refused_and_leaves_nothing() {
    let app = App::on(sqlite(), &[]);
    new_file(&app.agent(BUYER, 5).key, "the stored text");
    let whole = fs::read(archive_of(&app)).unwrap();
    let find = |text: &str| whole.windows(text.len()).position(|bytes| bytes == text.as_bytes()).unwrap();
    let setting = |at: usize, byte: u8| [&whole[..at], &[byte], &whole[at + 1..]].concat();
    let (file, sums) = (find("the stored text") - 512, find("SHA256SUMS"));
    let cases = [
        (Vec::new(), "cut short"),
        (whole[..whole.len() / 2].to_vec(), "damaged"),
        (whole[..sums].to_vec(), "cut short"),
        (fs::read("Cargo.toml").unwrap(), "not made by agentpay backup"),
        (setting(find(BUYER), b'b'), "agentpay.db does not match"),
        (setting(file + 512, b'T'), "does not match"),
        ([&whole[..file], &whole[sums..]].concat(), "an entry is missing"),
        (renaming(&whole, file, "files/../../stray"), "unknown entry"),
        (setting(find("\"format\":1") + 9, b'2'), "newer release"),
    ];
    let (disk, damaged) = (tempfile::tempdir().unwrap(), app.storage.folder().join("damaged.tar"));
    for (bytes, words) in cases {
        fs::write(&damaged, bytes).unwrap();
        says(restore(&settings(&disk.path().join("new/data")), &damaged).unwrap_err().to_string(), words);
        assert_eq!(names_in(disk.path()), [""; 0], "{words}");
    }
}

#[test]
fn no_part_of_a_deployment_is_overwritten() {
    let app = App::on(sqlite(), &[]);
    let archive = archive_of(&app);
    for part in ["agentpay.db", "agentpay.db-wal", "secret", "files"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(part), "precious").unwrap();
        let refusal = restore(&settings(folder.path()), Path::new(&archive)).unwrap_err();
        says(refusal.to_string(), &format!("{part} exists already"));
        assert_eq!(names_in(folder.path()), [part]);
        assert_eq!(fs::read_to_string(folder.path().join(part)).unwrap(), "precious");
    }
}

#[test]
fn books_that_do_not_balance_are_restored_and_reported() {
    let mut app = App::on(sqlite(), &[]);
    app.deposit(BUYER, 5);
    app.tamper("UPDATE accounts SET balance = balance + 1 WHERE balance > 0");
    let (archive, new) = (archive_of(&app), sqlite());
    says(agentpay(1, &new, &["restore", &archive], &[]), BUYER);
    agentpay(1, &new, &["audit"], &[]);
}
