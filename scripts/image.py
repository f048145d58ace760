#!/usr/bin/env python3
"""Rehearses the Dockerfile without Docker, and times the start against plain java -jar.

Its COPY and RUN lines are carried out in order in a scratch folder, with the JDK 25 in JAVA_HOME standing
in for the base images. usage: scripts/image.py [starts to time]
"""

import contextlib
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import namedtuple
from pathlib import Path

from service import ROOT, Service, free_port

Image = namedtuple("Image", "root folder entrypoint health_check")


@contextlib.contextmanager
def rehearsed_image():
    with tempfile.TemporaryDirectory() as scratch:
        root, settings = Path(scratch), {}
        for line in (ROOT / "Dockerfile").read_text().splitlines():
            instruction, _, rest = line.partition(" ")
            if instruction == "WORKDIR":
                folder = root / rest.lstrip("/")
                folder.mkdir()
            elif instruction == "COPY":
                *flags, source, target = rest.split()
                source = root / source.lstrip("/") if flags else ROOT / source
                if source.is_dir():
                    shutil.copytree(source, folder / target, dirs_exist_ok=True)
                else:
                    shutil.copy2(source, folder / target)
            elif instruction == "RUN":
                run = subprocess.run(rest, shell=True, cwd=folder, text=True, capture_output=True,
                                     env={**os.environ, "SERVER_PORT": str(free_port())})
                if run.returncode:
                    sys.exit(f"{line} failed:\n{run.stdout}{run.stderr}")
            elif instruction in ("ENTRYPOINT", "HEALTHCHECK"):
                settings[instruction] = json.loads(rest[rest.index("["):])
        yield Image(root, folder, settings["ENTRYPOINT"], settings["HEALTHCHECK"])


def is_healthy(image, port):
    environment = {**os.environ, "SERVER_PORT": str(port)}
    return subprocess.run(image.health_check, cwd=image.folder, env=environment, capture_output=True).returncode == 0


def check(image):
    # With AOTMode=on, a cache that cannot be used stops the start instead of being passed over.
    with Service(image.entrypoint, folder=image.folder, settings={"JAVA_TOOL_OPTIONS": "-XX:AOTMode=on"}) as service:
        assert is_healthy(image, service.port), "the health check fails on a running service"
    assert not is_healthy(image, service.port), "the health check passes on a stopped service"
    assert "Graceful shutdown complete" in service.log(), service.log()
    print("The image's commands ran; the service answered, was healthy, and stopped on SIGTERM.")


def time_starts(image, count):
    commands = {"image": image.entrypoint, "plain": ["java", "-jar", image.root / "build/target/word-ladder.jar"]}
    seconds = {name: [] for name in commands}
    for _ in range(count):
        for name, command in commands.items():
            with Service(command, folder=image.folder) as service:
                seconds[name].append(service.seconds_to_answer)
    ours, plain = map(statistics.median, seconds.values())
    print(f"Start to first answer, median of {count}: {ours:.2f} s, against {plain:.2f} s plain: {ours / plain:.2f}")


if __name__ == "__main__":
    with rehearsed_image() as rehearsed:
        check(rehearsed)
        if len(sys.argv) > 1:
            time_starts(rehearsed, int(sys.argv[1]))
