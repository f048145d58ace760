#!/usr/bin/env python3
"""Measures the service over HTTP with wrk, beside the same server with its search replaced by a constant.

Every server runs with the container's JVM options. They take turns, so that a busy machine slows them alike.
Needs JDK 25. usage: scripts/http_bench.py [rounds]
"""

import json
import random
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict

from service import ROOT, Service

BUILD = ROOT / "target/bench"
CONNECTIONS = 16
WARM_UP_SECONDS = 25
ROUND_SECONDS = 3
BATCH = 1000
# What a JVM picks by itself in a container of 1.5 GiB.
CONTAINER = ["-XX:MaxRAM=1536m", "-XX:+UseSerialGC"]


def largest_component(words):
    groups, unseen, largest = defaultdict(list), set(words), []
    for word in words:
        for i in range(len(word)):
            groups[i, word[:i] + word[i + 1:]].append(word)
    while unseen:
        component = [unseen.pop()]
        for word in component:
            found = unseen & {other for i in range(len(word)) for other in groups[i, word[:i] + word[i + 1:]]}
            unseen -= found
            component += found
        largest = max(largest, component, key=len)
    return sorted(largest)


def english():
    rows = (ROOT / "src/main/resources/dictionaries/en.csv").read_text().split()[1:]
    return [[row[:length] for row in rows if row.index(",") == length] for length in (4, 5, 6)]


def pairs_from(lists):
    rng = random.Random(1)
    return [dict(zip(("begin", "target"), rng.sample(lists[i % len(lists)], 2))) for i in range(10 * BATCH)]


def wrk(service, path, requests, seconds):
    """Returns requests a second, and the p50 and p99 in milliseconds."""
    with tempfile.NamedTemporaryFile("w") as file:
        print(*map(json.dumps, requests), sep="\n", file=file, flush=True)
        output = subprocess.check_output(
            ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "--timeout=20s", "-s", ROOT / "scripts/post.lua",
             f"http://127.0.0.1:{service.port}{path}", "--", file.name], text=True)
    *figures, errors = map(float, output.splitlines()[-1].split())
    assert errors == 0, output
    return figures


def start(main_class):
    class_path = f"{BUILD}/test-classes:{BUILD}/classes:{(BUILD / 'classpath').read_text()}"
    return Service(["java", f"@{ROOT}/src/main/docker/jvm.options", *CONTAINER, "-Dspring.aot.enabled=false",
                    "-cp", class_path, f"io.wordladder.{main_class}"])


def main(rounds="15"):
    subprocess.run([ROOT / "mvnw", "-B", "-q", "-Pbench", "test-compile"], cwd=ROOT, check=True)
    lists = english()
    pairs = pairs_from([largest_component(words) for words in lists])
    batches = [{"pairs": pairs[i:i + BATCH]} for i in range(0, len(pairs), BATCH)]
    inline = [{**pair, "words": lists[1]} for pair in pairs[1:300:3]]
    with start("WordLadderApplication") as ours, start("ladder.ConstantSearch") as constant:
        single = {"ours": (ours, "/ladder", pairs)}
        compare({"constant": (constant, "/ladder", pairs), **single}, WARM_UP_SECONDS, int(rounds))
        compare({**single, f"batch of {BATCH}": (ours, "/ladder/batch", batches),
                 "inline five-letter words": (ours, "/ladder", inline)}, WARM_UP_SECONDS // 3, int(rounds) // 3)


def compare(loads, warm_up_seconds, rounds):
    """Prints medians over the rounds. Each ratio is to the first load, within one round."""
    for load in loads.values():
        wrk(*load, warm_up_seconds)
    results = [[wrk(*load, ROUND_SECONDS) for load in loads.values()] for _ in range(rounds)]
    for i, name in enumerate(loads):
        rate, p50, p99 = map(statistics.median, zip(*(result[i] for result in results)))
        ratios = sorted(result[i][0] / result[0][0] for result in results)
        print(f"{name}: {rate:.0f} requests/s, p50 {p50:.2f} ms, p99 {p99:.2f} ms;"
              f" ratio {statistics.median(ratios):.3g} ({ratios[0]:.3g} to {ratios[-1]:.3g})", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
