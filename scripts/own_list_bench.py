#!/usr/bin/env python3
"""Measures POST /ladder with callers' own lists, in turns with the service that a caller would write instead.

That peer is src/bench/java/peer, and knows only a to z. With --against, another jar takes the peer's place, and also
gets the loads that the peer cannot answer. A list is a file with one word on each line. Needs wrk.
usage: scripts/own_list_bench.py [--against JAR] [LIST...]
"""

import argparse
import json
import random
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from http_bench import BUILD, english, largest_component, pairs_from
from service import JAR, ROOT, Service, ask

JAVA = ["java", "-Xms1g", "-Xmx1g", "-XX:+UseG1GC"]
# Under load, the JIT compiler gets little of two cores, and takes over a minute.
WARM_UP_SECONDS = 70
ROUNDS = 31
ROUND_SECONDS = 1
PAIRS_PER_LIST = 32
CLASSIC = {"begin": "hit", "target": "cog", "words": ["hot", "dot", "dog", "lot", "log", "cog"]}


class Load(NamedTuple):
    bodies: list[bytes]
    path: str = "/ladder"


def compact(request: dict[str, Any]) -> bytes:
    return json.dumps(request, separators=(",", ":"), ensure_ascii=False).encode()


def questions(words: list[str], length: int, **fields: str) -> Load:
    connected = largest_component([word for word in words if len(word) == length])
    return Load([compact({**pair, "words": words, **fields}) for pair in pairs_from([connected])[:PAIRS_PER_LIST]])


def short_lists(size: int, count: int, rng: random.Random) -> Load:
    """Each list has so many connected words of five letters, and its ends are two of them."""
    connected = largest_component(english()[1])
    listed = set(connected)
    bodies = []
    for _ in range(count):
        words = [rng.choice(connected)]
        while len(words) < size:
            word, position = rng.choice(words), rng.randrange(5)
            near = word[:position] + rng.choice("abcdefghijklmnopqrstuvwxyz") + word[position + 1:]
            if near in listed and near not in words:
                words.append(near)
        rng.shuffle(words)
        bodies.append(compact({"begin": words[0], "target": words[1], "words": words}))
    return Load(bodies)


def loads_beyond_the_peer(rng: random.Random) -> dict[str, Load]:
    syllables = [chr(0xAC00 + 28 * i) for i in range(60)]
    korean = ["".join(rng.choices(syllables, k=3)) for _ in range(6000)]
    accented = [word.replace("e", "é") for word in english()[1]]
    return {
        "Korean": questions(korean, 3),
        "With a language": questions(accented, 5, language="fr"),
        "A dictionary": Load([compact(pair) for pair in pairs_from([largest_component(english()[1])])]),
        # With no seed, it is drawn anew each time.
        "A year of puzzles": Load([compact({"limit": 365})], "/puzzles"),
    }


def rate(service: Service, load: Load, seconds: int) -> float:
    with tempfile.NamedTemporaryFile() as file:
        file.write(b"\n".join(load.bodies))
        file.flush()
        output = subprocess.check_output(
            ["wrk", "-t1", "-c8", f"-d{seconds}s", "--timeout=20s", "-s", str(ROOT / "scripts/post.lua"),
             f"http://127.0.0.1:{service.port}{load.path}", "--", file.name], text=True)
    requests_a_second, _, _, errors = map(float, output.splitlines()[-1].split())
    assert errors == 0, output
    return requests_a_second


def warm_up(service: Service, loads: list[Load]) -> None:
    """The smaller a request is, the more often it comes."""
    for path in sorted({load.path for load in loads}):
        mix = [load.bodies[turn % len(load.bodies)] for load in loads if load.path == path
               for turn in range(1 + 200_000 // len(load.bodies[0]))]
        rate(service, Load(mix, path), WARM_UP_SECONDS)


def require_equal_steps(ours: Service, peer: Service, load: Load) -> None:
    for body in load.bodies:
        steps = [json.loads(ask(service.port, load.path, body)[1])["steps"] for service in (ours, peer)]
        assert steps[0] == steps[1] > 0, body[:200]


def compare(name: str, ours: Service, other: Service, load: Load) -> None:
    rounds = [(rate(ours, load, ROUND_SECONDS), rate(other, load, ROUND_SECONDS)) for _ in range(ROUNDS)]
    low, median, high = statistics.quantiles(our_rate / other_rate for our_rate, other_rate in rounds)
    print(f"{name}: {statistics.median(our_rate for our_rate, _ in rounds):.0f} requests/s, which is {median:.2f} of"
          f" the other's (quartiles {low:.2f} and {high:.2f})", flush=True)


def peer_command() -> list[str]:
    """Our own classes and settings are left off the class path."""
    subprocess.run([ROOT / "mvnw", "-B", "-q", "-Pbench", "test-compile"], cwd=ROOT, check=True)
    return [*JAVA, "-cp", f"{BUILD}/test-classes:{(BUILD / 'classpath').read_text()}", "peer.PlainService"]


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--against", type=Path)
    parser.add_argument("lists", nargs="*", type=Path)
    arguments = parser.parse_args()
    rng = random.Random(1)
    loads = {"6 words": Load([compact(CLASSIC)]), "50 words": short_lists(50, 200, rng)}
    loads |= {file.name: questions(file.read_text().split(), 5) for file in arguments.lists}
    if arguments.against:
        loads |= loads_beyond_the_peer(rng)
    command = [*JAVA, "-jar", str(arguments.against.resolve())] if arguments.against else peer_command()
    with Service([*JAVA, "-jar", str(JAR)]) as ours, Service(command, question=CLASSIC) as other:
        for service in (ours, other):
            warm_up(service, list(loads.values()))
        for name, load in loads.items():
            if not arguments.against:
                require_equal_steps(ours, other, load)
            compare(name, ours, other, load)


if __name__ == "__main__":
    main()
