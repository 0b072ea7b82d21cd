"""The local chains against official peers alone, so that a failure elsewhere is ours."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from rig.chain import DOLLAR
from rig.web import decode, eventually


def test_an_official_buyer_pays_the_official_seller(chain, buyer, typescript, official_facilitator):
    wallet, seller = chain.wallet(5 * DOLLAR), typescript.seller(chain, "$1.25", official_facilitator)

    reply = buyer.buy(chain, wallet, f"{seller.url}/paid")

    assert (reply.status_code, reply.json()["goods"]) == (200, "delivered")
    assert decode(reply.headers["PAYMENT-RESPONSE"])["payer"] == wallet.address
    assert (chain.balance(wallet.address), chain.balance(seller.address)) == (3_750_000, 1_250_000)


@pytest.mark.parametrize("version", [1, 2])
def test_an_official_buyer_pays_the_stall(chain, typescript, stall, version):
    stall.version = version
    assert typescript.buy(chain, chain.wallet(DOLLAR), stall.url).status_code == 200
    assert chain.balance(stall.address) == 10_000


def test_a_paused_chain_settles_once_it_resumes(chain, typescript, stall):
    payment = typescript.sign(chain, chain.wallet(DOLLAR), stall.challenge())
    chain.pause()
    with ThreadPoolExecutor() as pool:
        receipt = pool.submit(stall.settle, payment)
        eventually(chain.sent)
        assert chain.balance(stall.address) == 0
        chain.resume()
        assert receipt.result()["success"]
    assert chain.balance(stall.address) == 10_000


def test_an_expired_payment_does_not_settle(chain, typescript, stall):
    payment = typescript.sign(chain, chain.wallet(DOLLAR), stall.challenge())
    chain.expire()
    assert not stall.settle(payment)["success"]
    assert chain.balance(stall.address) == 0
