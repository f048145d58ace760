#!/usr/bin/env python3
"""Sends each route a crowd of one of its slowest small requests, on a 512 MiB heap with the container's collector.

Fails if a crowd gets under 0.8 of the answers a second that one client for each core gets, or if an ordinary question
beside it takes a second. The routes come from the OpenAPI document, so a new one needs an entry in slow_requests.
Unless operations are named, it ends with a crowd of series on a 128 MiB heap.
usage: scripts/crowds.py [operation id...]
"""

import asyncio
import json
import os
import random
import statistics
import sys
import time
from typing import Any
from urllib.parse import urlencode

from queueing import crowd_with_own_seeds
from service import COLD, ROOT, Service, ask, jar_command

CORES = os.cpu_count() or 1
ROUNDS = 5
SECONDS = 0.7
LARGEST_CROWD = 150
SMALL_BODY = 128 * 1024
ALL_MOVES = ["change", "add-remove", "anagram"]


def slow_requests() -> dict[str, dict[str, Any]]:
    """The fields for each operation. With no seed, a puzzle or a lesson is worked out anew each time."""
    rng = random.Random(1)
    # Letters of several code points are the slowest to read.
    syllables = [consonant + vowel for consonant in "कखगचजटतदनपबमरलस" for vowel in "ािीुूेो"]
    words = ["".join(rng.choices(syllables, k=2)) for _ in range(8_000)]
    hindi = {"begin": words[0], "target": words[1], "words": words}
    far = {"begin": "charge", "target": "comedo", "moves": ALL_MOVES}
    filling = {"rungs": ["*"] * 100, "moves": ALL_MOVES, "limit": 1000}
    series = {"length": 5, "limit": 200}
    rows = (ROOT / "src/main/resources/dictionaries/en-us.csv").read_text().split()
    lesson = {"practice": rng.sample([row.split(",")[0] for row in rows if ",1" in row], 100), "steps": 10}
    return {
        "findLadder": hindi, "findAll": hindi, "findGraph": hindi, "drawPicture": hindi,
        "checkPath": {**hindi, "path": words[:1]}, "explain": COLD,
        "getLadder": {**far, "prefer": "common"}, "getPicture": far,
        "findBatch": {"pairs": [{"begin": "black", "target": "white"}] * 1_000, "moves": ALL_MOVES},
        "fillLadder": filling, "getFilledLadder": filling,
        "drawSeries": series, "getSeries": series, "makeWorksheet": series, "getWorksheet": series,
        "planLesson": lesson, "getLesson": lesson, "makeLessonSheet": lesson, "getLessonSheet": lesson,
        "getPuzzle": {"length": 5, "steps": 25}, "getWord": {"moves": ALL_MOVES},
        "getLongest": {"length": 5}, "getDictionary": {}, "listDictionaries": {},
    }


def http_request(method: str, path: str, fields: dict[str, Any]) -> bytes:
    body = b"" if method == "get" else json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()
    assert len(body) <= SMALL_BODY
    query = "?" + urlencode(fields, doseq=True) if method == "get" else ""
    return (f"{method.upper()} {path.format(name='en', word='cold')}{query} HTTP/1.0\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n").encode() + body


async def is_answered(port: int, request: bytes) -> bool:
    """That there is no such puzzle is an answer too."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port, limit=1 << 20)
    writer.write(request)
    reply = await reader.read()
    writer.close()
    answered = reply.startswith(b"HTTP/1.1 200") or b'"NO_SUCH_PUZZLE"' in reply
    assert answered or b'"BUSY"' in reply, reply[:1000]
    return answered


async def answers_a_second(port: int, request: bytes, clients: int, seconds: float, waits: list[float]) -> float:
    """Each client asks until the time is up. Meanwhile, the seconds that ordinary questions take are added to waits."""
    start = time.monotonic()
    answers = 0

    async def client() -> None:
        nonlocal answers
        while time.monotonic() < start + seconds:
            answered = await is_answered(port, request)
            answers += answered

    async def ordinary() -> None:
        while not crowd.done():
            asked = time.monotonic()
            assert await is_answered(port, http_request("get", "/ladder", COLD)), "an ordinary question was refused"
            waits.append(time.monotonic() - asked)
            await asyncio.wait([crowd], timeout=0.05)

    crowd = asyncio.gather(*(client() for _ in range(clients)))
    await asyncio.gather(crowd, ordinary())
    return answers / (time.monotonic() - start)


async def holds_its_rate(name: str, port: int, request: bytes) -> bool:
    """The machine's speed drifts, so the crowd and the best case alternate, and the median of their ratios counts."""
    await answers_a_second(port, request, CORES, 3 * SECONDS, [])
    best = [await answers_a_second(port, request, CORES, SECONDS, [])]
    # A crowd that gets one answer each is then through in about a second and a half.
    clients = max(10 * CORES, min(LARGEST_CROWD, round(1.5 * best[0])))
    ratios: list[float] = []
    waits: list[float] = []
    for _ in range(ROUNDS):
        crowded = await answers_a_second(port, request, clients, SECONDS, waits)
        best.append(await answers_a_second(port, request, CORES, SECONDS, []))
        ratios.append(crowded / statistics.mean(best[-2:]))
    print(f"{name}: {clients} clients get {statistics.median(ratios):.2f} of the best {statistics.median(best):.0f}/s"
          f" ({min(ratios):.2f} to {max(ratios):.2f}); an ordinary question takes"
          f" {1000 * statistics.median(waits):.0f} ms, and at most {1000 * max(waits):.0f} ms", flush=True)
    return statistics.median(ratios) >= 0.8 and max(waits) < 1


def main(wanted: list[str]) -> None:
    fields = slow_requests()
    failed = []
    with Service(jar_command("-Xmx512m", "-XX:+UseSerialGC")) as service:
        paths = json.loads(ask(service.port, "/v3/api-docs")[1])["paths"]
        for path, operations in paths.items():
            for method, operation in operations.items():
                name = operation["operationId"]
                request = http_request(method, path, fields[name])
                if (not wanted or name in wanted) and not asyncio.run(holds_its_rate(name, service.port, request)):
                    failed.append(name)
        assert "\tat " not in service.log(), service.log()
    assert not failed, f"a crowd harms these routes: {failed}"
    if not wanted:
        with Service(jar_command("-Xmx128m")) as service:
            crowd_with_own_seeds(service, "128 MiB")
            assert "\tat " not in service.log(), service.log()


if __name__ == "__main__":
    main(sys.argv[1:])
