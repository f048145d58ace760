#!/usr/bin/env python3
"""Measures a new replica of the image: its start, its first ten seconds under load, and its resident memory.

Needs what image.py does, and wrk. usage: scripts/image_bench.py [the jar whose plain start is the peer] [starts]
"""

import os
import statistics
import sys
from pathlib import Path

from http_bench import CONTAINER, english, largest_component, pairs_from, wrk
from image import built_image
from service import JAR, Service


def time_starts(image, plain_jar, count):
    starts = [lambda: image.start_directly(*CONTAINER), lambda: Service(["java", "-jar", Path(plain_jar).resolve()])]
    seconds = [[], []]
    for _ in range(count):
        for start, times in zip(starts, seconds):
            with start() as service:
                times.append(service.seconds_to_answer)
    ours, plain = map(statistics.median, seconds)
    print(f"Start to first answer, median of {count}: {ours:.2f} s, against {plain:.2f} s plain: {ours / plain:.2f}")


def warm_up(image):
    pairs = pairs_from([largest_component(words) for words in english()])
    both_lists = [{**pair, "dictionary": "en-us"} if i % 2 else pair for i, pair in enumerate(pairs)]
    with image.start_directly(*CONTAINER) as service:
        first, second, _, warm = (wrk(service, "/ladder", pairs, 10)[0] for _ in range(4))
        wrk(service, "/ladder", both_lists, 15)
        print(f"Requests/s: {first:.0f} in the first 10 s, {second:.0f} in the next, {warm:.0f} warm:"
              f" {first / warm:.2f}. Resident with both English lists: {service.peak_resident_mib()} MiB at most")


def main(plain_jar=JAR, starts="7"):
    with built_image() as image:
        # Writing out what the build has copied would slow the first starts.
        os.sync()
        time_starts(image, plain_jar, int(starts))
        for _ in range(3):
            warm_up(image)


if __name__ == "__main__":
    main(*sys.argv[1:])
