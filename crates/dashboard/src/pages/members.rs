//! The other humans in an account, and the way into the accounts of others.

use maud::html;

use crate::json::Json;
use crate::page::{Group, Page, Result, Stop, View};
use crate::ui::{Card, Field, Form, Icon, Table, Tone, badge, empty, pager, sentence, url, when};
use crate::visit::Visit;

const SWITCH: &str = "/dashboard/switch";
const ROLES: [(&str, &str); 2] =
    [("viewer", "Viewer: reads the books"), ("approver", "Approver: also decides approvals")];

pub(super) fn pages() -> Vec<Page> {
    vec![
        Page::new("/dashboard/members", list).in_menu(Group::Account, "Members", Icon::People),
        Page::new(SWITCH, switch).for_members(),
    ]
}

async fn list(visit: Visit) -> Result {
    let list = visit.list("list_members", &[]).await?;
    let role = |it: &Json| badge(Tone::Plain, sentence(it["role"].text()));
    let set = |label| Form::post("/api/me/members", label);
    let advice = "Add a colleague to read the books, or to decide approvals while you are away.";
    let members = Table::new(list["members"].items())
        .column("Member", |it| html! { b { (it["email"]) } })
        .minor("Added", |it| when(&it["created_at"]))
        .figure("Role", role)
        .actions(|it| {
            let of_member = |label| set(label).hidden("email", &it["email"]);
            let change = of_member("Change role").field(Field::select("role", "Role", ROLES).value(&it["role"]));
            let remove = of_member("Remove").hidden("role", "none").confirm("{email} loses access at once.");
            html! { (change.button()) (remove.danger().button()) }
        })
        .or(empty(Icon::People, "It's just you", advice, ""));
    let accounts = Table::new(visit.accounts())
        .column("Owner", |it| html! { b { (it["owner_email"]) } })
        .figure("Your role", role)
        .actions(|it| html! { a.button href=(url(SWITCH, &[("account", it["account"].text())])) { "Open" } });
    let add = set("Add member")
        .about("No email is sent. They see your account when they sign in with this address.")
        .field(Field::text("email", "Email").placeholder("finance@example.com").required())
        .field(Field::select("role", "Role", ROLES))
        .done("Added {email}");
    let body = html! {
        .card { (members) }
        (pager(&visit, &list))
        @if !visit.accounts().is_empty() { (Card::new("Accounts that you are a member of", accounts)) }
    };
    Ok(View::new("Members", body)
        .lead("A member can't spend, make keys or change a limit.")
        .actions(add.primary().icon(Icon::Plus).button()))
}

async fn switch(visit: Visit) -> Result {
    let known = visit.accounts().iter().find(|it| it["account"] == visit.param("account"));
    Err(Stop::Switch(known.map(|it| it["account"].to_string()).unwrap_or_default()))
}
