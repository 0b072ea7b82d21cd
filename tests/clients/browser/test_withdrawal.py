"""Real money leaves through the dashboard, on a local chain."""

import pytest

from browser.tab import Tab


@pytest.mark.parametrize("chain", ["base"], indirect=True)
def test_an_owner_withdraws_after_a_mistyped_address(chromium, chain, deployment, agent):
    agent.fund(1.5)
    address = chain.wallet().address
    tab = Tab(chromium, deployment)
    tab.sign_in(agent.owner, "/dashboard/x402")
    tab.sees(deployment.treasury.address)
    assert tab.flaws() == []
    tab.photograph("x402-on")

    tab.submit("Withdraw", {"Amount": "1.25", "Address": address[:20]})
    tab.confirm()
    tab.sees("“Address”")
    tab.fill({"Address": address}, tab.dialog)
    tab.press("Withdraw", tab.dialog)
    tab.confirm()
    tab.page.wait_for_url("**/x402/xfer_*")
    tab.sees("Settled")
    assert tab.flaws() == []
    tab.photograph("x402-transfer")
    tab.page.context.close()
    assert (chain.balance(address), tab.errors) == (1_250_000, [])
