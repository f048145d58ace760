"""Checks the manual's recipe for traces, with OpenTelemetry's Java agent and a stand-in for its collector."""

import contextlib
import http.server
import subprocess
import threading
import time
from collections.abc import Iterator
from pathlib import Path

from service import ROOT, Service

AGENT = "io.opentelemetry.javaagent:opentelemetry-javaagent:2.34.0"
TRACE_ID = "4bf92f3577b34da6a3ce929d0e0e4736"
CALLERS_SPAN_ID = "00f067aa0ba902b7"
REDACTION = "OTEL_INSTRUMENTATION_SANITIZATION_URL_EXPERIMENTAL_SENSITIVE_QUERY_PARAMETERS"
SECRET_SEED = "tomorrows-secret"


def fetch_agent(folder: Path) -> None:
    """Puts opentelemetry-javaagent.jar in the folder."""
    subprocess.run([str(ROOT / "mvnw"), "-B", "-q", "dependency:copy", f"-Dartifact={AGENT}",
                    "-Dmdep.stripVersion", f"-DoutputDirectory={folder}"], cwd=ROOT, check=True)


class Collector(http.server.ThreadingHTTPServer):
    """Keeps the bodies that are posted to it as OTLP over HTTP."""

    def __init__(self) -> None:
        self.exports: list[bytes] = []
        exports = self.exports

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                exports.append(self.rfile.read(int(self.headers["Content-Length"])))
                self.send_response(200)
                self.send_header("Content-Length", "0")
                self.end_headers()

            def log_message(self, *unused: object) -> None:
                pass

        super().__init__(("127.0.0.1", 0), Handler)

    def settings(self, agent: str) -> dict[str, str]:
        """The recipe's environment, for an agent at this path."""
        return {"JAVA_TOOL_OPTIONS": f"-javaagent:{agent}", "OTEL_SERVICE_NAME": "word-ladder",
                "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{self.server_port}",
                "OTEL_METRICS_EXPORTER": "none", "OTEL_LOGS_EXPORTER": "none",
                REDACTION: "seed"}

    def check(self, service: Service) -> None:
        """A caller's traceparent must reach an exported span, and a seed must not. Protobuf holds ids as bytes."""
        assert f"{REDACTION}: seed" in (ROOT / "docs/operations.md").read_text()
        assert "path" in service.raw(f"GET /puzzles?limit=1&seed={SECRET_SEED} HTTP/1.0\r\n"
                                     f"traceparent: 00-{TRACE_ID}-{CALLERS_SPAN_ID}-01\r\n\r\n")
        wanted = [bytes.fromhex(TRACE_ID), bytes.fromhex(CALLERS_SPAN_ID), b"GET /puzzles", b"limit=1&seed="]
        deadline = time.monotonic() + 30
        while not any(all(part in export for part in wanted) for export in self.exports):
            assert time.monotonic() < deadline, f"no span of the caller's trace was exported:\n{service.log()}"
            time.sleep(0.1)
        assert not any(SECRET_SEED.encode() in export for export in self.exports), "a seed was exported"


@contextlib.contextmanager
def collector() -> Iterator[Collector]:
    with Collector() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
