//! Signatures that prove a document came from this deployment.

use agentpay_store::{Fault, Result, Tx};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64URL;
use ring::digest::{SHA256, digest};
use ring::hmac;
use ring::signature::{ED25519, Ed25519KeyPair, KeyPair, UnparsedPublicKey};
use schemars::JsonSchema;
use serde::Serialize;

/// A type of signed document. Each has keys of its own, so that one never passes for another.
#[derive(Clone, Copy, Debug)]
pub struct Signer(&'static str);

pub(crate) const RECEIPTS: Signer = Signer("receipt");
pub(crate) const WORK_RECEIPTS: Signer = Signer("work-receipt");

/// Signs the manifests of clearing batches.
pub const CLEARING_MANIFESTS: Signer = Signer("clearing");

/// Signs passports.
pub const PASSPORTS: Signer = Signer("passport");

/// Every type of document that carries an Ed25519 signature.
pub(crate) const PUBLISHED: [Signer; 3] = [RECEIPTS, PASSPORTS, WORK_RECEIPTS];

/// An Ed25519 public key, as RFC 8037 describes one.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Jwk {
    kty: &'static str,
    crv: &'static str,
    alg: &'static str,
    r#use: &'static str,
    kid: String,
    x: String,
}

impl Signer {
    /// The HMAC-SHA256 of `payload`.
    pub fn hmac(self, tx: &Tx, payload: &str) -> Vec<u8> {
        hmac::sign(&self.hmac_key(tx), payload.as_bytes()).as_ref().to_vec()
    }

    /// Whether `signature` is that HMAC, compared in constant time.
    pub fn has_hmac(self, tx: &Tx, payload: &str, signature: &[u8]) -> bool {
        hmac::verify(&self.hmac_key(tx), payload.as_bytes(), signature).is_ok()
    }

    /// The Ed25519 signature of `payload`, in base64url. It is a hundred times slower than the HMAC.
    pub fn ed25519(self, tx: &Tx, payload: &str) -> Result<String> {
        Ok(BASE64URL.encode(self.key_pair(tx)?.sign(payload.as_bytes())))
    }

    /// Whether the HMAC, in hex, and the Ed25519 signature are right. One of them may be left out.
    pub fn has_signed(self, tx: &Tx, payload: &str, hmac: Option<&str>, ed25519: Option<&str>) -> Result<bool> {
        let by_hmac = hmac.map(|it| hex::decode(it.trim()).is_ok_and(|it| self.has_hmac(tx, payload, &it)));
        let by_key = ed25519.map(|it| self.has_ed25519(tx, payload, it)).transpose()?;
        Ok(matches!((by_hmac, by_key), (Some(true), Some(true) | None) | (None, Some(true))))
    }

    /// The `kid` under which `/.well-known/jwks.json` lists the key.
    pub fn key_id(self, tx: &Tx) -> Result<String> {
        self.public_key(tx).map(|key| key.kid)
    }

    fn has_ed25519(self, tx: &Tx, payload: &str, signature: &str) -> Result<bool> {
        let key = UnparsedPublicKey::new(&ED25519, *self.key_pair(tx)?.public_key());
        let signature = BASE64URL.decode(signature.trim().trim_end_matches('='));
        Ok(signature.is_ok_and(|signature| key.verify(payload.as_bytes(), &signature).is_ok()))
    }

    pub(crate) fn public_key(self, tx: &Tx) -> Result<Jwk> {
        let x = BASE64URL.encode(self.key_pair(tx)?.public_key());
        // The key's id is its RFC 7638 thumbprint.
        let canonical = format!(r#"{{"crv":"Ed25519","kty":"OKP","x":"{x}"}}"#);
        let kid = BASE64URL.encode(digest(&SHA256, canonical.as_bytes()));
        Ok(Jwk { kty: "OKP", crv: "Ed25519", alg: "EdDSA", r#use: "sig", kid, x })
    }

    fn hmac_key(self, tx: &Tx) -> hmac::Key {
        hmac::Key::new(hmac::HMAC_SHA256, tx.secret().derive(&format!("{}-hmac", self.0)).as_ref())
    }

    fn key_pair(self, tx: &Tx) -> Result<Ed25519KeyPair> {
        let seed = tx.secret().derive(&format!("{}-ed25519", self.0));
        Ok(Ed25519KeyPair::from_seed_unchecked(seed.as_ref()).map_err(Fault::internal)?)
    }
}
