"""For each operation, a request that succeeds. Whatever it names is made first, through the API."""

import hashlib
import subprocess
import time
from collections.abc import Callable
from datetime import datetime

from browser.seed_deals import HASH
from contract.cast import Actor
from gateway import BINARY
from rig.chain import DOLLAR
from rig.deployment import DEPOSIT
from rig.web import decode, encode, http

SECRET = "open sesame"
# A required field's value, by its name.
USUAL = {
    **dict.fromkeys(["amount", "amount_usd", "bond_amount", "budget", "budget_usd", "target_amount"], 1),
    **dict.fromkeys(["max_amount", "max_credit", "units", "level", "advance_seconds"], 1),
    **dict.fromkeys(["task", "intent", "reason", "body"], "Read the invoices"),
    "access": "write",
    "capability": "ocr",
    "decision": "release",
    "output_hash": HASH,
    "preimage": SECRET,
    "rate_per_unit": "0.01",
    "role": "viewer",
}
# Where the thing that an `id` names is made, by the start of the path.
OPENINGS = {
    **{
        f"/api/{it}/": f"/api/{it}/open"
        for it in ["continuity", "delegate", "dispute", "pool", "standing", "subwallet"]
    },
    **{f"/api/{it}/": f"/api/{it}" for it in ["commit", "instances", "me/keys", "split"]},
    "/api/bond/": "/api/bond/post",
    "/api/escrow/": "/api/escrow/hold",
    "/api/hire/": "/api/hire/rfq",
    "/api/intent/": "/api/intent/create",
    "/api/saga/": "/api/saga/start",
    "/api/stream/": "/api/stream/start",
    "/api/ticket/": "/api/ticket/mint",
    "/api/work/": "/api/work/claim",
}


class Examples:
    def __init__(self, actor: Actor, required: dict[str, list[str]]):
        """`required` has the required fields of each operation, by its label."""
        self.actor, self.stage, self.required = actor, actor.stage, required
        self.post, self.get = actor.owner.post, actor.owner.get

    def of(self, label: str, **fields) -> dict:
        """The fields for an operation such as `POST /api/pay`, wherever each is sent."""
        fields = SPECIAL.get(label, lambda _: {})(self) | fields if "id" not in fields else fields
        return {name: self._usual(label, name) for name in self.required[label] if name not in fields} | fields

    def do(self, path: str, **fields) -> dict:
        return self.post(path, **self.of(f"POST {path}", **fields))

    def after(self, *steps: str, **fields) -> dict:
        """The `id` of a new instrument that has been through these steps."""
        made = {"id": self._usual(f"POST {steps[0]}", "id")}
        for step in steps:
            self.do(step, **made, **fields)
        return made

    def _usual(self, label: str, name: str):
        match name:
            case "id" if "/api/spaces/" in label:
                return self.space()
            case "id" | "escrow_id" | "rfq_id":
                [opening] = [path for start, path in OPENINGS.items() if start in label]
                made = self.do(opening)
                return made.get("id") or made.get("instance_id") or made.get("escrow_id") or made["split"]["id"]
            case "repo" | "from_repo":
                return self.actor.agent
            case "to_repo" | "beneficiary_repo":
                return self.actor.peer
            case "name" | "reference" | "path":
                return self.stage.unique(name)
            case "email":
                return self.stage.unique("someone") + "@example.com"
        assert name in USUAL, f"{label} needs a value for {name} in {__file__}"
        return USUAL[name]

    def shares(self) -> list[dict]:
        return [{"repo": self.actor.peer, "bps": 7000}, {"repo": self.actor.judge, "bps": 3000}]

    def put(self, path: str, **body):
        http.put(self.stage.site.url + path, headers=self.actor.owner.headers, **body).raise_for_status()

    def will(self) -> dict:
        self.put("/api/will", json={"heirs": self.shares()})
        return {}

    def quote(self) -> str:
        return self.do("/api/hire/quote")["id"]

    def job(self) -> dict:
        return {"job_id": self.do("/api/hire/accept")["id"]}

    def attested(self) -> dict:
        claim = self.after("/api/work/lock")
        self.do("/api/work/attest", **claim, attestor_repo=self.actor.judge)
        return claim

    def seated(self) -> dict:
        seat = {"arbiter_repo": self.actor.judge}
        return self.after("/api/dispute/accept", **seat) | seat

    def service(self) -> dict:
        """The fields of a new one. Its URL is on loopback."""
        repo = self.stage.unique(f"{self.actor.agent}-service")
        return {"repo": repo, "kind": "http", "url": self.stage.hook, "price": "0.01"}

    def served(self) -> dict:
        """An account has room for only so many, so its examples share one."""
        self.actor.service = self.actor.service or self.do("/api/services")["service"]["repo"]
        return {"to_repo": self.actor.service}

    def usage(self) -> dict:
        return {"id": self.do("/api/usage/reserve")["usage"]["id"]}

    def space(self) -> str:
        return self.do("/api/spaces")["space"]["id"]

    def file(self) -> dict:
        space = self.space()
        self.put(f"/api/spaces/{space}/files/notes.txt", content=b"Ten bytes.")
        return {"id": space, "path": "notes.txt"}

    def lease(self) -> dict:
        space = self.space()
        return {"id": space, "name": "job", "lease_id": self.post(f"/api/spaces/{space}/locks/job/acquire")["lease_id"]}

    def message(self, **receiving) -> dict:
        """One that has been received, in an inbox that holds no other."""
        inbox = self.stage.unique(f"{self.actor.agent}-inbox")
        self.post("/api/me/agent", default_repo=inbox)
        self.post("/api/me/agent", default_repo=self.actor.agent)
        self.do("/api/messages", to_repo=inbox)
        [message] = self.post("/api/messages/receive", from_repo=inbox, **receiving)["messages"]
        return {"id": message["id"], "receipt": message["receipt"], "from_repo": inbox}

    def dead_message(self) -> dict:
        message = self.message()
        path, inbox = f"/api/messages/{message['id']}", {"from_repo": message["from_repo"]}
        held = [message]
        while held:
            self.post(f"{path}/extend", **inbox, receipt=held[0]["receipt"], visibility_seconds=0)
            held = self.post("/api/messages/receive", **inbox)["messages"]
        self.stage.site.look()
        return {"id": message["id"], **inbox}

    def overdue_session(self) -> dict:
        """Moving the test clock would run the deadline, so its last second passes in real time."""
        session = self.post("/api/continuity/open", interval_sec=15, grace_sec=0, miss_limit=10)["id"]
        now = self.stage.site.admin.post("/api/admin/clock", advance_seconds=14)["now"]
        due = self.get(f"/api/continuity/{session}")["session"]["next_deadline_at"]
        time.sleep((datetime.fromisoformat(due) - datetime.fromisoformat(now[:19])).total_seconds() + 1)
        return {"id": session}

    def approval(self) -> dict:
        self.post("/api/me/approval-settings", approve_over_usd="0.5")
        return {"id": self.actor.key.send("/api/pay", self.of("POST /api/pay")).json()["approval_id"]}

    def budget(self) -> dict:
        return {"name": self.do("/api/me/budgets")["budget"]["name"]}

    def run(self) -> dict:
        return {"id": self.actor.key.post("/api/runs", budget=1)["run"]["id"]}

    def instance(self, *steps: str) -> dict:
        instance = self.do("/api/instances")["instance_id"]
        for step in steps:
            self.post(f"/api/instances/{instance}/{step}")
        return {"id": instance}

    def delivery(self) -> dict:
        self.do("/api/me/webhook")
        self.do("/api/pay")
        self.stage.site.look()
        return {"id": self.get("/api/me/webhook/deliveries")["deliveries"][0]["id"]}

    def alert(self) -> dict:
        """An account has room for only a few, so they share a name."""
        self.do("/api/me/alerts")
        return {"name": "on-call"}

    def debt(self) -> dict:
        debtor = self.stage.unique(f"{self.actor.agent}-debtor")
        self.post("/api/me/agent", default_repo=debtor)
        self.post("/api/me/credit", credit_limit=5)
        self.do("/api/pay")
        self.actor.fund(debtor)
        return {}

    def link(self) -> dict:
        command = [BINARY, "login", "--email", "linked@example.com"]
        printed = subprocess.run(command, env=self.stage.site.environment, capture_output=True, text=True, check=True)
        return {"token": printed.stdout.partition("token=")[2].split()[0]}

    def signed(self, challenge: dict) -> dict:
        chain = self.stage.site.chain
        return self.stage.typescript.sign(chain, chain.wallet(DOLLAR), challenge)

    def bought(self) -> dict:
        return {"id": self.do("/api/x402/fetch")["answer_id"]}

    def deposit(self) -> dict:
        challenge = decode(self.actor.key.send(DEPOSIT, {"amount": 1}).headers["PAYMENT-REQUIRED"])
        return {"PAYMENT-SIGNATURE": encode(self.signed(challenge))}

    def sale(self) -> dict:
        stall = self.stage.stall
        return {"paymentPayload": self.signed(stall.challenge()), "paymentRequirements": stall.offer}


def _first(step: Callable, then: Callable = lambda _: {}) -> Callable:
    return lambda it: (step(it), then(it))[1]


def _passport_path(it: Examples) -> dict:
    return dict(zip(["owner", "repo"], it.actor.agent.split("/"), strict=True))


def _signed_passport(it: Examples) -> dict:
    issued = it.post("/api/passport/issue")
    return {"payload": issued["payload"], "signature": issued["signature"]}


# What the usual values leave out.
SPECIAL: dict[str, Callable[[Examples], dict]] = {
    "POST /api/admin/assign": lambda it: {"user_id": it.get("/api/auth/me")["user"]["id"]},
    "POST /api/admin/dispute/rule": lambda it: {"id": it.do("/api/dispute/open")["id"]},
    "POST /api/admin/shield": lambda it: {"repo_id": it.actor.agent},
    "POST /api/admin/users/disable": lambda it: {"user_id": it.get("/api/auth/me")["user"]["id"]},
    "POST /api/admin/users/enable": lambda it: {"user_id": it.get("/api/auth/me")["user"]["id"]},
    "POST /api/agents/scan": lambda it: {"provider": "github"},
    "GET /api/agents/rank": lambda it: {"capability": "ocr"},
    "GET /api/agents/search": lambda it: {"capability": "ocr"},
    "GET /api/auth/link": Examples.link,
    "POST /api/bond/post": lambda it: {"counterparty_repo": it.actor.peer},
    "POST /api/bond/match": lambda it: {"counterparty_repo": it.actor.peer},
    "POST /api/bond/fulfill": lambda it: it.after("/api/bond/match", counterparty_repo=it.actor.peer),
    "POST /api/bond/slash": lambda it: it.after("/api/bond/match", counterparty_repo=it.actor.peer),
    "GET /api/clearing/{id}": lambda it: {"id": it.get("/api/clearing")["batches"][0]["id"]},
    "POST /api/commit": lambda it: {"commit_hash": hashlib.sha256(SECRET.encode()).hexdigest()},
    "POST /api/continuity/recover": Examples.overdue_session,
    "POST /api/delegate/open": lambda it: {"child_key_id": it.actor.key_id},
    "POST /api/dispute/open": lambda it: {"claim_id": it.after("/api/work/lock")["id"], "respondent_bond": "0.1"},
    "POST /api/dispute/accept": lambda it: {"arbiter_repo": it.actor.judge},
    "POST /api/dispute/vote": Examples.seated,
    "POST /api/dispute/execute": lambda it: {"id": it.do("/api/dispute/vote")["id"]},
    "GET /api/dispute/{id}": lambda it: {"id": it.do("/api/dispute/vote")["id"]},
    "POST /api/faucet": lambda it: {"repo": it.stage.unique("faucet/n")},
    "POST /api/fund": lambda it: {"repo": it.stage.unique("faucet/n")},
    "POST /api/hire/quote": lambda it: {"provider_repo": it.actor.peer},
    "POST /api/hire/accept": lambda it: {"quote_id": it.quote()},
    "POST /api/hire/cancel": Examples.job,
    "POST /api/hire/complete": Examples.job,
    "POST /api/hire/deliver": Examples.job,
    "POST /api/instances/{id}/activate": lambda it: it.instance("fund"),
    "POST /api/instances/{id}/resume": lambda it: it.instance("pause"),
    "POST /api/me/agent": lambda it: {"default_repo": it.actor.peer},
    "GET /api/me/approvals/{id}": lambda it: {"id": it.get("/api/me/approvals")["approvals"][0]["id"]},
    "POST /api/me/alerts": lambda it: {"name": "on-call", "url": it.stage.hook, "format": "json"},
    "POST /api/me/alerts/delete": Examples.alert,
    "POST /api/me/alerts/test": Examples.alert,
    "POST /api/me/approvals/decide": lambda it: it.approval() | {"decision": "approve"},
    "POST /api/me/budgets": lambda it: {"amount": 1000, "period": "month", "mode": "warn"},
    "POST /api/me/budgets/delete": Examples.budget,
    "POST /api/me/apply": lambda it: {"file": f"[agents.'{it.actor.agent}'.keys.prod]", "seed": HASH},
    "POST /api/me/credit": lambda it: {"credit_limit": 5},
    "POST /api/me/credit/repay": Examples.debt,
    "POST /api/me/keys/bind": lambda it: {"mode": "ip"},
    "POST /api/me/webhook": lambda it: {"url": it.stage.hook},
    "POST /api/me/webhook/redeliver": Examples.delivery,
    "POST /api/me/webhook/test": _first(lambda it: it.do("/api/me/webhook")),
    "POST /api/messages/receive": _first(lambda it: it.do("/api/messages"), lambda it: {"from_repo": it.actor.peer}),
    "POST /api/messages/{id}/ack": Examples.message,
    "POST /api/messages/{id}/extend": Examples.message,
    "POST /api/messages/{id}/redrive": Examples.dead_message,
    "POST /api/passport/verify": _signed_passport,
    "GET /api/passport/{owner}/{repo}": _passport_path,
    "GET /api/passport/{owner}/{repo}/history": _passport_path,
    "POST /api/pay/batch": lambda it: {"payments": [it.of("POST /api/pay")] * 2},
    "POST /api/pay/refund": lambda it: {"receipt_id": it.do("/api/pay")["receipt_id"]},
    "POST /api/runs/end": Examples.run,
    "GET /api/runs/{id}": Examples.run,
    "POST /api/pool/release": lambda it: it.after("/api/pool/contribute"),
    "POST /api/receipt/verify": lambda it: {"id": it.do("/api/pay")["receipt_id"]},
    "GET /api/receipt/{id}": lambda it: {"id": it.do("/api/pay")["receipt_id"]},
    "POST /api/saga/start": lambda it: {"steps": [it.of("POST /api/pay")] * 2},
    "POST /api/saga/compensate": lambda it: it.after("/api/saga/advance"),
    "POST /api/services": Examples.service,
    "POST /api/services/call": Examples.served,
    "POST /api/services/delete": lambda it: {"repo": it.served()["to_repo"]},
    "GET /api/spaces/{id}/files": lambda it: {"id": it.file()["id"]},
    "GET /api/spaces/{id}/files/{path}": Examples.file,
    "DELETE /api/spaces/{id}/files/{path}": Examples.file,
    "GET /api/spaces/{id}/locks": lambda it: {"id": it.lease()["id"]},
    "DELETE /api/spaces/{id}/locks/{name}": lambda it: {"id": it.lease()["id"], "name": "job"},
    "POST /api/spaces/{id}/locks/{name}/release": Examples.lease,
    "POST /api/spaces/{id}/locks/{name}/renew": Examples.lease,
    "POST /api/spaces/{id}/members": lambda it: {"repo": it.actor.peer},
    "POST /api/split": lambda it: {"recipients": it.shares()},
    "POST /api/standing/resume": lambda it: it.after("/api/standing/pause"),
    "GET /api/trace/{id}": lambda it: {"id": "market-report"},
    "POST /api/usage/record": Examples.served,
    "POST /api/usage/reserve": Examples.served,
    "POST /api/usage/settle": Examples.usage,
    "GET /api/usage/{id}": Examples.usage,
    "PUT /api/will": lambda it: {"heirs": it.shares()},
    "POST /api/will/execute": Examples.will,
    "POST /api/will/revoke": Examples.will,
    "POST /api/work/claim": lambda it: {"provider_repo": it.actor.peer},
    "POST /api/work/attest": lambda it: {"attestor_repo": it.actor.judge},
    "POST /api/work/settle": Examples.attested,
    "POST /api/work/refund": lambda it: it.after("/api/work/lock"),
    "GET /api/work/{id}": Examples.attested,
    "GET /api/x402/answers/{id}": Examples.bought,
    "GET /api/x402/answers/{id}/body": Examples.bought,
    "POST /api/x402/deposit": Examples.deposit,
    "POST /api/x402/fetch": lambda it: {"url": it.stage.stall.url},
    "GET /api/x402/transfers/{id}": lambda it: {"id": it.get("/api/x402/transfers")["transfers"][0]["id"]},
    "POST /api/x402/withdraw": lambda it: {"network": it.stage.site.chain.network, "address": it.stage.stall.address},
    "POST /x402/settle": Examples.sale,
    "POST /x402/verify": Examples.sale,
    "GET /api/auth/github/callback": lambda it: it.stage.consent(it.actor.owner, "github"),
    "GET /api/auth/gitlab/callback": lambda it: it.stage.consent(it.actor.owner, "gitlab"),
    "GET /api/auth/google/callback": lambda it: it.stage.consent(it.actor.owner, "google"),
    "GET /api/auth/oidc/callback": lambda it: it.stage.consent(it.actor.owner, "oidc"),
}
# Fields that ask a read for another status or media type.
OTHER_REPLIES = {
    "GET /api/events": [{"Accept": "text/event-stream", "cursor": "0"}],
    "GET /api/me/spend": [{"format": "csv"}, {"format": "focus"}, {"group_by": "label:team,day,model"}],
    "GET /api/me/statement": [{"format": "csv"}, {"format": "json"}],
    "GET /api/spaces/{id}/files/{path}": [{"Range": "bytes=2-4"}, {"If-None-Match": "*"}],
}
