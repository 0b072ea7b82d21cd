"""The real `agentpay` binary on a loopback port, and a caller of its API."""

import json
import os
import subprocess
import urllib.error
import urllib.request
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BINARY = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "debug" / "agentpay"
ADMIN_SECRET = "the-admin-secret-of-tests"
NO_PROXY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Gateway:
    """`agentpay serve` with its scheduler. It can be killed and started again on the same database."""

    def __init__(self, data_dir: Path, database_url: str):
        self.environment = {
            "AGENTPAY__DATA_DIR": str(data_dir),
            "AGENTPAY__DATABASE__URL": database_url,
            "AGENTPAY__ADMIN__SECRET": ADMIN_SECRET,
            "AGENTPAY__SERVER__BIND": "127.0.0.1:0",
            "AGENTPAY__WEBHOOKS__ALLOW_HOSTS": "127.0.0.1",
        }
        self.admin = Caller(self, {"X-Admin-Cleanup-Key": ADMIN_SECRET})

    def start(self, *options: str):
        command = [BINARY, "serve", *options]
        self.process = subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE, text=True)
        _, found, self.url = self.process.stdout.readline().strip().partition("listening at ")
        assert found, "the gateway did not start"

    def kill(self):
        """Sends SIGKILL."""
        self.process.kill()
        self.process.communicate()

    def owner_of(self, agent: str, dollars: int = 0) -> "Caller":
        user = self.admin.post("/api/admin/users", email=f"{agent.replace('/', '.')}@example.com", agent=agent)
        if dollars:
            self.admin.post("/api/admin/deposit", repo=agent, amount=dollars, reference=agent)
        return Caller(self, {"Cookie": f"a2a_session={user['session_token']}"})

    def advance_clock(self, seconds: int):
        self.admin.post("/api/admin/clock", advance_seconds=seconds)


@dataclass
class Caller:
    """Sends the same credentials each time. Any refusal fails the test."""

    gateway: Gateway = field(repr=False)
    headers: dict[str, str]

    def get(self, path: str) -> dict:
        return self._send(path, None)

    def post(self, path: str, **fields) -> dict:
        return self._send(path, json.dumps(fields).encode())

    def _send(self, path: str, body: bytes | None) -> dict:
        headers = {"Content-Type": "application/json", **self.headers}
        try:
            with NO_PROXY.open(urllib.request.Request(self.gateway.url + path, body, headers), timeout=60) as reply:
                return json.load(reply)
        except urllib.error.HTTPError as refusal:
            raise AssertionError(f"{path}: {refusal.code} {refusal.read().decode()}") from None
