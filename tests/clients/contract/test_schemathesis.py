"""Every operation, as an owner, a key and the operator: no 5xx, and no reply that the document doesn't describe.

AGENTPAY_SEED chooses the requests. SCHEMA_CASES is how many are generated for each operation.
"""

import gc
import os
import random
from collections import Counter

import requests
import schemathesis
from schemathesis import APIOperation, Case
from schemathesis.checks import not_a_server_error
from schemathesis.core.failures import FailureGroup
from schemathesis.errors import SchemathesisError
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
)

from contract import mixing
from contract.cast import Actor, Stage
from contract.examples import OTHER_REPLIES, Examples
from gateway import Caller
from rig.web import PATIENCE

SEED = int(os.environ.get("AGENTPAY_SEED", "1"))
CASES = int(os.environ.get("SCHEMA_CASES", "2"))
CONFIG = {"generation": {"with-security-parameters": False}, "max-stream-events": 1}
SCHEMES = {"owner": "cookie", "key": "key", "operator": "admin"}
# These can sign a user out, lock its wallet, give its money away or use up its services or spaces.
# So each success is followed by a new user.
UPSETTING = ("/api/me/", "/api/auth/", "/api/admin/", "/api/instances", "/api/will", "/api/services", "/api/spaces")
# A key with every other verb can't call these.
MANAGING = ["/api/me/apply", "/api/me/export"]
# These can stop everybody.
LAST = ["/api/admin/shield", "/api/admin/clock"]


def status_is_documented(_, response, case):
    """The document's `default` reply admits any status, so a refusal is looked up in `x-error-codes`."""
    described, status = case.operation.definition.raw, str(response.status_code)
    if status not in described["responses"]:
        assert response.json()["code"] in described["x-error-codes"].get(status, []), "Undocumented refusal"


CHECKS = [
    not_a_server_error,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_is_documented,
]


def admits(operation: APIOperation, role: str) -> bool:
    """Whether the document takes this caller's credentials, or asks for none."""
    ways_in = operation.definition.raw["security"]
    return not ways_in or any(not way or SCHEMES[role] in way for way in ways_in)


class Run:
    def __init__(self, stage: Stage):
        self.stage, self.session = stage, requests.Session()
        self.session.trust_env = False
        config = schemathesis.Config.from_dict(CONFIG)
        schema = schemathesis.openapi.from_dict(stage.site.admin.get("/openapi.json"), config=config)
        self.operations = [found.ok() for found in schema.get_all_operations()]
        self.required = {it.label: mixing.required_fields(it.definition.raw) for it in self.operations}
        self.failures: list[str] = []
        self.counts = Counter()
        self.successes: dict[str, int] = {}

    def exercise(self, operation: APIOperation):
        dice = random.Random(f"{SEED} {operation.label}")
        generated = mixing.generate(operation, CASES, dice)
        changes = operation.method != "get" or "/api/auth/" in operation.path
        is_upsetting = changes and operation.path.startswith(UPSETTING)
        example = None
        # The callers who should be refused come first, so that they leave the example for the others.
        for role in sorted(SCHEMES, key=lambda role: admits(operation, role)):
            for values in [*(generated if admits(operation, role) else generated[:1]), None]:
                if example is None:
                    actor = self.stage.newcomer() if is_upsetting else self.stage.regular
                    example = Examples(actor, self.required).of(operation.label)
                case = mixing.request(operation, example)
                if values:
                    mixing.mix(case, values, dice)
                if self.succeeds(case, actor, role, is_generated=bool(values)) and changes:
                    example = None
                    if values and not is_upsetting and "402" in operation.definition.raw["x-error-codes"]:
                        actor.fund(actor.agent)
        for fields in OTHER_REPLIES.get(operation.label, []):
            assert self.succeeds(mixing.request(operation, example | fields), actor, "key", is_generated=False)
        if changes and operation.path not in LAST:
            self.stage.regular.check_in_good_standing()

    def succeeds(self, case: Case, actor: Actor, role: str, *, is_generated: bool) -> bool:
        needs_manager = role == "key" and case.operation.path in MANAGING
        reply = self.send(case, actor.manager if needs_manager else actor.callers[role], role)
        is_success = reply.status_code < 400
        self.counts["requests"] += 1
        self.counts["generated"] += is_generated
        self.counts["generated successes"] += is_generated and is_success
        if is_success:
            self.successes.setdefault(case.operation.label, reply.status_code)
        elif not is_generated and any(SCHEMES[role] in way for way in case.operation.definition.raw["security"]):
            self.failures.append(f"The example of {case.operation.label} was refused to the {role}: {reply.text}")
        return is_success

    def send(self, case: Case, caller: Caller, role: str) -> schemathesis.Response:
        headers, cookies = dict(caller.headers), {}
        if "Cookie" in headers:
            cookies = dict([headers.pop("Cookie").split("=", 1)])
        self.session.cookies.clear()
        options = {"session": self.session, "allow_redirects": False, "timeout": PATIENCE}
        reply = case.call(self.stage.site.url, headers=headers, cookies=cookies, **options)
        try:
            case.validate_response(reply, checks=CHECKS)
        except FailureGroup as failure:
            self.failures.append(f"{case.operation.label}, as the {role}, with {case!a}: {failure.message}")
        return reply


def test_every_reply_is_one_that_the_document_describes(stage, database_url, capsys):
    server = "scripts/with-postgres " if database_url else ""
    print(f"Replay: AGENTPAY_SEED={SEED} SCHEMA_CASES={CASES} {server}scripts/test-clients -k schemathesis")
    run = Run(stage)
    # Or each collection would walk the whole document and every library.
    gc.freeze()
    # Reads follow the writes, and so meet whatever those stored.
    turn = {path: place for place, path in enumerate(LAST, 1)}
    for operation in sorted(run.operations, key=lambda it: (turn.get(it.path, 0), it.method == "get")):
        try:
            run.exercise(operation)
        except (AssertionError, LookupError, ValueError, SchemathesisError) as error:
            run.failures.append(f"{operation.label} stopped: {error!r}")

    with capsys.disabled():
        print(f"\n{len(run.operations)} operations, by first success: {dict(Counter(run.successes.values()))}")
        print(dict(run.counts))
    assert not run.failures, "\n\n".join(run.failures)
    assert {it.label for it in run.operations} - set(run.successes) == set()
    assert stage.site.admin.get("/api/admin/audit")["problems"] == []
