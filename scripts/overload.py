#!/usr/bin/env python3
"""Overloads a service on a 512 MiB heap in several ways, while one polite client asks small things.

Fails on any 500, any OutOfMemoryError, any wrong or refused small request, or if no large one is served.
The cases about waiting are in queueing.py, and those about the heap in memory.py. It uses the JDK in JAVA_HOME.
usage: scripts/overload.py [seconds for each way] [JVM options]
"""

import http.client
import json
import random
import resource
import socket
import statistics
import string
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import memory
import queueing
from service import COLD, Service, ask, ask_on, jar_command

CLIENTS = 40
STALLED_UPLOADS = 500
IDLE_CONNECTIONS = 3000
# With no seed, it is worked out anew each time. The answer is that there is no such puzzle.
LONG_SEARCH = ("/dictionaries/en/puzzle?length=5&steps=25", None)
BODY_BYTES = 15 * 2**20
SMALL = [("/ladder", COLD), ("/actuator/health/readiness", None),
         ("/ladder", {"begin": "hit", "target": "cog", "words": ["hot", "dot", "dog", "lot", "log", "cog"]})]


def large_list(length, steps):
    """Each word is one letter from the last, so the search has about so many steps to go."""
    rng, letters, words = random.Random(length), ["a"] * length, []
    for _ in range(BODY_BYTES // (length + 3)):
        letters[rng.randrange(length)] = rng.choice(string.ascii_lowercase)
        words.append("".join(letters))
    return "/ladder", json.dumps({"begin": words[0], "target": words[steps], "words": words},
                                 separators=",:").encode()


def large_reply():
    """A few KiB that ask for 900,000 words."""
    letters = [chr(0x4E00 + i) for i in range(301)]
    words = [word for a, b in zip(letters, letters[1:]) for word in (a + b + a, b + a + a, b + b + a, b * 3)]
    return "/ladder/all", {"begin": letters[0] * 3, "target": words[-1], "words": words, "limit": 1000}


def greedy(port, question, deadline):
    """Ignores Retry-After."""
    outcomes = Counter()
    while time.monotonic() < deadline:
        try:
            status, reply = ask(port, *question)
            outcomes["answered" if status == 200 else json.loads(reply)["code"]] += 1
        except (OSError, http.client.HTTPException) as failure:
            outcomes[repr(failure)] += 1
    return outcomes


def trickle(port, deadline):
    uploads = [socket.create_connection(("127.0.0.1", port)) for _ in range(STALLED_UPLOADS)]
    for upload in uploads:
        upload.sendall(b"POST /ladder HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n"
                       b"Content-Length: %d\r\n\r\n{" % BODY_BYTES)
    while time.monotonic() < deadline:
        for upload in uploads:
            upload.send(b" ")
        time.sleep(1)
    for upload in uploads:
        upload.close()
    return Counter()


def run(name, service, questions, seconds, stall=False):
    expected, waits = [ask(service.port, *question) for question in SMALL], []
    deadline = time.monotonic() + seconds
    with ThreadPoolExecutor(len(questions) + 1) as pool:
        results = [pool.submit(greedy, service.port, question, deadline) for question in questions]
        results += [pool.submit(trickle, service.port, deadline)] if stall else []
        while time.monotonic() < deadline:
            for question, wanted in zip(SMALL, expected):
                start = time.monotonic()
                reply = ask(service.port, *question)
                waits.append(1000 * (time.monotonic() - start))
                assert reply == wanted and reply[0] == 200, reply
            time.sleep(0.05)
        outcomes = sum((result.result() for result in results), Counter())
    print(f"{name}: {dict(outcomes)}; {len(waits)} small requests right, median {statistics.median(waits):.0f} ms,"
          f" slowest {max(waits):.0f} ms", flush=True)
    assert "OutOfMemoryError" not in service.log() and "\tat " not in service.log(), service.log()
    assert set(outcomes) <= {"answered", "NO_SUCH_PUZZLE", "BUSY", "TIME_LIMIT"}, outcomes
    assert outcomes["answered"] + outcomes["NO_SUCH_PUZZLE"] > 0, "no large request was served"


def idle_connections(service):
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    idle = [http.client.HTTPConnection("127.0.0.1", service.port, timeout=5) for _ in range(IDLE_CONNECTIONS)]
    for connection in idle:
        assert ask_on(connection, "/actuator/health/liveness")[0] == 200
    print(f"{IDLE_CONNECTIONS} connections were each answered, while all before them stayed idle")
    for connection in idle:
        connection.close()


def main(seconds="60", *jvm_options):
    lists = [large_list(13, 1_000), large_list(64, 20_000)]
    with Service(jar_command("-Xmx512m", *jvm_options)) as service:
        run("15 MiB lists", service, lists * (CLIENTS // 2), int(seconds))
        run("Large replies", service, [large_reply()] * CLIENTS, int(seconds))
        run("Long searches", service, [LONG_SEARCH, ("/ladder/explain", COLD)] * (CLIENTS // 2), int(seconds))
        run("Stalled uploads, and one client with lists", service, lists[:1], min(25, int(seconds)), stall=True)
        queueing.crowd_on_one_answer(service)
        queueing.bursts(service)
        queueing.hang_ups(service.port)
        idle_connections(service)
        print(f"Peak resident memory: {service.peak_resident_mib()} MiB")
    with Service(jar_command("-Xmx128m", *jvm_options)) as service:
        memory.unread_replies(service)
        memory.stalled_uploads_beside_lists(service)
    memory.many_streams(jvm_options)
    queueing.one_deadline(jvm_options)
    queueing.pipelining_over_tls(jvm_options)


if __name__ == "__main__":
    main(*sys.argv[1:])
