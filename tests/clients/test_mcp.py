"""The official MCP SDK on both transports, configured as the manual says."""

import asyncio
import json
from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from gateway import BINARY, ROOT
from manual import blocks
from rig.web import PATIENCE

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@asynccontextmanager
async def connect(gateway, key, transport, mode="auto"):
    text = blocks("mcp.md", "Connect a client", "json")[["http", "stdio"].index(transport)]
    settings = json.loads(text.replace("http://127.0.0.1:8402", gateway.url).replace("a2a_…", key))
    settings = settings["mcpServers"]["agentpay"]
    async with httpx2.AsyncClient(headers=settings.get("headers"), trust_env=False, timeout=PATIENCE) as http:
        if transport == "http":
            server = streamable_http_client(settings["url"], http_client=http)
        else:
            server = StdioServerParameters(**settings | {"command": str(BINARY.parent / settings["command"])})
        async with Client(server, mode=mode, read_timeout_seconds=PATIENCE) as client:
            yield client


async def call(client, tool, **arguments) -> dict:
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return json.loads(result.content[0].text)


async def refusal(client, tool, **arguments) -> list[str]:
    result = await client.call_tool(tool, arguments)
    assert result.is_error
    return [block.text for block in result.content]


@pytest.mark.parametrize("mode", ["auto", "legacy"])
@pytest.mark.parametrize("transport", ["http", "stdio"])
async def test_a_model_lists_pays_escrows_and_is_refused(gateway, transport, mode):
    key = gateway.owner_of("acme/bot", dollars=1).post("/api/me/keys", preset="full")["key"]
    async with connect(gateway, key, transport, mode) as client:
        assert client.protocol_version == {"auto": "2026-07-28", "legacy": "2025-11-25"}[mode]
        assert "idempotency_key" in client.instructions
        tools = [it.model_dump(by_alias=True, exclude_none=True) for it in (await client.list_tools()).tools]
        assert tools == json.loads((ROOT / "docs/mcp-tools.json").read_text())

        payment = {"to_repo": "shop/api", "amount": 0.25, "idempotency_key": "first"}
        assert [(await call(client, "pay", **payment))["replayed"] for _ in range(2)] == [False, True]
        held = await call(client, "hold_escrow", **payment)
        await call(client, "release_escrow", escrow_id=held["escrow_id"], idempotency_key="done")
        assert (await call(client, "get_balance"))["balance"] == 0.5

        reply, advice = await refusal(client, "pay", to_repo="shop/api", amount=1.4, idempotency_key="too much")
        assert json.loads(reply)["code"] == "insufficient_funds"
        assert advice.startswith("Next: ")


@pytest.mark.parametrize("transport", ["http", "stdio"])
async def test_a_waiting_call_holds_up_no_other(gateway, transport):
    key = gateway.owner_of("acme/bot", dollars=1).post("/api/me/keys", preset="pay")["key"]
    async with connect(gateway, key, transport) as client:
        cursor = (await call(client, "list_events"))["next_cursor"]
        news, paid = await asyncio.gather(
            call(client, "list_events", cursor=cursor, wait_seconds=30),
            call(client, "pay", to_repo="shop/api", amount=0.1, idempotency_key="first"),
        )
        assert news["events"][0]["data"]["receipt_id"] == paid["receipt_id"]


async def test_the_bridge_outlives_its_server_and_its_key_and_says_which_is_wrong(gateway):
    owner = gateway.owner_of("acme/bot", dollars=1)
    made = owner.post("/api/me/keys")
    async with connect(gateway, made["key"], "stdio") as client:
        await call(client, "get_balance")
        gateway.kill()
        problem, advice = await refusal(client, "get_balance")
        assert gateway.url in problem
        assert "AGENTPAY_API" in advice

        gateway.environment["AGENTPAY__SERVER__BIND"] = gateway.url.removeprefix("http://")
        gateway.start()
        assert (await call(client, "get_balance"))["balance"] == 1

        owner.post("/api/me/keys/revoke", id=made["id"])
        problem, advice = await refusal(client, "get_balance")
        assert "revoked" in problem
        assert "AGENTPAY_KEY" in advice


@pytest.mark.parametrize("chain", ["base"], indirect=True)
async def test_a_model_buys_by_x402(deployment, agent, stall):
    agent.fund(1)
    key = agent.owner.post("/api/me/keys", preset="pay")["key"]
    async with connect(deployment, key, "http") as client:
        await call(client, "x402_fetch", url=stall.url, max_amount=0.01, idempotency_key="first")
    assert agent.ending("purchase")["status"] == "settled"
    assert (agent.balance(), agent.chain.balance(stall.address)) == (0.99, 10_000)


@pytest.mark.parametrize("chain", ["base"], indirect=True)
async def test_a_model_is_told_not_to_buy_again_when_the_seller_hangs_up(deployment, agent, stall):
    def take_the_money_and_hang_up(payment):
        stall.settle(payment)
        raise ConnectionError

    stall.when_paid = take_the_money_and_hang_up
    agent.fund(1)
    key = agent.owner.post("/api/me/keys", preset="pay")["key"]
    async with connect(deployment, key, "http") as client:
        _, advice = await refusal(client, "x402_fetch", url=stall.url, max_amount=0.01, idempotency_key="first")
        assert "don't buy this again" in advice
        assert agent.ending("purchase")["status"] == "settled"
        assert (await call(client, "list_events"))["events"][-1]["event"] == "x402.settled"
