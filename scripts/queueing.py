"""The cases of overload.py that are about waiting. Each fails if one kind of wait harms requests of another kind."""

import json
import os
import socket
import statistics
import sys
import time
import uuid
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from service import COLD, Service, ask

CORES = os.cpu_count() or 1
SEARCH_SECONDS = 10
# No puzzle has so many ways, and it takes many seconds to find that out.
SLOW_SERIES = "/puzzles?length=5&steps=8&slack=30&minWays=100000&maxRarity=5&limit=1&seed="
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
        load = [pool.submit(outcome, service.port, SLOW_SERIES + "a") for _ in range(callers)]
        slowest = slowest_small_request(service.port, load)
    outcomes = Counter(client.result() for client in load)
    print(f"{callers} callers of one slow series: {dict(outcomes)}; slowest small request {slowest:.2f} s", flush=True)
    assert len(outcomes) == 1 and "BUSY" not in outcomes, "they did not share one outcome"
    assert slowest < 1


def series_a_second(port: int, clients: int, seconds: float) -> tuple[float, float]:
    """Returns the answers a second while all clients are asking, and the time of the slowest small request."""
    deadline = time.monotonic() + seconds
    times: list[float] = []

    def client() -> None:
        while time.monotonic() < deadline:
            answered = outcome(port, f"/puzzles?limit=200&length=5&seed={uuid.uuid4()}") == "answered"
            if answered and time.monotonic() < deadline:
                times.append(time.monotonic())

    with ThreadPoolExecutor(clients) as pool:
        load = [pool.submit(client) for _ in range(clients)]
        slowest = slowest_small_request(port, load)
    for finished in load:
        finished.result()
    return (len(times) - 1) / (times[-1] - times[0]), slowest


def crowd_with_own_seeds(service: Service, heap: str, clients: int = 100) -> None:
    """The machine's speed drifts, so the crowd is timed just after the best case, and may try three times."""
    series_a_second(service.port, CORES, 5)
    for _ in range(3):
        best, _ = series_a_second(service.port, CORES, 5)
        rate, slowest = series_a_second(service.port, clients, 8)
        print(f"{clients} clients with their own series on {heap}: {rate:.0f} answers a second,"
              f" {rate / best:.2f} of the best; slowest small request {slowest:.2f} s", flush=True)
        if rate > 0.8 * best:
            return
    sys.exit("the service collapses under a crowd")


def seconds_of(work: Callable[[], object]) -> float:
    start = time.monotonic()
    work()
    return time.monotonic() - start


def burst(service: Service, size: int = 60) -> None:
    """No batch may be refused before it has waited the whole search time, and the cores must work until then."""
    batch = json.dumps({"pairs": [{"begin": "black", "target": "white"}] * 10_000, "prefer": "common",
                        "moves": ["change", "add-remove", "anagram"]}).encode()
    each = statistics.median(seconds_of(lambda: ask(service.port, "/ladder/batch", batch)) for _ in range(5))
    start = time.monotonic()
    with ThreadPoolExecutor(size) as pool:
        ends = list(pool.map(lambda _: (outcome(service.port, "/ladder/batch", batch), time.monotonic() - start),
                             range(size)))
    outcomes = Counter(name for name, _ in ends)
    print(f"A burst of {size} batches of {each:.2f} s: {dict(outcomes)}", flush=True)
    assert all(name == "answered" or (name == "BUSY" and end > SEARCH_SECONDS) for name, end in ends), ends
    assert "BUSY" not in outcomes or max(end for name, end in ends if name == "answered") > SEARCH_SECONDS, ends


def hang_ups(service: Service) -> None:
    callers = [socket.create_connection(("127.0.0.1", service.port)) for _ in range(3 * CORES)]
    for caller in callers:
        caller.sendall(f"GET {SLOW_SERIES}{uuid.uuid4()} HTTP/1.1\r\nHost: a\r\n\r\n".encode())
    time.sleep(1)
    for caller in callers:
        caller.close()
    start = time.monotonic()
    assert outcome(service.port, f"/puzzles?limit=200&length=5&seed={uuid.uuid4()}") == "answered"
    waited = time.monotonic() - start
    print(f"After {len(callers)} callers hung up, a long request was answered in {waited:.2f} s", flush=True)
    assert waited < 1
