import os
import subprocess
import threading
import uuid
from urllib.parse import urlsplit

import pytest

from gateway import Gateway
from receiver import Receiver


@pytest.fixture
def database_url():
    """A new database on the server that AGENTPAY_TEST_POSTGRES names, or else blank, which means SQLite."""
    server = os.environ.get("AGENTPAY_TEST_POSTGRES")
    if not server:
        yield ""
        return
    name = f"test_{uuid.uuid4().hex}"
    psql = ["psql", "--no-psqlrc", "--quiet", "--dbname", server, "--command"]
    subprocess.run([*psql, f"CREATE DATABASE {name}"], check=True)
    yield urlsplit(server)._replace(path=f"/{name}").geturl()
    subprocess.run([*psql, f"DROP DATABASE {name} WITH (FORCE)"], check=True)


@pytest.fixture
def gateway(tmp_path, database_url):
    gateway = Gateway(tmp_path, database_url)
    gateway.start()
    yield gateway
    gateway.kill()


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        threading.Thread(target=receiver.serve_forever, daemon=True).start()
        yield receiver
        receiver.answering.set()
        receiver.shutdown()
