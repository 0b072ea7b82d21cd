"""The official x402 buyers, seller and facilitator."""

import asyncio
import json
import subprocess
from pathlib import Path
from typing import NamedTuple

import httpx
from eth_account import Account
from x402 import x402Client
from x402.http.clients import x402HttpxClient
from x402.mechanisms.evm import EthAccountSigner
from x402.mechanisms.evm.exact import register_exact_evm_client
from x402.mechanisms.svm import KeypairSigner
from x402.mechanisms.svm.exact import register_exact_svm_client

from rig.chain import Chain, Wallet
from rig.web import PATIENCE, http

FOLDER = Path(__file__).resolve().parents[1] / "peers"
MODULES = FOLDER / "node_modules"


class Facilitator(NamedTuple):
    url: str
    gas_payer: str
    headers: dict[str, str]

    def ask(self, step: str, payment: dict, offer: dict) -> httpx.Response:
        """`step` is "verify" or "settle"."""
        body = {"x402Version": payment["x402Version"], "paymentPayload": payment, "paymentRequirements": offer}
        return http.post(f"{self.url}/{step}", json=body, headers=self.headers)


class Seller(NamedTuple):
    """Charges for /paid and not for /free. Both echo the request's method, headers and body."""

    url: str
    address: str


class TypeScript:
    """One Node.js process, which plays every part."""

    def __enter__(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._node = subprocess.Popen(["node", FOLDER / "main.js"], text=True, **pipes)
        self._url = self._node.stdout.readline().strip()
        assert self._url, "the TypeScript peers did not start"
        return self

    def __exit__(self, *_):
        self._node.kill()
        self._node.communicate()

    def _run(self, command: str, **fields) -> dict:
        reply = http.post(f"{self._url}/{command}", json=fields)
        assert reply.is_success, reply.text
        return reply.json()

    def buy(self, chain: Chain, wallet: Wallet, url: str, body: dict | None = None, headers=None) -> httpx.Response:
        """GETs, or POSTs the body, and pays if asked to."""
        request = {"headers": {"Content-Type": "application/json", **(headers or {})}}
        if body is not None:
            request |= {"method": "POST", "body": json.dumps(body)}
        reply = self._run("buy", wallet=_describe(chain, wallet), url=url, request=request)
        return httpx.Response(reply["status"], headers=reply["headers"], content=reply["body"])

    def sign(self, chain: Chain, wallet: Wallet, challenge: dict) -> dict:
        """The payment for a challenge of either version, not yet sent."""
        return self._run("sign", wallet=_describe(chain, wallet), challenge=challenge)

    def facilitator(self, chain: Chain) -> Facilitator:
        wallet = chain.gas_wallet()
        return Facilitator(self._run("facilitator", wallet=_describe(chain, wallet))["url"], wallet.address, {})

    def seller(self, chain: Chain, price: str, facilitator: Facilitator) -> Seller:
        address = chain.wallet().address
        fields = {"chain": chain.name, "network": chain.network, "payTo": address, "price": price}
        started = self._run("seller", facilitatorUrl=facilitator.url, headers=facilitator.headers, **fields)
        return Seller(started["url"], address)


class Python:
    def buy(self, chain: Chain, wallet: Wallet, url: str, body: dict | None = None, headers=None) -> httpx.Response:
        client = x402Client().set_spend_controls({"max_amount_per_payment": "$1000"})
        if chain.name == "base":
            register_exact_evm_client(client, EthAccountSigner(Account.from_key(wallet.key)), chain.network)
        else:
            register_exact_svm_client(client, KeypairSigner.from_base58(wallet.key), chain.network, rpc_url=chain.url)

        async def send():
            async with x402HttpxClient(client, trust_env=False, timeout=PATIENCE) as paying:
                return await paying.request("GET" if body is None else "POST", url, json=body, headers=headers)

        return asyncio.run(send())


def _describe(chain: Chain, wallet: Wallet) -> dict:
    networks = {"network": chain.network, "v1Network": chain.v1_network}
    return {"chain": chain.name, "rpcUrl": chain.url, "key": wallet.key, **networks}
