use agentpay_testkit::property::{any_case, for_fewer};
use agentpay_testkit::{App, Client, Value, json};
use alloy::primitives::Address;
use base64::prelude::{BASE64_STANDARD, Engine};
use proptest::prelude::*;
use proptest::sample::select;

use super::{REQUESTS, verdict};
use crate::server::{decode, encode};
use crate::wallet::{authorize, sign};
use crate::{AGENT, NETWORK, SHOP, TREASURY, offer, start_with};

const DEPOSIT: &str = "/api/x402/deposit";

fn facilitating() -> (App, Client) {
    // A long run makes more deposits than a user gets in a day.
    let (app, _) = start_with(&[("X402__FACILITATOR", "true"), ("X402__DAILY_RELAYS", "1000000")]);
    let key = app.agent(AGENT, 0).key;
    (app, key)
}

fn junk() -> impl Strategy<Value = Value> {
    let shapes = vec![json!(null), json!(true), json!(-1), json!(0.5), json!([]), json!({ "a": [] })];
    prop_oneof![select(shapes), "(0x)?[0-9a-f]{0,140}|-?[0-9]{1,80}|\\PC{0,8}".prop_map(Value::from)]
}

#[test]
fn a_payment_verifies_in_either_version_under_any_name_of_its_network() {
    let (_app, key) = facilitating();
    let name = || prop_oneof![Just(NETWORK.to_owned()), any_case("base-sepolia")];
    for_fewer(REQUESTS * 2, (1..1_000_000_000_u64, name(), name(), any::<bool>()), |(units, paid, asked, is_old)| {
        let payload = sign(&authorize(SHOP, units))["payload"].take();
        let mut offer = offer(SHOP, units);
        offer["network"] = asked.into();
        let payment = if is_old {
            offer["maxAmountRequired"] = offer["amount"].take();
            json!({ "x402Version": 1, "scheme": "exact", "network": paid, "payload": payload })
        } else {
            json!({ "x402Version": 2, "accepted": { "scheme": "exact", "network": paid }, "payload": payload })
        };
        assert_eq!(verdict(&key, &payment, &offer), "valid");
    });
}

#[test]
fn no_other_network_passes_for_ours() {
    let (_app, key) = facilitating();
    let payment = sign(&authorize(SHOP, 1));
    for_fewer(
        REQUESTS,
        "eip155:(8453|0+84532|84532[0-9:])|base|base-sepolia[a-z-]|solana(-devnet)?|84532|",
        |network| {
            let (mut payment, mut offer) = (payment.clone(), offer(SHOP, 1));
            payment["accepted"]["network"] = network.clone().into();
            assert_eq!(verdict(&key, &payment, &offer), "invalid_network");
            offer["network"] = network.into();
            assert_eq!(verdict(&key, &payment, &offer), "invalid_network");
        },
    );
}

#[test]
fn an_address_is_read_in_one_case_or_with_its_checksum() {
    let (_app, key) = facilitating();
    let payment = sign(&authorize(SHOP, 1));
    for_fewer(REQUESTS, ("[1-9a-f][0-9a-f]{39}", 0..5_usize, 0..40_usize), |(digits, form, place)| {
        let checksummed = digits.parse::<Address>().unwrap().to_string().split_off(2);
        let mut mistyped = checksummed.clone().into_bytes();
        mistyped[place] ^= if mistyped[place].is_ascii_alphabetic() { b'a' ^ b'A' } else { 0 };
        let sound = [digits.clone(), digits.to_uppercase(), checksummed];
        let forms = [&sound[..], &[String::from_utf8(mistyped).unwrap(), format!("0x{digits}")]].concat();
        let written = &forms[form];
        let reason = verdict(&key, &payment, &offer(&format!("0x{written}"), 1));
        assert_eq!(reason != "invalid_payment_requirements", sound.contains(written), "{written}: {reason}");
    });
}

#[test]
fn junk_in_any_field_that_counts_spoils_a_payment() {
    let (_app, key) = facilitating();
    let sale = json!({ "payment": sign(&authorize(SHOP, 987_654_321)), "offer": offer(SHOP, 987_654_321) });
    let signed =
        ["from", "to", "value", "validBefore", "nonce"].map(|it| format!("/payment/payload/authorization/{it}"));
    let outer =
        ["", "/x402Version", "/accepted", "/accepted/scheme", "/accepted/network", "/payload", "/payload/signature"];
    let offered = ["scheme", "network", "amount", "asset", "payTo"].map(|it| format!("/offer/{it}"));
    let places: Vec<_> = outer.map(|it| format!("/payment{it}")).into_iter().chain(signed).chain(offered).collect();
    for_fewer(REQUESTS / 2, (select(places), junk()), |(place, junk)| {
        let mut sale = sale.clone();
        *sale.pointer_mut(&place).unwrap() = junk;
        // In a list, so that a blank is not taken for a missing field.
        let payment = if sale["payment"].is_object() { sale["payment"].take() } else { json!([sale["payment"]]) };
        assert_ne!(verdict(&key, &payment, &sale["offer"]), "valid");
    });
}

#[test]
fn a_challenge_asks_for_the_exact_amount_and_takes_its_answer_padded_or_not() {
    let (_app, key) = facilitating();
    for_fewer(REQUESTS * 4, (100_000..1_000_000_000_u64, "[ -~é]{0,5}", any::<bool>()), |(units, note, is_padded)| {
        let body = json!({ "amount": format!("{units}e-6") });
        let challenge = decode(key.post(DEPOSIT, body.clone()).header("payment-required").unwrap());
        assert_eq!(challenge["accepts"][0]["amount"], units.to_string());

        let mut payment = sign(&authorize(TREASURY, units));
        payment["extensions"] = json!({ "note": note });
        let header = encode(&payment);
        let header = if is_padded { &header } else { header.trim_end_matches('=') };
        let amount = key.with("payment-signature", header).post(DEPOSIT, body).ok()["transfer"]["amount"].take();
        assert_eq!(amount.to_string().parse(), Ok(agentpay_core::Money::from_micros(units.try_into().unwrap())));
    });
}

#[test]
fn a_header_that_is_no_payment_gets_400() {
    let (_app, key) = facilitating();
    let bytes = prop_oneof![any::<Vec<u8>>(), junk().prop_map(|json| json.to_string().into_bytes())];
    let header =
        prop_oneof!["[!-~]{1,40}", bytes.prop_map(|bytes| BASE64_STANDARD.encode([b" ", &bytes[..]].concat()))];
    for_fewer(REQUESTS, ("payment-signature|x-payment", header), |(name, header)| {
        key.with(&name, &header).post(DEPOSIT, json!({ "amount": 1 })).refused(400, "invalid_payload");
    });
}
