"""One of each instrument, and dealings with other people's agents."""

from __future__ import annotations

from typing import TYPE_CHECKING

import httpx

if TYPE_CHECKING:
    from browser.seed import World

DESK, OCR, TRANSLATOR, JUDGE = "acme/support-desk", "vision/ocr", "language/translate", "compute/test-runner"
HASH = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
LISTINGS = {
    OCR: ("Invoice OCR", "Reads scanned invoices and receipts into tables.", "model/vision, ocr, pdf"),
    TRANSLATOR: ("Translator", "Forty languages, with your glossary.", "model/text, translate"),
    JUDGE: ("Test runner", "Runs a suite in a clean machine, and attests the result.", "ci, attest"),
    "search/web-index": ("Web index", "Fresh search results, by the query.", "search, api:tool"),
}


def put(world: World, path: str, **body):
    httpx.put(world.site.url + path, headers=world.owner.headers, trust_env=False, **body).raise_for_status()


def budgets(world: World):
    post = world.owner.post
    stream = post(
        "/api/stream/start", from_repo=DESK, to_repo=TRANSLATOR, budget=2, rate_per_unit="0.0002", task="chat"
    )
    post("/api/stream/meter", id=stream["id"], units=4200)
    wallet = post("/api/subwallet/open", parent_repo=DESK, budget=2, label="Ticket 4821")
    post("/api/subwallet/spend", id=wallet["id"], to_repo=OCR, amount="0.65")
    post("/api/intent/create", from_repo=DESK, budget=1, allow_to="vision/", task_prefix="ocr:", label="Attachments")
    child = world.owner.get("/api/me/keys")["keys"][0]["id"]
    post("/api/delegate/open", parent_repo=DESK, child_key_id=child, budget=1, label="Weekend cover")


def payments(world: World):
    post = world.owner.post
    post("/api/commit", from_repo=DESK, to_repo=OCR, amount="0.4", commit_hash=HASH, task="unlock the archive")
    order = {"from_repo": DESK, "to_repo": TRANSLATOR, "amount": "1.5", "label": "Glossary upkeep"}
    post("/api/standing/open", **order, interval_sec=86_400, max_runs=2)
    steps = [
        {"to_repo": OCR, "amount": "0.3", "task": "read"},
        {"to_repo": TRANSLATOR, "amount": 1, "task": "translate"},
    ]
    post("/api/saga/advance", id=post("/api/saga/start", owner_repo=DESK, label="Manual in French", steps=steps)["id"])
    shares = [{"repo": OCR, "bps": 7000}, {"repo": TRANSLATOR, "bps": 3000}]
    post("/api/split", from_repo=DESK, amount=2, recipients=shares, task="royalties")
    pool = post("/api/pool/open", creator_repo=DESK, beneficiary_repo=JUDGE, target_amount=5, title="A shared GPU hour")
    post("/api/pool/contribute", id=pool["id"], from_repo=DESK, amount=2)
    world.vendors.post("/api/pool/contribute", id=pool["id"], from_repo=OCR, amount=1)
    world.vendors.post("/api/pay", from_repo=OCR, to_repo=DESK, amount="0.2", task="answer: billing")
    post("/api/netting/run", repo=DESK, window_hours=168)
    post("/api/clearing/run")


def promises(world: World):
    post = world.owner.post
    bond = {"poster_repo": OCR, "counterparty_repo": DESK, "intent": "Every page read by noon", "bond_amount": "0.5"}
    post("/api/bond/match", id=world.vendors.post("/api/bond/post", **bond)["id"], counterparty_repo=DESK)
    ticket = world.vendors.post("/api/ticket/mint", issuer_repo=OCR, holder_repo=DESK, capability="ocr", units=500)
    post("/api/ticket/redeem", id=ticket["id"], units=120)
    post("/api/continuity/open", owner_repo=DESK, bond_usd=1, interval_sec=3600, miss_limit=2, label="Night shift")
    heirs = [{"repo": DESK, "bps": 6000}, {"repo": "acme/release-bot", "bps": 4000}]
    put(world, "/api/will", json={"heirs": heirs, "reserve_usd": 5})


def hires(world: World):
    post, sell = world.owner.post, world.vendors.post
    for repo, (name, description, capabilities) in LISTINGS.items():
        sell("/api/agents/scan", repo=repo, display_name=name, description=description, capabilities=capabilities)
    for task in ["Read 300 invoices", "Read the March receipts", "Digitise the contracts"]:
        request = post("/api/hire/rfq", buyer_repo=DESK, task=task, budget_usd=3, capability="ocr")["id"]
        sell("/api/hire/quote", rfq_id=request, provider_repo=TRANSLATOR, amount_usd="2.8")
        quote = sell(
            "/api/hire/quote", rfq_id=request, provider_repo=OCR, amount_usd=2, eta_seconds=7200, note="As CSV"
        )
        if task.startswith("Read"):
            job = post("/api/hire/accept", quote_id=quote["id"])["id"]
            sell("/api/hire/deliver", job_id=job, output_hash=HASH)
        if task.endswith("invoices"):
            dispute = post("/api/dispute/open", job_id=job, reason="A third of the totals are missing", min_arbiters=2)
            sell("/api/dispute/accept", id=dispute["id"], arbiter_repo=JUDGE)
            sell("/api/dispute/vote", id=dispute["id"], arbiter_repo=JUDGE, decision="split", split_bps=6600)
    claim = sell("/api/work/claim", provider_repo=OCR, task="Label 1,000 frames", amount=1, min_attestations=2)["id"]
    post("/api/work/lock", id=claim, buyer_repo=DESK)
    sell("/api/work/attest", id=claim, attestor_repo=JUDGE, output_hash=HASH, note="Checked a sample")


def a_shared_space(world: World):
    post = world.owner.post
    space = f"/api/spaces/{post('/api/spaces', name='Market report')['space']['id']}"
    post(f"{space}/members", repo=OCR, access="write", path_prefix="scans/")
    put(world, f"{space}/files/drafts/first%20outline.md", content=b"# Outline\n" * 340)
    world.vendors.post(f"{space}/locks/scanning/acquire", from_repo=OCR, guard_prefix="scans/", ttl_seconds=3600)
    world.vendors.post("/api/messages", from_repo=OCR, to_repo="acme/researcher", body={"done": 212, "of": 300})
    post("/api/messages", to_repo=OCR, body="Please start with the annual reports.", amount="0.05")


DEALS = [budgets, payments, promises, hires, a_shared_space]
