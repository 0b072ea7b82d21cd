"""Withdrawals, on each chain."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from rig.chain import DOLLAR
from rig.deployment import Agent, refusal
from rig.web import PATIENCE


@pytest.fixture(autouse=True)
def _funded(agent):
    agent.fund(1.5)


@pytest.fixture
def address(chain):
    return chain.wallet().address


def test_a_human_withdraws_once_for_each_idempotency_key(chain, agent, address):
    first, again = (agent.withdraw(1.234567, f" {address}\n", idempotency_key="rent-for-may") for _ in range(2))

    assert (first.status_code, first.json()["balance"]) == (200, 0.265433)
    assert again.json()["transfer_id"] == first.json()["transfer_id"]
    assert chain.balance(address) == 1_234_567


def test_a_refused_withdrawal_moves_nothing(chain, deployment, agent, typescript, address):
    Agent(deployment, typescript, "other/bot").fund(5)
    sent = len(chain.sent())
    other_chain = "0x" + "12" * 20 if chain.name == "solana" else "4zMMC9srt5Ri5X14GAgXhaHii3GnPAEERYPJgZJDncDU"

    for bad in [address[:20], other_chain, chain.asset, deployment.treasury.address, deployment.gas_payer.address]:
        reply = agent.withdraw(1, bad)
        assert (reply.status_code, reply.json()["field"]) == (400, "address")
    assert agent.withdraw(0.01, address).json()["field"] == "amount"
    assert refusal(agent.withdraw(1.6, address)) == (402, "insufficient_funds")
    by_key = agent.key.send("/api/x402/withdraw", {"amount": 1, "network": chain.network, "address": address})
    assert by_key.status_code in (401, 403)

    agent.owner.post("/api/me/credit", credit_limit=5)
    assert refusal(agent.withdraw(1.6, address)) == (402, "insufficient_funds")
    agent.owner.post("/api/me/policy", max_amount=0.5)
    assert refusal(agent.withdraw(1, address)) == (403, "policy_max_amount")
    chain.down = True
    assert refusal(agent.withdraw(0.5, address)) == (503, "chain_unavailable")
    chain.down = False

    assert (agent.balance(), agent.transfers("withdrawal"), len(chain.sent())) == (1.5, [], sent)


def test_credit_must_be_repaid_first(deployment, agent, address):
    shop = deployment.owner_of("shop/api")
    agent.owner.post("/api/me/credit", credit_limit=5)
    agent.owner.post("/api/me/safety", velocity_max_usd=10)
    agent.owner.post("/api/pay", to_repo="shop/api", amount=1.75)
    shop.post("/api/pay", to_repo="acme/bot", amount=1)

    assert refusal(agent.withdraw(0.5, address)) == (409, "credit_outstanding")

    agent.owner.post("/api/me/credit/repay")
    assert agent.withdraw(0.5, address).json()["balance"] == 0.25


def test_the_treasury_promises_no_more_than_it_holds(chain, deployment, agent, address):
    deployment.restart(WAIT_SECONDS=0)
    unbacked = deployment.owner_of("unbacked/bot", dollars=2)
    body = {"network": chain.network, "address": address}
    assert refusal(unbacked.send("/api/x402/withdraw", {"amount": 2, **body})) == (503, "treasury_short")

    chain.pause()
    assert agent.withdraw(1, address).status_code == 202
    assert refusal(unbacked.send("/api/x402/withdraw", {"amount": 1, **body})) == (503, "treasury_short")

    chain.resume()
    assert agent.ending("withdrawal")["status"] == "settled"
    assert deployment.admin.get("/api/admin/reserves")["surplus"] == -2
    correction = {"from_repo": "unbacked/bot", "to_repo": "system/treasury", "reference": "undo", "reason": "unbacked"}
    deployment.admin.post("/api/admin/adjust", amount=2, **correction)


@pytest.mark.parametrize("delivered", [True, False], ids=["after_broadcast", "before_broadcast"])
def test_kill_9_ends_in_one_payment(chain, deployment, agent, address, delivered):
    sending = chain.stall_next_send(deliver=delivered)
    with ThreadPoolExecutor() as pool:
        request = pool.submit(agent.withdraw, 1, address)
        assert sending.wait(PATIENCE)
        deployment.restart()
        assert isinstance(request.exception(), httpx.TransportError)

    assert agent.ending("withdrawal")["status"] == "settled"
    assert (agent.balance(), chain.balance(address)) == (0.5, DOLLAR)


def test_a_dropped_withdrawal_is_sent_again(chain, deployment, agent, address):
    deployment.restart(WAIT_SECONDS=0)
    chain.pause()
    assert agent.withdraw(1, address).status_code == 202

    chain.drop_pending()
    chain.resume()

    assert agent.ending("withdrawal")["status"] == "settled"
    assert (agent.balance(), chain.balance(address)) == (0.5, DOLLAR)


def test_a_withdrawal_is_held_until_it_has_expired(chain, deployment, agent, address):
    deployment.restart(WAIT_SECONDS=0)
    chain.pause()
    assert agent.withdraw(1, address).json()["balance"] == 0.5

    chain.expire()

    assert agent.ending("withdrawal")["status"] == "failed"
    assert (agent.balance(), chain.balance(address)) == (1.5, 0)
