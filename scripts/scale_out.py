#!/usr/bin/env python3
"""Two replicas behind HAProxy, under steady load, while one pauses and the other is stopped and started again.

Fails if any reply is missing, or differs by a byte from what the first replica said at the start.
"""

import http.client
import itertools
import re
import select
import signal
import socket
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from queueing import hang_ups
from service import COLD, ROOT, Service, ask, ask_on, free_port, jar_command

CLIENTS = 4
LONGEST_SECONDS = 180
PAUSE_SECONDS = 2
QUESTIONS = [
    ("/ladder", COLD),
    ("/ladder", {"begin": "hit", "target": "cog", "words": ["hot", "dot", "dog", "lot", "log", "cog"]}),
    ("/ladder/all", {"begin": "black", "target": "white", "moves": ["change", "add-remove", "anagram"]}),
    ("/ladder/graph.svg?begin=head&target=tail", None),
    ("/dictionaries/en/puzzle?seed=2026-12-25", None),
]


def load(port, expected, done):
    """One client on a kept-alive connection. It never tries again."""
    outcomes, deadline = Counter(), time.monotonic() + LONGEST_SECONDS
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
    for question, wanted in itertools.cycle(zip(QUESTIONS, expected)):
        if done.wait(0.01) or time.monotonic() > deadline:
            return outcomes
        try:
            reply = ask_on(connection, *question)
            outcomes["same" if reply == wanted else f"different, status {reply[0]}"] += 1
        except (OSError, http.client.HTTPException) as failure:
            outcomes[repr(failure)] += 1
            connection.close()


def searches(replica):
    metrics = ask(replica.port, "/actuator/prometheus")[1].decode()
    return sum(map(int, re.findall(r"^ladder_search_seconds_count\S+ (\d+)", metrics, re.M)))


def await_share_of_load(replica):
    wanted, deadline = searches(replica) + 300, time.monotonic() + 60
    while searches(replica) < wanted:
        assert time.monotonic() < deadline, "a replica gets no requests"
        time.sleep(0.5)


def trickled_headers_are_cut_off(port):
    start = time.monotonic()
    with socket.create_connection(("127.0.0.1", port)) as caller:
        for byte in b"GET /ladder?be":
            caller.sendall(bytes([byte]))
            if select.select([caller], [], [], 1.5)[0]:
                assert caller.recv(12).endswith(b"408")
                print(f"A request that trickled in was cut off after {time.monotonic() - start:.0f} s")
                return
    raise AssertionError("a request may trickle in for ever")


def main():
    with ExitStack() as running, ThreadPoolExecutor(CLIENTS) as clients:
        one, two = (running.enter_context(Service(jar_command("-Xmx256m"))) for _ in range(2))
        expected = [ask(one.port, *question) for question in QUESTIONS]
        assert all(status == 200 for status, _ in expected), expected
        front = free_port()
        ports = {"LADDER_FRONT": front, "LADDER_REPLICA_1": one.port, "LADDER_REPLICA_2": two.port}
        addresses = {name: f"127.0.0.1:{port}" for name, port in ports.items()}
        proxy = Service(["haproxy", "-db", "-f", ROOT / "deploy/haproxy.cfg"], front, settings=addresses)
        running.enter_context(proxy)
        hang_ups(front)
        trickled_headers_are_cut_off(front)
        done = threading.Event()
        results = [clients.submit(load, front, expected, done) for _ in range(CLIENTS)]
        try:
            await_share_of_load(two)
            one.process.send_signal(signal.SIGSTOP)
            time.sleep(PAUSE_SECONDS)
            one.process.send_signal(signal.SIGCONT)
            assert "one is DOWN" not in proxy.log(), "a pause marked a replica down"
            two.stop()
            await_share_of_load(one)
            await_share_of_load(running.enter_context(Service(jar_command("-Xmx256m"), two.port)))
        finally:
            done.set()
        outcomes = sum((result.result() for result in results), Counter())
    assert "two is DOWN" in proxy.log(), proxy.log()
    print(f"Replies while a replica was stopped and started: {dict(outcomes)}")
    assert set(outcomes) == {"same"}


if __name__ == "__main__":
    main()
