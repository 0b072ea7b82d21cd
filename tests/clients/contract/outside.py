"""The sign-in providers, forges and webhook receiver of these tests, on one loopback port."""

import base64
import zlib
from urllib.parse import parse_qs

import httpx

from rig.web import Server

PROVIDERS = ["google", "github", "gitlab"]
# The fields of both forges.
REPOSITORY = {
    "full_name": "acme/support-desk",
    "path_with_namespace": "acme/support-desk",
    "private": False,
    "visibility": "public",
    "description": "Answers tickets",
    "html_url": "https://forge.example/acme/support-desk",
    "web_url": "https://forge.example/acme/support-desk",
    "updated_at": "2026-10-01T12:00:00Z",
    "last_activity_at": "2026-10-01T12:00:00Z",
}
CAPABILITIES = b'["model/text"]'


class Outside(Server):
    """Takes any authorization code, and has one user for each."""

    def settings(self) -> dict[str, str]:
        """With these, a gateway calls no provider but this one."""
        values = {"CLIENT_ID": "client", "CLIENT_SECRET": "secret", "BASE_URL": self.url}
        return {f"AGENTPAY__OAUTH__{name.upper()}__{key}": it for name in PROVIDERS for key, it in values.items()}

    def answer(self, request):
        return httpx.Response(200, json=self._reply(request, request.url.path))

    def _reply(self, request: httpx.Request, path: str) -> dict | list:
        if path == "/hook":
            return {}
        if path.endswith("token"):
            code = parse_qs(request.content).get(b"code", [b""])[0]
            return {"access_token": str(zlib.crc32(code)), "token_type": "bearer"}
        user = request.headers["Authorization"].removeprefix("Bearer ")
        email = f"n{user}@example.com"
        if path == "/v1/userinfo":
            return {"sub": user, "email": email, "email_verified": True}
        if path.endswith("/user"):
            names = {"login": f"n{user}", "username": f"n{user}"}
            return {"id": int(user), "email": email, "confirmed_at": "2026-01-02T03:04:05Z", **names}
        if path.endswith("/user/emails"):
            return [{"email": email, "verified": True, "primary": True}]
        if path.endswith(("/user/repos", "/projects")):
            return [REPOSITORY]
        if path.endswith(".json"):
            return {"size": len(CAPABILITIES), "encoding": "base64", "content": base64.b64encode(CAPABILITIES).decode()}
        return REPOSITORY
