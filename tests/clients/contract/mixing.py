"""Requests that are part example and part generated, so that generated values reach the handlers."""

import contextlib
import random
from collections import Counter
from urllib.parse import quote

import hypothesis
from hypothesis.errors import Unsatisfiable
from schemathesis import APIOperation, Case, GenerationMode

PLACES = {"path": "path_parameters", "query": "query", "header": "headers", "cookie": "cookies"}
JSON = "application/json"

# A route whose path has one of these may call out. Only the fields of HARMLESS are generated for it. Any other,
# such as a URL, a forge or a header for a seller, keeps the example's value or is left out.
MAY_CALL_OUT = [
    *["/api/auth/", "webhook", "github", "gitlab", "scan", "x402"],
    *["/api/me/alerts", "/api/me/repos", "/api/services"],
]
HARMLESS = {
    *["id", "repo", "account", "kind", "status", "limit", "cursor", "format", "code", "state", "error", "token"],
    *["capabilities", "display_name", "description", "hireable", "amount", "max_amount", "task", "body", "encoding"],
    *["address", "paymentPayload", "paymentRequirements", "PAYMENT-SIGNATURE", "X-PAYMENT", "a2a_oauth"],
    *["offset", "max_body_bytes", "wait_for_receipt"],
    *["approval_id", "X-Approval-Id", "instance_id", "idempotency_key", "Idempotency-Key"],
}
# These keep a request open.
NEVER_GENERATED = {"wait_seconds", "Accept"}
# How much of a generated case goes into a request. Short of all of it, the example's ids stay.
SHARES = [0.2, 0.5, 1]
# A URL of 64 KiB is refused before it reaches a route, with no body for the document to describe.
LONGEST_IN_A_URL = 30_000


def generate(operation: APIOperation, count: int, dice: random.Random) -> list[Case]:
    """One case in six breaks the schema. Those cost the most to make, and seldom reach a handler."""
    modes = Counter(dice.choices([GenerationMode.POSITIVE, GenerationMode.NEGATIVE], [5, 1], k=count))
    return [case for mode, count in modes.items() for case in _generate(operation, mode, count, dice.getrandbits(64))]


def _generate(operation: APIOperation, mode: GenerationMode, count: int, seed: int) -> list[Case]:
    cases = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=count + 1,
        phases=[hypothesis.Phase.generate],
        database=None,
        deadline=None,
        derandomize=False,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(operation.as_strategy(generation_mode=mode))
    def collect(case):
        cases.append(case)

    # An operation with no fields has no invalid request.
    with contextlib.suppress(*[Unsatisfiable] if mode.is_negative else []):
        collect()
    # The first is always the simplest, whatever the seed.
    return cases[1:]


def required_fields(described: dict) -> list[str]:
    body = described.get("requestBody", {}).get("content", {}).get(JSON, {}).get("schema", {})
    return [it["name"] for it in described.get("parameters", []) if it.get("required")] + body.get("required", [])


def request(operation: APIOperation, example: dict) -> Case:
    """The example, with each field where the document puts it."""
    described, fields = operation.definition.raw, dict(example)
    parts = {place: {} for place in PLACES.values()}
    for parameter in described.get("parameters", []):
        if (name := parameter["name"]) in fields:
            parts[PLACES[parameter["in"]]][name] = fields.pop(name)
    for media_type in described.get("requestBody", {}).get("content", {}):
        parts |= {"media_type": media_type, "body": fields if media_type == JSON else b"Ten bytes."}
    return operation.Case(**parts)


def mix(case: Case, generated: Case, dice: random.Random):
    """Moves some of the generated values into `case`."""
    share = dice.choice(SHARES)
    may_call_out = any(part in case.path for part in MAY_CALL_OUT)

    def is_taken(name: str, ours: dict) -> bool:
        if name in NEVER_GENERATED or (may_call_out and name not in HARMLESS):
            return False
        is_id = name in ours and name.endswith(("id", "repo", "receipt"))
        return share == 1 or (not is_id and dice.random() < share)

    for place in [*PLACES.values(), "body"]:
        ours, theirs = getattr(case, place), getattr(generated, place)
        if hasattr(ours, "items") and hasattr(theirs, "items"):
            taken = {name: value for name, value in sorted(theirs.items()) if is_taken(name, ours)}
            ours.update({name: value for name, value in taken.items() if place != "query" or _fits_a_url(value)})
        elif place == "body" and not may_call_out and (share == 1 or case.media_type != JSON):
            case.body = theirs


def _fits_a_url(value: object) -> bool:
    return len(quote(str(value), errors="replace")) <= LONGEST_IN_A_URL
