#!/usr/bin/env python3
"""Checks that uploads which stall do not hold up a probe, on the JDK in JAVA_HOME.

On JDK 21 to 23 they would, if the service used virtual threads there.
usage: scripts/stalled_uploads.py
"""

import socket
import time
from contextlib import ExitStack

from service import Service, ask, jar_command

UPLOADS = 300


def main() -> None:
    with Service(jar_command("-Xmx512m")) as service, ExitStack() as uploads:
        for _ in range(UPLOADS):
            upload = uploads.enter_context(socket.create_connection(("127.0.0.1", service.port)))
            upload.sendall(b"POST /ladder HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n"
                           b"Content-Length: 1000\r\n\r\n{")
        time.sleep(1)
        start = time.monotonic()
        assert ask(service.port, "/actuator/health/liveness")[0] == 200
        seconds = time.monotonic() - start
    print(f"Beside {UPLOADS} stalled uploads, the probe took {seconds:.2f} s")
    assert seconds < 2


if __name__ == "__main__":
    main()
