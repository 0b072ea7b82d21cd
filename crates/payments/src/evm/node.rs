//! The node's methods, typed.

use alloy::primitives::{Address, B256, Bytes, U64, U128};
use alloy::sol_types::SolCall;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::chain::ChainError;
use crate::rpc::{Rpc, RpcError};

type Result<T> = std::result::Result<T, ChainError>;

/// The error code for a call that reverted.
const REVERTED: i64 = 3;

pub(super) struct Node(pub(super) Rpc);

#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    pub(super) number: u64,
    pub(super) timestamp: u64,
    pub(super) base_fee: u128,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Receipt {
    pub(super) transaction_hash: B256,
    pub(super) block_number: U64,
    status: U64,
    pub(super) logs: Vec<Log>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Log {
    pub(super) address: Address,
    pub(super) topics: Vec<B256>,
    pub(super) data: Bytes,
    pub(super) transaction_hash: B256,
}

impl Receipt {
    pub(super) fn has_succeeded(&self) -> bool {
        self.status == U64::from(1)
    }
}

impl Node {
    pub(super) async fn chain_id(&self) -> Result<u64> {
        Ok(self.0.call::<U64>("eth_chainId", json!([])).await?.to())
    }

    pub(super) async fn head(&self) -> Result<Block> {
        self.block("latest".into()).await
    }

    /// The newest block that has this many confirmations, counting itself as one.
    pub(super) async fn confirmed(&self, confirmations: u64) -> Result<Block> {
        let head = self.head().await?;
        match confirmations.saturating_sub(1) {
            0 => Ok(head),
            depth => self.block(quantity(head.number.saturating_sub(depth))).await,
        }
    }

    async fn block(&self, which: Value) -> Result<Block> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Header {
            number: U64,
            timestamp: U64,
            base_fee_per_gas: U128,
        }
        let header: Header = self.0.call("eth_getBlockByNumber", json!([which, false])).await?;
        Ok(Block {
            number: header.number.to(),
            timestamp: header.timestamp.to(),
            base_fee: header.base_fee_per_gas.to(),
        })
    }

    /// Each read names its block, so that a node that lags fails instead of answering about the past.
    pub(super) async fn read<C: SolCall>(&self, contract: Address, call: C, at: Block) -> Result<C::Return> {
        let answer = self.try_read(contract, call, at).await?;
        answer.ok_or_else(|| ChainError::unknown(format!("{contract} did not answer {}", C::SIGNATURE)))
    }

    /// `None` if the contract reverts, or returns something else.
    pub(super) async fn try_read<C: SolCall>(
        &self,
        contract: Address,
        call: C,
        at: Block,
    ) -> Result<Option<C::Return>> {
        let params = json!([{ "to": contract, "data": Bytes::from(call.abi_encode()) }, quantity(at.number)]);
        let returned: Option<Bytes> = unless_reverted(self.0.call("eth_call", params).await)?;
        Ok(returned.and_then(|bytes| C::abi_decode_returns_validate(&bytes).ok()))
    }

    /// The gas that this transaction would use, or `None` if it would revert.
    pub(super) async fn simulate(&self, from: Address, to: Address, data: &Bytes) -> Result<Option<u64>> {
        let params = json!([{ "from": from, "to": to, "data": data }]);
        Ok(unless_reverted(self.0.call::<U64>("eth_estimateGas", params).await)?.map(|gas| gas.to()))
    }

    pub(super) async fn has_code(&self, address: Address, at: Block) -> Result<bool> {
        Ok(!self.0.call::<Bytes>("eth_getCode", json!([address, quantity(at.number)])).await?.is_empty())
    }

    pub(super) async fn coins(&self, address: Address) -> Result<u128> {
        Ok(self.0.call::<U128>("eth_getBalance", json!([address, "latest"])).await?.to())
    }

    /// How many of the address's transactions are mined, which is the nonce of the next.
    pub(super) async fn mined_count(&self, address: Address) -> Result<u64> {
        Ok(self.0.call::<U64>("eth_getTransactionCount", json!([address, "latest"])).await?.to())
    }

    pub(super) async fn tip(&self) -> Result<u128> {
        Ok(self.0.call::<U128>("eth_maxPriorityFeePerGas", json!([])).await?.to())
    }

    pub(super) async fn send(&self, transaction: &Bytes) -> Result<B256> {
        Ok(self.0.call("eth_sendRawTransaction", json!([transaction])).await?)
    }

    pub(super) async fn receipt(&self, hash: B256) -> Result<Option<Receipt>> {
        Ok(self.0.call("eth_getTransactionReceipt", json!([hash])).await?)
    }

    pub(super) async fn logs(&self, contract: Address, topics: &Value, first: u64, last: u64) -> Result<Vec<Log>> {
        let (first, last) = (quantity(first), quantity(last));
        let filter = json!({ "address": contract, "topics": topics, "fromBlock": first, "toBlock": last });
        Ok(self.0.call("eth_getLogs", json!([filter])).await?)
    }
}

fn quantity(number: u64) -> Value {
    format!("{number:#x}").into()
}

/// Not every node uses the code, but each uses the word.
fn unless_reverted<T>(answer: std::result::Result<T, RpcError>) -> Result<Option<T>> {
    match answer {
        Err(RpcError::Refused { code, message, .. }) if code == REVERTED || message.contains("revert") => Ok(None),
        answer => Ok(Some(answer?)),
    }
}
