"""What the checks and benchmarks share: starting the service on loopback, and asking it things."""

import contextlib
import http.client
import json
import os
import re
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
JAR = ROOT / "target/word-ladder.jar"
if "JAVA_HOME" in os.environ:
    os.environ["PATH"] = os.pathsep.join([os.environ["JAVA_HOME"] + "/bin", os.environ["PATH"]])
COLD = {"begin": "cold", "target": "warm"}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def ask(port, path, body=None):
    """Returns the status and the reply's bytes. A body is a dict or bytes."""
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        return ask_on(connection, path, body)


def ask_on(connection, path, body=None):
    data = json.dumps(body).encode() if isinstance(body, dict) else body
    connection.request("GET" if body is None else "POST", path, data, {"Content-Type": "application/json"})
    reply = connection.getresponse()
    return reply.status, reply.read()


def jar_command(*jvm_options):
    return ["java", *jvm_options, "-jar", str(JAR)]


def descendants(pid):
    listed = subprocess.run(["pgrep", "--parent", str(pid)], capture_output=True).stdout
    children = [int(child) for child in listed.split()]
    return children + [below for child in children for below in descendants(child)]


class Service:
    """Runs a command until the end of a with block. It is ready when this returns.

    is_ready takes the place of asking it the question over plain HTTP.
    If the command only launches the service, stopped_through names the program below it that gets SIGTERM.
    """

    def __init__(self, command, port=None, folder=None, settings=None, prefix="", stopped_through=None,
                 is_ready=None, question=COLD):
        self.port, self.prefix, self.stopped_through = port or free_port(), prefix, stopped_through
        self.output = tempfile.TemporaryFile("a+")
        environment = {**os.environ, "SERVER_PORT": str(self.port), "SERVER_ADDRESS": "127.0.0.1", **(settings or {})}
        started = time.monotonic()
        self.process = subprocess.Popen(command, cwd=folder or tempfile.gettempdir(), env=environment,
                                        stdout=self.output, stderr=subprocess.STDOUT)
        if is_ready:
            self.await_true(is_ready)
            return
        self.await_answer("/ladder", question)
        self.seconds_to_answer = time.monotonic() - started
        # The port opens a moment before the service calls itself ready.
        self.await_answer("/actuator/health/readiness")

    def await_answer(self, path, body=None):
        self.await_true(lambda: ask(self.port, self.prefix + path, body)[0] == 200)

    def await_true(self, condition):
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(OSError):
                if condition():
                    return
            time.sleep(0.02)
        self.stop()
        raise SystemExit(f"{self.process.args[0]} did not start:\n{self.log()}")

    def log(self):
        self.output.seek(0)
        return self.output.read()

    def peak_resident_mib(self):
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1]) // 1024

    def raw(self, request, timeout=60):
        """Sends text as it is, and returns all that comes back until the service closes the connection."""
        with socket.create_connection(("127.0.0.1", self.port), timeout) as connection:
            connection.sendall(request.encode())
            return connection.makefile(errors="replace").read()

    def stop(self):
        launched = descendants(self.process.pid) if self.stopped_through else []
        named = [pid for pid in launched if Path(f"/proc/{pid}/comm").read_text().strip() == self.stopped_through]
        if named:
            os.kill(named[0], signal.SIGTERM)
        else:
            self.process.terminate()
        self.process.wait(60)

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.stop()
