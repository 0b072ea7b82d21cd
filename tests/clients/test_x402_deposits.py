"""Deposits, on each chain."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from rig.chain import DOLLAR
from rig.deployment import DEPOSIT, Agent, refusal
from rig.web import PATIENCE, decode, encode


def test_an_official_client_deposits(chain, deployment, agent, buyer):
    wallet = chain.wallet(20 * DOLLAR)

    reply = buyer.buy(chain, wallet, deployment.url + DEPOSIT, {"amount": 12.345678}, agent.key.headers)

    assert reply.status_code == 200, reply.text
    transfer, receipt = reply.json()["transfer"], decode(reply.headers["PAYMENT-RESPONSE"])
    assert (transfer["status"], transfer["payer"], transfer["repo"]) == ("settled", wallet.address, "acme/bot")
    assert receipt == {
        "success": True,
        "transaction": transfer["transaction"],
        "network": chain.network,
        "payer": wallet.address,
    }
    assert reply.json()["balance"] == agent.balance() == 12.345678
    assert chain.balance(wallet.address) == 7_654_322


def test_a_client_of_version_1_deposits(chain, agent, typescript):
    challenge = agent.key.send(DEPOSIT, {"amount": 3}).json()
    payment = typescript.sign(chain, chain.wallet(3 * DOLLAR), challenge)

    reply = agent.key.send(DEPOSIT, {"amount": 3}, {"X-PAYMENT": encode(payment)})

    assert decode(reply.headers["X-PAYMENT-RESPONSE"])["network"] == chain.v1_network
    assert agent.balance() == 3


def test_one_payment_sent_eight_times_at_once_credits_once(chain, deployment, agent, typescript):
    payment = agent.sign_deposit(5)

    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: agent.deposit(5, payment), range(8)))

    assert [reply.status_code for reply in replies] == [200] * 8
    assert len({reply.json()["transfer_id"] for reply in replies}) == 1
    other = Agent(deployment, typescript, "other/bot")
    assert refusal(other.deposit(5, payment)) == (409, "duplicate_settlement")
    assert (agent.balance(), other.balance()) == (5, 0)


def test_twenty_payments_at_once_all_settle(chain, agent):
    wallet = chain.wallet(20 * DOLLAR)
    payments = [agent.sign_deposit(1, wallet) for _ in range(20)]

    with ThreadPoolExecutor(20) as pool:
        replies = list(pool.map(lambda payment: agent.deposit(1, payment), payments))

    assert [reply.status_code for reply in replies] == [200] * 20
    assert (agent.balance(), chain.balance(wallet.address)) == (20, 0)


@pytest.mark.parametrize("delivered", [True, False], ids=["after_broadcast", "before_broadcast"])
def test_kill_9_ends_in_one_credit(chain, deployment, agent, delivered):
    payment = agent.sign_deposit(5)
    sending = chain.stall_next_send(deliver=delivered)
    with ThreadPoolExecutor() as pool:
        request = pool.submit(agent.deposit, 5, payment)
        assert sending.wait(PATIENCE)
        deployment.restart()
        assert isinstance(request.exception(), httpx.TransportError)

    transfer = agent.ending("deposit")

    assert transfer["status"] == "settled"
    assert agent.deposit(5, payment).json()["transfer_id"] == transfer["id"]
    assert agent.balance() == 5


def test_a_slow_deposit_is_pending_and_never_a_fresh_challenge(chain, deployment, agent):
    deployment.restart(WAIT_SECONDS=0)
    payment = agent.sign_deposit(5)
    chain.pause()

    for reply in [agent.deposit(5, payment), agent.deposit(5, payment)]:
        assert (reply.status_code, reply.json()["balance"]) == (202, 0)
        assert "PAYMENT-REQUIRED" not in reply.headers
        assert decode(reply.headers["PAYMENT-RESPONSE"])["errorReason"] == "settlement_pending"

    chain.resume()
    assert (agent.ending("deposit")["status"], agent.balance()) == ("settled", 5)


def test_a_deposit_that_expires_unsent_credits_nothing(chain, deployment, agent):
    deployment.restart(WAIT_SECONDS=0)
    payment = agent.sign_deposit(5)
    chain.pause()
    assert agent.deposit(5, payment).status_code == 202

    chain.expire()

    assert agent.ending("deposit")["status"] == "failed"
    assert refusal(agent.deposit(5, payment)) == (422, "transfer_failed")
    assert agent.balance() == 0


def test_a_payment_that_met_an_outage_can_be_sent_again(chain, agent):
    payment = agent.sign_deposit(5)
    chain.down = True
    assert refusal(agent.deposit(5, payment)) == (503, "chain_unavailable")

    chain.down = False
    assert agent.deposit(5, payment).json()["balance"] == 5
