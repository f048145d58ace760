"""The cases of overload.py and crowds.py that are about waiting. Each fails if a wait harms other requests."""

import json
import os
import socket
import ssl
import statistics
import subprocess
import tempfile
import time
import uuid
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from service import COLD, Service, ask, free_port, jar_command

CORES = os.cpu_count() or 1
SEARCH_SECONDS = 10
ROUNDS = 9
# No puzzle has so many ways, and it takes many seconds to find that out.
SLOW_SERIES = "/puzzles?length=5&steps=8&slack=30&minWays=100000&maxRarity=5&limit=1&seed="
# This one takes a second or two.
SHARED_SERIES = "/puzzles?length=5&limit=1000&offset=9000&minWays=6&slack=3&seed="
SMALL = [("/ladder", COLD), ("/actuator/health/liveness", None)]


def outcome(port: int, path: str, body: Any = None) -> str:
    status, reply = ask(port, path, body)
    return "answered" if status == 200 else str(json.loads(reply)["code"])


def slowest_small_request(port: int, load: list[Future[Any]]) -> float:
    """Asks small things until the load has ended. Each must be answered."""
    slowest = 0.0
    while not all(client.done() for client in load):
        for path, body in SMALL:
            start = time.monotonic()
            assert outcome(port, path, body) == "answered", f"{path} was refused"
            slowest = max(slowest, time.monotonic() - start)
        time.sleep(0.05)
    return slowest


def crowd_on_one_answer(service: Service, callers: int = 450) -> None:
    with ThreadPoolExecutor(callers) as pool:
        load = [pool.submit(outcome, service.port, SHARED_SERIES + "a") for _ in range(callers)]
        slowest = slowest_small_request(service.port, load)
    outcomes = Counter(client.result() for client in load)
    print(f"{callers} callers of one slow series: {dict(outcomes)}; slowest small request {slowest:.2f} s", flush=True)
    assert set(outcomes) == {"answered"}, "they did not share one answer"
    assert slowest < 1


def steady_rate(times: list[float], start: float) -> float:
    """Answers a second, from their times. The first second is left out, since the clients spend it on starting."""
    steady = sorted(moment for moment in times if moment > start + 1)
    return (len(steady) - 1) / (steady[-1] - steady[0]) if len(steady) > 1 else 0


def series_a_second(port: int, clients: int, seconds: float) -> float:
    """Returns the answers a second while all clients are asking."""
    deadline = time.monotonic() + seconds
    times: list[float] = []

    def client() -> None:
        while time.monotonic() < deadline:
            answered = outcome(port, f"/puzzles?limit=200&length=5&seed={uuid.uuid4()}") == "answered"
            if answered and time.monotonic() < deadline:
                times.append(time.monotonic())

    with ThreadPoolExecutor(clients) as pool:
        load = [pool.submit(client) for _ in range(clients)]
        assert slowest_small_request(port, load) < 2
    for finished in load:
        finished.result()
    return steady_rate(times, deadline - seconds)


def hold_to_the_best(name: str, clients: int, rate: Callable[[int], float]) -> None:
    """The machine's speed drifts, so the crowd takes turns with one client for each core, and the median is judged."""
    best = [rate(CORES)]
    ratios = []
    for _ in range(ROUNDS):
        crowded = rate(clients)
        best.append(rate(CORES))
        ratios.append(crowded / statistics.mean(best[-2:]))
    print(f"{name}: {statistics.median(ratios):.2f} of the best ({min(ratios):.2f} to {max(ratios):.2f})", flush=True)
    assert statistics.median(ratios) > 0.8, "the service collapses under a crowd"


def crowd_with_own_seeds(service: Service, heap: str, clients: int = 100) -> None:
    series_a_second(service.port, CORES, 5)
    hold_to_the_best(f"{clients} clients with their own series on {heap}", clients,
                     lambda count: series_a_second(service.port, count, 4))


def seconds_of(work: Callable[[], object]) -> float:
    start = time.monotonic()
    work()
    return time.monotonic() - start


def bursts(service: Service) -> None:
    all_moves = ["change", "add-remove", "anagram"]
    pairs = [{"begin": "black", "target": "white"}] * 10_000
    burst(service, 60, "/ladder/batch", {"pairs": pairs, "prefer": "common", "moves": all_moves})
    burst(service, 150, "/ladder/explain", COLD)
    burst(service, 100, "/ladder/fill", {"rungs": ["*"] * 100, "limit": 1000, "moves": all_moves})


def burst(service: Service, size: int, path: str, fields: dict[str, Any]) -> None:
    """No request may be refused before it has waited the whole search time, and the cores must work until then."""
    body = json.dumps(fields).encode()
    each = statistics.median(seconds_of(lambda: ask(service.port, path, body)) for _ in range(5))
    start = time.monotonic()
    with ThreadPoolExecutor(size) as pool:
        ends = list(pool.map(lambda _: (outcome(service.port, path, body), time.monotonic() - start), range(size)))
    outcomes = Counter(name for name, _ in ends)
    print(f"A burst of {size} requests to {path}, of {each:.2f} s each: {dict(outcomes)}", flush=True)
    assert all(name == "answered" or (name == "BUSY" and end > SEARCH_SECONDS) for name, end in ends), ends
    assert "BUSY" not in outcomes or max(end for name, end in ends if name == "answered") > SEARCH_SECONDS, ends


def hang_ups(port: int) -> None:
    callers = [socket.create_connection(("127.0.0.1", port)) for _ in range(3 * CORES)]
    for caller in callers:
        caller.sendall(f"GET {SLOW_SERIES}{uuid.uuid4()} HTTP/1.1\r\nHost: a\r\n\r\n".encode())
    time.sleep(1)
    for caller in callers:
        caller.close()
    start = time.monotonic()
    assert outcome(port, f"/puzzles?limit=200&length=5&seed={uuid.uuid4()}") == "answered"
    waited = time.monotonic() - start
    print(f"After {len(callers)} callers hung up, a long request was answered in {waited:.2f} s", flush=True)
    assert waited < 3


def one_deadline(jvm_options: Sequence[str]) -> None:
    """A request may wait for the search time and then work for it, also if what it waits for is another's answer."""
    with Service(jar_command("-XX:ActiveProcessorCount=1", *jvm_options),
                 settings={"LADDER_LIMITS_SEARCH_TIME": "2s"}) as service, ThreadPoolExecutor(4) as pool:
        def timed(seed: str) -> float:
            return seconds_of(lambda: outcome(service.port, SLOW_SERIES + seed))

        load = []
        for seed in "abcc":
            load.append(pool.submit(timed, seed))
            time.sleep(0.3)
        slowest = max(client.result() for client in load)
    print(f"With one core and a search time of 2 s, the slowest of four slow series took {slowest:.1f} s", flush=True)
    assert slowest < 4.5


def pipelining_over_tls(jvm_options: Sequence[str]) -> None:
    """A next request that waits on the connection must not make its caller look gone."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost",
                        "-keyout", "key.pem", "-out", "cert.pem"], cwd=folder, check=True, capture_output=True)
        trust = ssl.create_default_context(cafile=f"{folder}/cert.pem")
        port = free_port()

        def connect() -> ssl.SSLSocket:
            return trust.wrap_socket(socket.create_connection(("127.0.0.1", port)), server_hostname="localhost")

        def is_ready() -> bool:
            connect().close()
            return True

        settings = {"SERVER_SSL_CERTIFICATE": f"{folder}/cert.pem", "LADDER_LIMITS_SEARCH_TIME": "3s",
                    "SERVER_SSL_CERTIFICATE_PRIVATE_KEY": f"{folder}/key.pem"}
        with (Service(jar_command("-XX:ActiveProcessorCount=1", *jvm_options), port, settings=settings,
                      is_ready=is_ready), connect() as caller, connect() as other):
            caller.sendall(f"GET {SLOW_SERIES}a HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            time.sleep(1)
            other.sendall(f"GET {SLOW_SERIES}b HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            body = json.dumps(COLD).rjust(100_000)
            caller.sendall("POST /ladder HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
                           f"Connection: close\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
            replies = caller.makefile().read()
    assert "BUSY" not in replies and '"warm"]' in replies, replies
    print("A caller that pipelines over TLS got both its replies", flush=True)
