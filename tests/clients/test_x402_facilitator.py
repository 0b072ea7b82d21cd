"""The operator's own sellers settle through us, on each chain."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from rig.chain import DOLLAR
from rig.stall import Stall
from rig.web import decode


@pytest.fixture
def stall(chain, agent):
    with Stall(chain, agent.facilitator()) as stall:
        yield stall


def test_the_official_seller_uses_our_facilitator(chain, agent, typescript, buyer):
    wallet, seller = chain.wallet(5 * DOLLAR), typescript.seller(chain, "$1.25", agent.facilitator())

    reply = buyer.buy(chain, wallet, f"{seller.url}/paid")

    assert (reply.status_code, reply.json()["goods"]) == (200, "delivered")
    [transfer] = agent.transfers("facilitated")
    receipt = decode(reply.headers["PAYMENT-RESPONSE"])
    assert (receipt["payer"], receipt["transaction"]) == (wallet.address, transfer["transaction"])
    assert (chain.balance(seller.address), agent.balance()) == (1_250_000, 0)


@pytest.mark.parametrize("version", [1, 2])
def test_one_payment_settled_eight_times_at_once_succeeds_once(chain, typescript, stall, version):
    stall.version = version
    payment = typescript.sign(chain, chain.wallet(DOLLAR), stall.challenge())
    assert stall.facilitator.ask("verify", payment, stall.requirements()).json()["isValid"]
    assert chain.sent() == []

    with ThreadPoolExecutor(8) as pool:
        reasons = list(pool.map(lambda _: stall.settle(payment).get("errorReason", ""), range(8)))

    assert sorted(reasons) == [""] + ["duplicate_settlement"] * 7
    assert chain.balance(stall.address) == 10_000


def test_a_slow_settlement_is_pending_with_its_transaction(chain, deployment, agent, typescript, stall):
    deployment.restart(WAIT_SECONDS=0)
    stall.facilitator = agent.facilitator()
    payment = typescript.sign(chain, chain.wallet(DOLLAR), stall.challenge())
    chain.pause()

    pending = stall.settle(payment)
    assert (pending["success"], pending["errorReason"]) == (False, "settlement_pending")

    chain.resume()
    agent.ending("facilitated")
    settled = stall.settle(payment)
    assert (settled["success"], settled["transaction"]) == (True, pending["transaction"])
