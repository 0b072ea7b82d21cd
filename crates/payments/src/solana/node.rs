//! The calls that we make to a Solana node.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use solana_sdk::hash::Hash;
use solana_sdk::message::VersionedMessage;
use solana_sdk::program_pack::{IsInitialized, Pack};
use solana_sdk::pubkey::Pubkey;
use solana_sdk::transaction::VersionedTransaction;

use super::layout;
use crate::chain::ChainError;
use crate::rpc::{Rpc, RpcError};
use crate::settings::Commitment;

const UNSUPPORTED_TRANSACTION_VERSION: i64 = -32015;

type Result<T> = std::result::Result<T, ChainError>;

pub(super) struct Node(Rpc);

/// A value, and the slot at which the node read it.
#[derive(Deserialize)]
struct Read<T> {
    context: Context,
    value: T,
}

#[derive(Deserialize)]
struct Context {
    slot: u64,
}

/// Bytes in base64, and the name of that encoding.
type Encoded = (String, IgnoredAny);

pub(super) struct Blockhash {
    pub(super) hash: Hash,
    pub(super) slot: u64,
    pub(super) last_height: u64,
}

pub(super) struct Simulation {
    pub(super) slot: u64,
    pub(super) units: u32,
    pub(super) error: Option<Value>,
}

/// The newest finalized block. Slots can be skipped, so its two numbers differ.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Finalized {
    pub(super) absolute_slot: u64,
    pub(super) block_height: u64,
}

/// A transaction in an address's history.
#[derive(Deserialize)]
pub(super) struct Entry {
    pub(super) signature: String,
    pub(super) slot: u64,
    pub(super) err: Option<IgnoredAny>,
    /// Its memos, each after its length.
    pub(super) memo: Option<String>,
}

/// What a transaction id has to do with a message.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Landing {
    Succeeded,
    Failed,
    OtherMessage,
    /// The node doesn't have the transaction at that commitment.
    Unseen,
}

impl Node {
    pub(super) fn new(rpc: Rpc) -> Self {
        Self(rpc)
    }

    pub(super) async fn genesis_hash(&self) -> Result<String> {
        Ok(self.0.call("getGenesisHash", json!([])).await?)
    }

    /// Fails on a node that keeps no history, through which we could send a payment but never see it land.
    pub(super) async fn check_history(&self, address: &Pubkey) -> Result<()> {
        let params = json!([address.to_string(), { "limit": 1 }]);
        Ok(self.0.call::<Vec<Entry>>("getSignaturesForAddress", params).await.map(drop)?)
    }

    /// The node remembers nothing before this slot.
    pub(super) async fn first_available_slot(&self) -> Result<u64> {
        Ok(self.0.call("getFirstAvailableBlock", json!([])).await?)
    }

    pub(super) async fn finalized(&self) -> Result<Finalized> {
        Ok(self.0.call("getEpochInfo", json!([{ "commitment": "finalized" }])).await?)
    }

    pub(super) async fn lamports(&self, address: &Pubkey) -> Result<u64> {
        let params = json!([address.to_string(), { "commitment": "confirmed" }]);
        Ok(self.0.call::<Read<u64>>("getBalance", params).await?.value)
    }

    /// The mint or token account at `address`, if that is what is there.
    pub(super) async fn token_state<T: Pack + IsInitialized>(
        &self,
        address: &Pubkey,
        commitment: Commitment,
    ) -> Result<Option<T>> {
        #[derive(Deserialize)]
        struct Account {
            owner: String,
            data: Encoded,
        }
        let params = json!([address.to_string(), { "commitment": commitment, "encoding": "base64" }]);
        let account = self.0.call::<Read<Option<Account>>>("getAccountInfo", params).await?.value;
        let Some(account) = account.filter(|it| it.owner == spl_token_interface::ID.to_string()) else {
            return Ok(None);
        };
        Ok(T::unpack(&BASE64_STANDARD.decode(account.data.0).map_err(ChainError::unknown)?).ok())
    }

    pub(super) async fn latest_blockhash(&self) -> Result<Blockhash> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Latest {
            blockhash: String,
            last_valid_block_height: u64,
        }
        let params = json!([{ "commitment": "confirmed" }]);
        let Read::<Latest> { context, value } = self.0.call("getLatestBlockhash", params).await?;
        let hash = value.blockhash.parse().map_err(ChainError::unknown)?;
        Ok(Blockhash { hash, slot: context.slot, last_height: value.last_valid_block_height })
    }

    /// Checks no signature. With `any_blockhash`, the node puts in a blockhash of its own.
    pub(super) async fn simulate(&self, transaction: &VersionedTransaction, any_blockhash: bool) -> Result<Simulation> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Run {
            err: Option<Value>,
            units_consumed: Option<u32>,
        }
        let options =
            json!({ "commitment": "confirmed", "encoding": "base64", "replaceRecentBlockhash": any_blockhash });
        let params = json!([layout::encode(transaction)?, options]);
        let Read::<Run> { context, value } = self.0.call("simulateTransaction", params).await?;
        Ok(Simulation { slot: context.slot, units: value.units_consumed.unwrap_or_default(), error: value.err })
    }

    /// The node simulates it first, which spares us the fee of a transaction that would now fail.
    pub(super) async fn send(&self, transaction: &VersionedTransaction) -> Result<IgnoredAny> {
        let options = json!({ "encoding": "base64", "preflightCommitment": "confirmed" });
        Ok(self.0.call("sendTransaction", json!([layout::encode(transaction)?, options])).await?)
    }

    pub(super) async fn landing(
        &self,
        id: &str,
        message: &VersionedMessage,
        commitment: Commitment,
    ) -> Result<Landing> {
        #[derive(Deserialize)]
        struct Landed {
            transaction: Encoded,
            meta: Meta,
        }
        #[derive(Deserialize)]
        struct Meta {
            /// Success must be stated, so this may be null but not missing.
            #[serde(deserialize_with = "Option::deserialize")]
            err: Option<IgnoredAny>,
        }
        let options = json!({ "commitment": commitment, "encoding": "base64", "maxSupportedTransactionVersion": 0 });
        let landed: Landed = match self.0.call("getTransaction", json!([id, options])).await {
            Ok(Some(landed)) => landed,
            Ok(None) => return Ok(Landing::Unseen),
            Err(RpcError::Refused { code: UNSUPPORTED_TRANSACTION_VERSION, .. }) => return Ok(Landing::OtherMessage),
            Err(error) => return Err(error.into()),
        };
        let transaction = layout::decode(&landed.transaction.0).map_err(ChainError::unknown)?;
        Ok(match landed.meta.err {
            _ if transaction.message != *message => Landing::OtherMessage,
            Some(_) => Landing::Failed,
            None => Landing::Succeeded,
        })
    }

    /// A page of history, newest first. A node that has not reached `min_slot` refuses.
    pub(super) async fn history(
        &self,
        address: &Pubkey,
        before: Option<&str>,
        commitment: Commitment,
        min_slot: u64,
    ) -> Result<Vec<Entry>> {
        let options = json!({ "commitment": commitment, "minContextSlot": min_slot, "before": before });
        Ok(self.0.call("getSignaturesForAddress", json!([address.to_string(), options])).await?)
    }
}
