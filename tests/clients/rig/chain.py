"""What the two local chains share: a JSON-RPC address whose answers a test can spoil."""

import json
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

import httpx

from rig.web import PATIENCE, Server

DOLLAR = 1_000_000


class Wallet(NamedTuple):
    address: str
    key: str


class RpcError(Exception):
    def __init__(self, code: int, message: str, data=None):
        super().__init__(message)
        self.body = {"code": code, "message": message} | ({} if data is None else {"data": data})


class Chain(Server, ABC):
    """Amounts are in atomic units. Until it is paused, a chain mines each transaction at once."""

    name: str
    network: str
    v1_network: str
    asset: str
    send_method: str
    gas_key_setting: str

    def __init__(self):
        super().__init__()
        self.down = False
        self.calls: list[tuple[str, list]] = []
        # By method: a function of the parameters that answers in the node's place. It may use `call`.
        self.overrides: dict[str, Callable] = {}
        self._test_over = threading.Event()

    def answer(self, request: httpx.Request) -> httpx.Response:
        if self.down:
            return httpx.Response(503)
        body = json.loads(request.content)
        method, params = body["method"], body.get("params") or []
        self.calls.append((method, params))
        try:
            override = self.overrides.get(method)
            outcome = {"result": override(*params) if override else self.call(method, *params)}
        except RpcError as error:
            outcome = {"error": error.body}
        except ConnectionError:
            return httpx.Response(504)
        return httpx.Response(200, json={"jsonrpc": "2.0", "id": body["id"], **outcome})

    def sent(self) -> list[str]:
        """Every transaction that was sent to `url` in this test, repeats included."""
        return [params[0] for method, params in self.calls if method == self.send_method]

    def stall_next_send(self, *, deliver: bool) -> threading.Event:
        """The next send is never answered, though it may be delivered. The event says that it has come."""
        arrived, test_over = threading.Event(), self._test_over

        def stall(*params):
            del self.overrides[self.send_method]
            if deliver:
                self.call(self.send_method, *params)
            arrived.set()
            test_over.wait(PATIENCE)
            raise ConnectionError

        self.overrides[self.send_method] = stall
        return arrived

    def reset(self):
        """Undoes a test's faults."""
        self._test_over.set()
        self._test_over = threading.Event()
        self.down, self.calls, self.overrides = False, [], {}

    @abstractmethod
    def call(self, method: str, *params):
        """Asks the node itself, past any fault."""

    @abstractmethod
    def wallet(self, usdc: int = 0) -> Wallet:
        """A new wallet that can receive USDC and has no gas."""

    @abstractmethod
    def gas_wallet(self) -> Wallet:
        """A new wallet that has only gas."""

    @abstractmethod
    def mint(self, address: str, usdc: int): ...

    @abstractmethod
    def freeze(self, address: str):
        """The token refuses every transfer from or to this address."""

    @abstractmethod
    def balance(self, address: str) -> int: ...

    @abstractmethod
    def gas(self, address: str) -> int: ...

    @abstractmethod
    def set_gas(self, address: str, amount: int): ...

    @abstractmethod
    def offer_extra(self, gas_payer: str) -> dict:
        """The `extra` of an offer that this address will settle."""

    @abstractmethod
    def pause(self):
        """Transactions are accepted, and wait."""

    @abstractmethod
    def resume(self):
        """Mines what waits, and all that follows."""

    @abstractmethod
    def drop_pending(self):
        """Forgets what waits."""

    @abstractmethod
    def mine(self, blocks: int = 1): ...

    @abstractmethod
    def expire(self):
        """Forgets what waits, and moves on until every payment signed so far has expired for good."""
