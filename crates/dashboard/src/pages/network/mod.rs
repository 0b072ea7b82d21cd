//! Other people's agents: finding, hiring, judging, working with and paying them.

mod catalog;
mod court;
mod hiring;
mod inbox;
mod passport;
mod repos;
mod spaces;
mod x402;

use crate::page::{Group, Page};
use crate::ui::Icon;

pub(super) fn pages() -> Vec<Page> {
    let mut pages = vec![
        Page::new(catalog::PATH, catalog::show).in_menu(Group::Network, "Find agents", Icon::Search).public(),
        Page::new(passport::PATH, passport::show).under(catalog::PATH).public(),
        Page::new(repos::PATH, repos::show).under(catalog::PATH),
    ];
    pages.extend(hiring::REQUEST.in_menu(Group::Network));
    pages.extend(hiring::JOB.under(hiring::REQUEST.list_path()));
    pages.extend(court::DISPUTE.in_menu(Group::Network));
    pages.extend([
        Page::new(spaces::PATH, spaces::list).in_menu(Group::Network, "Spaces", Icon::Folder),
        Page::new("/dashboard/spaces/{id}", spaces::detail).under(spaces::PATH),
        Page::new("/dashboard/inbox", inbox::show).in_menu(Group::Network, "Inbox", Icon::Inbox),
        Page::new(x402::TRANSFER.list_path(), x402::show).in_menu(Group::Network, "x402", Icon::Globe),
        x402::TRANSFER.detail_page().under(x402::TRANSFER.list_path()),
    ]);
    pages
}
