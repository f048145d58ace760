#!/usr/bin/env python3
"""Measures POST /ladder with callers' own lists over HTTP.

Each list takes turns with a tiny request that is padded with spaces to the same size, which is as fast as those bytes
can be taken in. With --against, every load also takes turns with another jar. A list is a file with one word on each
line. Needs wrk.
usage: scripts/own_list_bench.py [--against JAR] [LIST...]
"""

import argparse
import json
import random
import statistics
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from http_bench import english, largest_component, pairs_from
from service import JAR, ROOT, Service

JVM_OPTIONS = ["-Xms1g", "-Xmx1g", "-XX:+UseG1GC"]
# Under load, the JIT compiler gets little of two cores, and takes over a minute.
WARM_UP_SECONDS = 70
ROUNDS = 15
ROUND_SECONDS = 1
CLASSIC = {"begin": "hit", "target": "cog", "words": ["hot", "dot", "dog", "lot", "log", "cog"]}


def compact(request: dict[str, Any]) -> bytes:
    return json.dumps(request, separators=(",", ":"), ensure_ascii=False).encode()


def questions(words: list[str], length: int, **fields: str) -> list[bytes]:
    connected = largest_component([word for word in words if len(word) == length])
    return [compact({**pair, "words": words, **fields}) for pair in pairs_from([connected])[:8]]


def rate(service: Service, bodies: list[bytes], seconds: int) -> float:
    with tempfile.NamedTemporaryFile() as file:
        file.write(b"\n".join(bodies))
        file.flush()
        output = subprocess.check_output(
            ["wrk", "-t1", "-c8", f"-d{seconds}s", "--timeout=20s", "-s", str(ROOT / "scripts/post.lua"),
             f"http://127.0.0.1:{service.port}/ladder", "--", file.name], text=True)
    requests_a_second, _, _, errors = map(float, output.splitlines()[-1].split())
    assert errors == 0, output
    return requests_a_second


def compare(name: str, ours: Service, bodies: list[bytes], peers: dict[str, tuple[Service, list[bytes]]]) -> None:
    loads = [(ours, bodies), *peers.values()]
    rounds = [[rate(service, load, ROUND_SECONDS) for service, load in loads] for _ in range(ROUNDS)]
    report = f"{name}: {statistics.median(rates[0] for rates in rounds):.0f} requests/s"
    for peer, label in enumerate(peers, start=1):
        ratios = sorted(rates[0] / rates[peer] for rates in rounds)
        report += f"; {statistics.median(ratios):.2f} of {label} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
    print(report, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--against", type=Path)
    parser.add_argument("lists", nargs="*", type=Path)
    arguments = parser.parse_args()
    rng = random.Random(1)
    syllables = [chr(0xAC00 + 28 * i) for i in range(60)]
    korean = ["".join(rng.choices(syllables, k=3)) for _ in range(6000)]
    accented = [word.replace("e", "é") for word in english()[1]]
    lists = {file.name: questions(file.read_text().split(), 5) for file in arguments.lists}
    loads = {**lists, "Korean": questions(korean, 3), "With a language": questions(accented, 5, language="fr"),
             "Six words": [compact(CLASSIC)],
             "A dictionary": [compact(pair) for pair in pairs_from([largest_component(english()[1])])]}
    # The smaller a request is, the more often it comes in the warm-up.
    mix = [bodies[turn % len(bodies)] for bodies in loads.values() for turn in range(1 + 30_000 // len(bodies[0]))]
    with ExitStack() as running:
        ours, *others = (running.enter_context(Service(["java", *JVM_OPTIONS, "-jar", str(jar.resolve())]))
                         for jar in (JAR, arguments.against) if jar)
        for service in (ours, *others):
            rate(service, mix, WARM_UP_SECONDS)
        for name, bodies in loads.items():
            peers = {"the other jar": (other, bodies) for other in others}
            if name in lists:
                peers["spaces"] = (ours, [compact(CLASSIC).rjust(len(bodies[0]))])
            compare(name, ours, bodies, peers)


if __name__ == "__main__":
    main()
