#!/usr/bin/env python3
"""Measures POST /ladder with callers' own lists over HTTP, in turns with a release's jar on the same JVM options.

Each list is also set beside a tiny request that is padded with spaces to the same size, which is as fast as those bytes
can be taken in. A list is a file with one word on each line. Needs wrk.
usage: scripts/own_list_bench.py RELEASE_JAR [LIST...]
"""

import json
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from http_bench import english, largest_component, pairs_from
from service import JAR, ROOT, Service

JVM_OPTIONS = ["-Xms1g", "-Xmx1g", "-XX:+UseG1GC"]
# Under load, the JIT compiler gets little of two cores, and takes over a minute.
WARM_UP_SECONDS = 80
ROUNDS = 21
ROUND_SECONDS = 2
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


def compare(name: str, ours: Service, release: Service, bodies: list[bytes], beside_spaces: bool) -> None:
    loads = [(ours, bodies), (release, bodies)]
    if beside_spaces:
        loads.append((ours, [compact(CLASSIC).rjust(len(bodies[0]))]))
    for service in (ours, release):
        rate(service, bodies, WARM_UP_SECONDS)
    rounds = [[rate(service, load, ROUND_SECONDS) for service, load in loads] for _ in range(ROUNDS)]
    report = f"{name}: {statistics.median(rates[0] for rates in rounds):.0f} requests/s"
    for peer, label in enumerate(["the release", "spaces"][:len(loads) - 1], start=1):
        ratios = sorted(rates[0] / rates[peer] for rates in rounds)
        report += f"; {statistics.median(ratios):.2f} of {label} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
    print(report, flush=True)


def main(release_jar: str, *files: str) -> None:
    rng = random.Random(1)
    syllables = [chr(0xAC00 + 28 * i) for i in range(60)]
    korean = ["".join(rng.choices(syllables, k=3)) for _ in range(6000)]
    accented = [word.replace("e", "é") for word in english()[1]]
    others = {"Korean": questions(korean, 3), "With a language": questions(accented, 5, language="fr"),
              "Six words": [compact(CLASSIC)],
              "A dictionary": [compact(pair) for pair in pairs_from([largest_component(english()[1])])]}
    with (Service(["java", *JVM_OPTIONS, "-jar", str(JAR)]) as ours,
          Service(["java", *JVM_OPTIONS, "-jar", str(Path(release_jar).resolve())]) as release):
        for service in (ours, release):
            rate(service, others["Six words"] + others["A dictionary"][:1], WARM_UP_SECONDS)
        for file in files:
            compare(Path(file).name, ours, release, questions(Path(file).read_text().split(), 5), beside_spaces=True)
        for name, bodies in others.items():
            compare(name, ours, release, bodies, beside_spaces=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
