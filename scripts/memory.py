"""The cases of overload.py that try to fill the heap. Each fails on an OutOfMemoryError, a 500 or a dead port."""

import json
import random
import re
import socket
import string
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from queueing import outcome, seconds_of
from service import COLD, Service, jar_command

CLEAR_OUTCOMES = {"answered", "BUSY", "BODY_TOO_LARGE", "REPLY_TOO_LARGE"}
HEAD = b"POST %s HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"


def assert_unharmed(service: Service) -> None:
    assert outcome(service.port, "/ladder", COLD) == "answered"
    assert "OutOfMemoryError" not in service.log() and "\tat " not in service.log(), service.log()


def unread_replies(service: Service, callers: int = 10) -> None:
    """Each body is padded to 9 MiB, and asks for 7 MB of long words that are never read."""
    letters = [chr(0x4E00 + i) for i in range(34)]
    words = [word + "-" * 61 for a, b in zip(letters, letters[1:]) for word in (a + b + a, b + a + a, b + b + a, b * 3)]
    question = {"begin": letters[0] * 3 + "-" * 61, "target": words[-1], "words": words, "limit": 1000}
    body = json.dumps(question).encode().rjust(9 << 20)
    connections, statuses = [], Counter[str]()
    for _ in range(callers):
        connections.append(socket.create_connection(("127.0.0.1", service.port), 60))
        connections[-1].sendall(HEAD % (b"/ladder/all", len(body)) + body)
        statuses[connections[-1].recv(12).decode()[-3:]] += 1
    print(f"{callers} padded bodies whose replies are never read: {dict(statuses)}", flush=True)
    assert set(statuses) <= {"200", "503"} and statuses["200"] > 1, statuses
    assert_unharmed(service)
    for connection in connections:
        connection.close()


def stalled_uploads_beside_lists(service: Service, uploads: int = 400, seconds: int = 8) -> None:
    assert outcome(service.port, "/ladder", {**COLD, "dictionary": "en-us"}) == "answered"
    rng = random.Random(1)
    words = ["".join(rng.choices(string.ascii_lowercase, k=5)) for _ in range(300_000)]
    bodies = [json.dumps({**COLD, "begin": words[0], "target": words[1], "words": words[:count]}).encode()
              for count in (300_000, 300_000, 150_000, 100_000)]
    stalled = []
    for _ in range(uploads):
        stalled.append(socket.create_connection(("127.0.0.1", service.port), 60))
        stalled[-1].sendall(HEAD % (b"/ladder", 20_000) + b"{".ljust(10_000))
    deadline = time.monotonic() + seconds

    def send_lists(body: bytes) -> Counter[str]:
        outcomes = Counter[str]()
        while time.monotonic() < deadline:
            outcomes[outcome(service.port, "/ladder", body)] += 1
        return outcomes

    def probe() -> None:
        assert outcome(service.port, "/actuator/health/liveness") == "answered"
        time.sleep(0.1)

    with ThreadPoolExecutor(len(bodies)) as pool:
        load = [pool.submit(send_lists, body) for body in bodies]
        slowest = max(seconds_of(probe) for _ in range(20))
    outcomes = sum((client.result() for client in load), Counter[str]())
    print(f"{uploads} stalled uploads beside long lists: {dict(outcomes)}; slowest probe {slowest:.1f} s", flush=True)
    assert set(outcomes) <= CLEAR_OUTCOMES and outcomes["answered"] > 0 and slowest < 5, outcomes
    assert_unharmed(service)
    for connection in stalled:
        connection.close()


def many_streams(jvm_options: Sequence[str]) -> None:
    with (Service(jar_command("-Xmx512m", *jvm_options), settings={"SERVER_HTTP2_ENABLED": "true"}) as service,
          tempfile.NamedTemporaryFile("w") as body):
        json.dump({"begin": "hit", "target": "cog", "words": ["hot", "dot", "dog", "lot", "log", "cog"]}, body)
        body.flush()
        # In the second load, most connections open more streams than they may.
        for connections, streams, fewest_answered in ((2, 100, 2_000), (30, 100, 2_000), (30, 1, 30_000)):
            report = subprocess.check_output(
                ["h2load", f"-c{connections}", f"-m{streams}", f"-n{1000 * connections}", "-d", body.name,
                 "-H", "Content-Type: application/json", f"http://127.0.0.1:{service.port}/ladder"], text=True)
            statuses = re.findall(r"(?m)^status codes: (.*)", report)[0]
            print(f"{connections} HTTP/2 connections of {streams} streams, 1,000 requests each: {statuses}", flush=True)
            assert int(statuses.split()[0]) >= fewest_answered and statuses.endswith(" 0 5xx"), report
            assert_unharmed(service)
