"""A seller of our own, for version 1 and for conduct that the official one doesn't show."""

import httpx

from rig.chain import Chain
from rig.peers import Facilitator
from rig.web import Server, decode, encode


class Stall(Server):
    """Asks for `offer` at every path. A test may change the offer, the version and what it does when paid."""

    def __init__(self, chain: Chain, facilitator: Facilitator):
        super().__init__()
        self.chain, self.facilitator = chain, facilitator
        self.address = chain.wallet().address
        self.version = 2
        self.offer = {
            "scheme": "exact",
            "network": chain.network,
            "amount": "10000",
            "asset": chain.asset,
            "payTo": self.address,
            "maxTimeoutSeconds": 60,
            "extra": chain.offer_extra(facilitator.gas_payer),
        }
        self.when_paid = self.deliver
        self.requests: list[httpx.Request] = []
        self.payments: list[dict] = []

    def requirements(self) -> dict:
        """The offer, in the fields of the stall's version."""
        if self.version == 2:
            return self.offer
        offer = self.offer | {"network": self.chain.v1_network, "resource": self.url}
        offer["maxAmountRequired"] = offer.pop("amount")
        return offer | {"description": "goods", "mimeType": "application/json"}

    def challenge(self) -> dict:
        challenge = {"x402Version": self.version, "error": "payment required", "accepts": [self.requirements()]}
        return challenge | ({"resource": {"url": self.url}} if self.version == 2 else {})

    def demand(self) -> httpx.Response:
        if self.version == 2:
            return httpx.Response(402, json={}, headers={"PAYMENT-REQUIRED": encode(self.challenge())})
        return httpx.Response(402, json=self.challenge())

    def settle(self, payment: dict) -> dict:
        return self.facilitator.ask("settle", payment, self.requirements()).json()

    def deliver(self, payment: dict) -> httpx.Response:
        receipt = self.settle(payment)
        header = {"PAYMENT-RESPONSE" if self.version == 2 else "X-PAYMENT-RESPONSE": encode(receipt)}
        if not receipt["success"]:
            return httpx.Response(402, json=receipt, headers=header)
        return httpx.Response(200, json={"goods": "delivered"}, headers=header)

    def answer(self, request):
        self.requests.append(request)
        header = request.headers.get("PAYMENT-SIGNATURE" if self.version == 2 else "X-PAYMENT")
        if not header:
            return self.demand()
        self.payments.append(decode(header))
        return self.when_paid(decode(header))
