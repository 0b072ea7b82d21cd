"""Who calls, and the deployment that they call."""

import functools
import itertools
from urllib.parse import parse_qs, urlsplit

from browser.calls import user
from browser.seed import World
from contract.outside import Outside
from gateway import Caller
from rig.deployment import Deployment
from rig.peers import TypeScript
from rig.stall import Stall

MILLION = 1_000_000
NO_LIMITS = {"daily_budget": 10**12, "velocity_max_usd": 10**12, "velocity_max_tx": MILLION}


class Stage:
    """`regular` owns the browser tests' fleet, so every list that it reads has rows."""

    def __init__(self, site: Deployment, outside: Outside, stall: Stall, typescript: TypeScript):
        self.site, self.stall, self.typescript = site, stall, typescript
        self.hook = f"{outside.url}/hook"
        self._numbers = itertools.count(1)
        owner = World(site, self.hook).owner
        owner.post("/api/me/webhook/clear")
        owner.post("/api/me/approval-settings", enabled=False)
        owner.post("/api/me/fleet", daily_budget=None, monthly_budget=None)
        for forge in ["github", "gitlab"]:
            consent = self.consent(owner, forge)
            cookie = {"Cookie": f"{owner.headers['Cookie']}; a2a_oauth={consent['a2a_oauth']}"}
            back = f"/api/auth/{forge}/callback?code={consent['code']}&state={consent['state']}"
            assert owner.send(back, headers=cookie).status_code == 302
        self.regular = Actor(self, owner, "acme/support-desk")
        for agent in [self.regular.peer, self.regular.judge, self.regular.agent]:
            self.regular.equip(agent)

    def unique(self, prefix: str) -> str:
        return f"{prefix}{next(self._numbers)}"

    def newcomer(self) -> "Actor":
        name = self.unique("extra")
        return Actor(self, user(self.site, f"{name}@example.com"), f"{name}/bot")

    def consent(self, browser: Caller, provider: str) -> dict:
        """What a browser brings back from the provider."""
        start = browser.send(f"/api/auth/{provider}")
        asked = parse_qs(urlsplit(start.headers["Location"]).query)
        code = ".".join([self.unique("code"), *asked.get("nonce", [])])
        return {"code": code, "state": asked["state"][0], "a2a_oauth": start.cookies["a2a_oauth"]}


class Actor:
    """A signed-in owner, with a funded default agent and a key that has every verb.

    A sandbox tells parties apart by id, so the owner also plays the `peer` and the `judge` of a deal.
    """

    def __init__(self, stage: Stage, owner: Caller, agent: str):
        self.stage, self.owner, self.agent = stage, owner, agent
        self.peer, self.judge = f"{agent}-peer", f"{agent}-judge"
        self.service: str | None = None
        self.equip(agent)
        made = owner.post("/api/me/keys", preset="full")
        self.key_id, self.key = made["id"], Caller(stage.site, {"Authorization": f"Bearer {made['key']}"})
        self.callers = {"owner": owner, "key": self.key, "operator": stage.site.admin}

    @functools.cached_property
    def manager(self) -> Caller:
        made = self.owner.post("/api/me/keys", preset="manage")
        return Caller(self.stage.site, {"Authorization": f"Bearer {made['key']}"})

    def equip(self, agent: str):
        """Also makes it the default agent."""
        self.owner.post("/api/me/agent", default_repo=agent)
        self.owner.post("/api/me/safety", repo=agent, **NO_LIMITS)
        self.fund(agent)

    def fund(self, agent: str):
        self.stage.site.admin.post(
            "/api/admin/deposit", repo=agent, amount=MILLION, reference=self.stage.unique("wire")
        )

    def check_in_good_standing(self):
        """Fails if the owner is signed out, or the key can't pay."""
        assert self.owner.get("/api/auth/me")["user"]["default_repo"] == self.agent
        self.key.post("/api/pay", to_repo=self.peer, amount="0.01")
