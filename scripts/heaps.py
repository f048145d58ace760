#!/usr/bin/env python3
"""Checks that the largest requests which a release answered on a small heap are still answered there.

With --measure, it finds those sizes for a release's jar instead, by bisection.
usage: scripts/heaps.py [--measure JAR]
"""

import json
import random
import string
import sys
from typing import Any

from service import JAR, Service, ask

KOREAN = [chr(0xAC00 + 28 * i) for i in range(399)]
# Each shape is the letters, the shortest and the longest word, and further fields of the request.
SHAPES: dict[str, tuple[list[str], int, int, dict[str, Any]]] = {
    "5 letters": (list(string.ascii_lowercase), 5, 5, {}),
    "12 letters": (list(string.ascii_lowercase), 12, 12, {}),
    "64 letters": (list(string.ascii_lowercase), 64, 64, {}),
    "4 to 12 letters": (list(string.ascii_lowercase), 4, 12, {}),
    "all moves": (list(string.ascii_lowercase), 4, 12, {"moves": ["change", "add-remove", "anagram"]}),
    "capitals": (list(string.ascii_uppercase), 8, 8, {}),
    "Korean": (KOREAN, 3, 3, {}),
}
MOST_WORDS = 1_000_000
# For each heap, the most words of each shape that any release answered, in whole thousands.
PROMISED: dict[str, list[int]] = {
    "128m": [524_000, 257_000, 59_000, 898_000, 300_000, 337_000, 562_000],
    "192m": [1_000_000, 473_000, 107_000, 1_000_000, 589_000, 627_000, 1_000_000],
    "512m": [1_000_000, 1_000_000, 250_000, 1_000_000, 1_000_000, 1_000_000, 1_000_000],
}


def random_words(shape: str, count: int) -> list[str]:
    letters, shortest, longest, _ = SHAPES[shape]
    rng = random.Random(1)
    return ["".join(rng.choices(letters, k=rng.randint(shortest, longest))) for _ in range(count)]


def status_of(service: Service, shape: str, words: list[str]) -> int:
    target = next(word for word in words[1:] if len(word) == len(words[0]))
    question = {"begin": words[0], "target": target, "words": words, **SHAPES[shape][3]}
    body = json.dumps(question, separators=(",", ":"), ensure_ascii=False).encode()
    return int(ask(service.port, "/ladder", body)[0])


def most_answered(service: Service, shape: str) -> int:
    words = random_words(shape, MOST_WORDS)
    answered, refused = 1, MOST_WORDS // 1000 + 1
    while refused - answered > 1:
        middle = (answered + refused) // 2
        if status_of(service, shape, words[:1000 * middle]) == 200:
            answered = middle
        else:
            refused = middle
    return 1000 * answered


def main(arguments: list[str]) -> None:
    jar = arguments[1] if arguments[:1] == ["--measure"] else None
    for heap, counts in PROMISED.items():
        with Service(["java", f"-Xmx{heap}", "-jar", jar or str(JAR)]) as service:
            if jar:
                print(heap, [most_answered(service, shape) for shape in SHAPES], flush=True)
                continue
            for shape, count in zip(SHAPES, counts, strict=True):
                status = status_of(service, shape, random_words(shape, count))
                assert status == 200, f"{count} words of the shape '{shape}' get {status} on {heap}"
            assert "OutOfMemoryError" not in service.log(), service.log()
            print(f"Every list that a release answered on {heap} is answered", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
