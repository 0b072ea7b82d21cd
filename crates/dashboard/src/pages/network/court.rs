//! Disputes, and the arbiters who decide them.

use agentpay_core::Money;
use maud::{Markup, html};

use crate::json::Json;
use crate::pages::instruments::fields::{agents, percentage, verbatim};
use crate::pages::instruments::{Instrument, Subject};
use crate::ui::{Card, Facts, Field, Icon, Table, agent, dollars, empty, money, object, or_dash, progress};

const DECISIONS: [(&str, &str); 3] =
    [("release", "Pay the provider"), ("slash", "Refund the buyer"), ("split", "Split the money")];

pub(super) static DISPUTE: Instrument = Instrument {
    name: "Dispute",
    plural: "Disputes",
    about: "Arbiters decide who gets the money. A buyer opens one from a locked work claim or a delivered job.",
    icon: Icon::Scales,
    path: "/dashboard/court/{id}",
    id_prefix: "wd",
    list: ("list_disputes", "disputes"),
    get: ("get_dispute", "dispute"),
    statuses: &["open", "accepted", "executed", "cancelled", "expired"],
    titled_by: &["reason"],
    parties: &[("Buyer", "buyer_repo"), ("Provider", "provider_repo")],
    amount: ("In dispute", "amount"),
    facts: &[
        ("Reason", "reason", or_dash),
        ("Work claim", "claim_id", object),
        ("Job", "job_id", object),
        ("Evidence", "evidence_uri", verbatim),
        ("Its hash", "evidence_hash", verbatim),
        ("Buyer's bond", "complainant_bond", money),
        ("Provider's bond", "respondent_bond", money),
        ("Named arbiters", "named_arbiters", agents),
    ],
    progress: Some(|it| {
        let (cast, needed) = (votes(|field| it[field].whole()), it["min_arbiters"].whole());
        progress("Votes", format!("{cast} of {needed}"), cast, needed)
    }),
    parts,
    actions,
    ..Instrument::PLAIN
};

fn votes(count: impl Fn(&str) -> i64) -> i64 {
    ["votes_release", "votes_slash", "votes_split"].into_iter().map(count).sum()
}

fn decision(decision: &Json) -> Markup {
    match DECISIONS.iter().find(|(name, _)| decision == *name) {
        Some((_, words)) => html! { (words) },
        None => html! { span.muted { "Not yet" } },
    }
}

fn parts(it: &Subject) -> Markup {
    let vote = |seat: &Json| {
        html! {
            (decision(&seat["decision"]))
            @if seat["decision"] == "split" { ", " (percentage(&seat["split_bps"])) " to the provider" }
            small { (seat["note"]) }
        }
    };
    let seats = Table::new(it.reply["arbiters"].items())
        .column("Arbiter", |seat| agent(&seat["arbiter_repo"]))
        .column("Vote", vote)
        .figure("Bond", |seat| money(&seat["bond_usd"]))
        .or(empty(Icon::Scales, "No arbiters to show", "With no ruling by the deadline, the provider is paid.", ""));
    let outcome = Facts::new()
        .optional("Ruling", &it["decision"], decision)
        .row("To the provider", money(&it["paid_to_provider"]))
        .row("To the buyer", money(&it["refunded_to_buyer"]))
        .row("Bonds slashed", money(&it["slashed_to_pool"]));
    html! {
        @if it.is("executed") || it.is("expired") { (Card::new("Outcome", outcome)) }
        (Card::new("Arbiters", seats))
    }
}

fn actions(it: &Subject) -> Markup {
    let seats = it.reply["arbiters"].items();
    let candidates = it.referees(seats, "arbiter_repo", &it["named_arbiters"]);
    let undecided = seats.iter().filter(|seat| !seat["decision"].is_set() && it.owns(&seat["arbiter_repo"]));
    let voters: Vec<_> = undecided.map(|seat| seat["arbiter_repo"].to_string()).collect();
    let invited = it["respondent_bond_invited"].money();

    let cancel = it.step("/api/dispute/cancel", "Withdraw").confirm("Every bond returns, and the deal carries on.");
    let respond = it
        .step("/api/dispute/respond", "Stake a bond")
        .confirm(format!("You stake {}, and lose it if the arbiters rule for the buyer.", dollars(invited)));
    let accept = it
        .step("/api/dispute/accept", "Take a seat")
        .about(format!("You stake {}, which returns at the end.", dollars(it["arbiter_bond_required"].money())))
        .field(Field::own_agent("arbiter_repo", "As", &candidates));
    let vote = it
        .step("/api/dispute/vote", "Vote")
        .field(Field::own_agent("arbiter_repo", "As", &voters))
        .field(Field::select("decision", "Decision", DECISIONS).half())
        .field(Field::percent("split_bps", "In a split, the provider gets").value(5000).half())
        .field(Field::text("note", "Note").placeholder("Optional"))
        .confirm("A vote can't be changed, and the one that makes the quorum moves the money.");
    html! {
        @if it.is("open") || it.is("accepted") {
            @if it.am("buyer_repo") && votes(|field| it[field].whole()) == 0 { (cancel.button()) }
            @if it.am("provider_repo") && invited > Money::ZERO && it["respondent_bond"].money() == Money::ZERO {
                (respond.button())
            }
            @if !candidates.is_empty() { (accept.button()) }
            @if !voters.is_empty() { (vote.primary().button()) }
        }
    }
}
