#!/usr/bin/env python3
"""Overloads a service on a 512 MiB heap in four ways, while one polite client asks small things.

Fails on any 500, any OutOfMemoryError, any wrong or refused small request, or if no large one is served.
Needs JDK 25. usage: scripts/overload.py [seconds for each way] [JVM options]
"""

import http.client
import json
import random
import socket
import statistics
import string
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from service import COLD, Service, ask, jar_command

CLIENTS = 40
STALLED_UPLOADS = 500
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


def main(seconds="60", *jvm_options):
    lists = [large_list(13, 1_000), large_list(64, 100_000)]
    long_searches = [("/dictionaries/en/puzzle?length=5&steps=25", None), ("/ladder/explain", COLD)]
    with Service(jar_command("-Xmx512m", *jvm_options)) as service:
        run("15 MiB lists", service, lists * (CLIENTS // 2), int(seconds))
        run("Large replies", service, [large_reply()] * CLIENTS, int(seconds))
        run("Long searches", service, long_searches * (CLIENTS // 2), int(seconds))
        run("Stalled uploads, and one client with lists", service, lists[:1], min(25, int(seconds)), stall=True)
        print(f"Peak resident memory: {service.peak_resident_mib()} MiB")


if __name__ == "__main__":
    main(*sys.argv[1:])
