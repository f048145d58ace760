#!/usr/bin/env python3
"""Builds the Dockerfile with buildah, and checks the image as its own user.

Nothing is pulled. The base images are stand-ins: a minimal Debian with the JDK 25 in JAVA_HOME and the installed Maven.
Needs root, buildah and mmdebstrap.
"""

import contextlib
import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import tracing
from service import COLD, ROOT, Service, ask, free_port

JDK = Path(os.environ["JAVA_HOME"])


def run(*command):
    done = subprocess.run(command, text=True, capture_output=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout.strip()


def broken_links(folder, names):
    return [name for name in names if not Path(folder, name).exists()]


class Image:
    """The built image, in a store of its own, so that the stand-ins never pass for the real base images."""

    def __init__(self, scratch):
        self.scratch = scratch
        os.environ["BUILDAH_ISOLATION"] = "chroot"
        self.buildah = ["buildah", "--storage-driver=vfs", f"--root={scratch}/store", f"--runroot={scratch}/run"]
        self.make_base_images(*re.findall(r"^FROM (\S+)", (ROOT / "Dockerfile").read_text(), re.M))
        shutil.copytree(Path.home() / ".m2", scratch / "m2")
        run(*self.buildah, "build", "--pull-never", "--format=docker", f"--volume={scratch}/m2:/root/.m2",
            f"--env=SERVER_PORT={free_port()}", "--tag=word-ladder", ROOT)
        self.config = json.loads(run(*self.buildah, "inspect", "--type=image", "word-ladder"))["Docker"]["config"]
        self.container = run(*self.buildah, "from", "--pull-never", "word-ladder")
        self.root = Path(run(*self.buildah, "mount", self.container))

    def make_base_images(self, builder, runtime):
        debian = self.scratch / "debian.tar"
        sources = list(Path("/etc/apt").glob("sources.list.d/debian.sources")) or ["/etc/apt/sources.list"]
        suite = re.search(r"VERSION_CODENAME=(\w+)", Path("/etc/os-release").read_text())[1]
        run("mmdebstrap", "--quiet", "--variant=minbase", "--include=openssl", suite, debian, *sources)
        maven = re.search(r"Maven home: (.*)", run(ROOT / "mvnw", "-B", "-v"))[1]
        for name in (builder, runtime):
            container = run(*self.buildah, "from", "scratch")
            run(*self.buildah, "add", container, debian, "/")
            opt = Path(run(*self.buildah, "mount", container)) / "opt"
            if name == builder:
                shutil.copytree(JDK, opt / "java", ignore=broken_links)
                shutil.copytree(maven, opt / "maven", ignore=broken_links)
            else:
                modules = "java.se,jdk.charsets,jdk.localedata,jdk.management,jdk.unsupported,jdk.zipfs"
                run("jlink", f"--add-modules={modules}", "--generate-cds-archive", f"--output={opt}/java")
            run(*self.buildah, "config", "--env=PATH=/opt/java/bin:/opt/maven/bin:/usr/bin:/bin", container)
            run(*self.buildah, "commit", "--quiet", "--rm", "--format=docker", container, name)

    def command(self, words, settings):
        """Runs in the container, with the image's user and working folder."""
        return [*self.buildah, "run", *(f"--env={name}={value}" for name, value in settings.items()),
                self.container, "--", *words]

    def start(self, **settings):
        """Returns once the image's own health check passes."""
        settings = {"SERVER_PORT": free_port(), "SERVER_ADDRESS": "127.0.0.1", **settings}
        return Service(self.command(self.config["Entrypoint"], settings), settings["SERVER_PORT"],
                       prefix=settings.get("SERVER_SERVLET_CONTEXT_PATH", ""), stopped_through="java",
                       is_ready=self.is_healthy)

    def is_healthy(self):
        return subprocess.run(self.command(self.config["Healthcheck"]["Test"][1:], {}),
                              capture_output=True).returncode == 0

    def start_directly(self, *jvm_options):
        """Runs the image's own JVM and files without buildah, whose start would count in a timing."""
        return Service([self.root / "opt/java/bin/java", *jvm_options, *self.config["Entrypoint"][1:]],
                       folder=self.root / "app")


@contextlib.contextmanager
def built_image():
    with tempfile.TemporaryDirectory() as scratch:
        # The image's user has to reach its root folder.
        os.chmod(scratch, 0o755)
        yield Image(Path(scratch))


def check(image):
    assert run(*image.command(["id", "-u"], {})) == "10001"
    # With AOTMode=on, a cache that cannot be used stops the start. The two cases are a container's and a large host's.
    for memory, collector in (("1536m", "Serial"), ("64g", "G1")):
        options = f"-XX:AOTMode=on -XX:MaxRAM={memory} -XX:+Use{collector}GC -Xlog:aot+codecache*,gc"
        with image.start(JAVA_TOOL_OPTIONS=options) as service:
            version = json.loads(ask(service.port, "/actuator/info")[1])["build"]["version"]
            assert image.config["Labels"]["org.opencontainers.image.version"] == version
        assert f"Using {collector}" in service.log() and "Starting AOT-processed" in service.log(), service.log()
        assert not image.is_healthy(), "the health check passes on a stopped service"
        assert "Graceful shutdown complete" in service.log(), service.log()
        assert not re.search(r"Loaded [1-9]\d* AOT code entries", service.log()), "the cache holds machine code"
    check_settings(image)
    check_springs_settings(image)
    check_tls(image)
    check_tracing(image)
    print("The image was built. It answered as its own user, was healthy, took its settings and stopped on SIGTERM.")


def check_settings(image):
    """The image is prepared ahead of time, which must not fix any documented setting."""
    (image.root / "words").mkdir()
    (image.root / "words/fr_50k.txt").write_text("père\nmère\n")
    prefix = {"SERVER_SERVLET_CONTEXT_PATH": "/games/ladder"}
    with image.start(**prefix, LADDER_DICTIONARY_DIR="/words", LADDER_DICTIONARIES_FR_50K_LANGUAGE="fr",
                     LADDER_DICTIONARIES_FR_50K_RANKING="line-order", LADDER_CORS_ORIGINS="https://game.example",
                     LADDER_LIMITS_WORD_LENGTH=5, LADDER_LIMITS_BODY_SIZE="1KB", SERVER_TOMCAT_MAX_CONNECTIONS=77,
                     SERVER_TOMCAT_CONNECTION_TIMEOUT="1s", LOGGING_STRUCTURED_FORMAT_CONSOLE="ecs",
                     LADDER_ACCESS_LOG="true") as service:
        def reply(path, body=None):
            return ask(service.port, service.prefix + path, body)[1].decode()

        assert '["père","mère"]' in reply("/ladder", {"begin": "PERE", "target": "MERE", "dictionary": "fr_50k"})
        assert "word-length limit of 5" in reply("/ladder", {**COLD, "begin": "colder"})
        assert "body-size limit of 1024" in reply("/ladder", {**COLD, "words": ["cold"] * 200})
        assert "Find the shortest ladder" in reply("/v3/api-docs")
        assert "SwaggerUIBundle" in reply("/swagger-ui/index.html")
        assert "ladder_search_seconds" in reply("/actuator/prometheus")
        assert "Access-Control-Allow-Origin: https://game.example" in service.raw(
            f"GET {service.prefix}/dictionaries HTTP/1.0\r\nOrigin: https://game.example\r\n\r\n")
        assert service.raw("", timeout=5) == "", "a silent connection is not closed"
        check_most_connections(service, 77)
    for logged in ("ranked by line-order", '{"@timestamp"', "Starting AOT-processed", '"path":"/games/ladder/ladder"'):
        assert logged in service.log(), service.log()


def check_most_connections(service, most):
    """Only a connection that is past the limit makes the service close the one that has been idle longest."""
    with contextlib.ExitStack() as stack:
        connections = []
        for _ in range(most + 1):
            connections.append(stack.enter_context(socket.create_connection(("127.0.0.1", service.port), 10)))
            connections[-1].sendall(b"HEAD / HTTP/1.1\r\nHost: a\r\n\r\n")
            assert connections[-1].recv(4096).startswith(b"HTTP/1.1")
            if len(connections) == 1:
                # Tomcat notes the time in milliseconds, so without a pause the first few could be equally idle.
                time.sleep(0.05)
        assert connections[0].recv(4096) == b"", "max-connections is not obeyed"


def check_springs_settings(image):
    """These add or remove beans, so the image must give up its ahead-of-time configuration."""
    management = free_port()
    with image.start(MANAGEMENT_SERVER_PORT=management, MANAGEMENT_SERVER_ADDRESS="127.0.0.1",
                     MANAGEMENT_SERVER_BASE_PATH="/inside", SPRINGDOC_API_DOCS_ENABLED="false") as service:
        assert ask(management, "/inside/actuator/prometheus")[0] == 200
        assert ask(service.port, "/ladder", COLD)[0] == 200
        for closed in ("/actuator/prometheus", "/v3/api-docs", "/swagger-ui/index.html"):
            assert ask(service.port, closed)[0] == 404, closed
    assert "MANAGEMENT_SERVER_PORT" in service.log() and "\tat " not in service.log(), service.log()


def check_tls(image):
    run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost",
        "-keyout", image.root / "key.pem", "-out", image.root / "certificate.pem")
    (image.root / "key.pem").chmod(0o644)
    tls = {"SERVER_SSL_CERTIFICATE": "/certificate.pem", "SERVER_SSL_CERTIFICATE_PRIVATE_KEY": "/key.pem"}
    with image.start(**tls) as service:
        assert "BEGIN CERTIFICATE" in ssl.get_server_certificate(("127.0.0.1", service.port))
        assert (image.root / "tmp/word-ladder.probe").read_text().startswith("https ")
    assert not image.is_healthy(), "the health check passes on a stopped service"
    with image.start(**tls, SERVER_SSL_CLIENT_AUTH="need", SERVER_SSL_TRUST_CERTIFICATE="/certificate.pem"):
        assert (image.root / "tmp/word-ladder.probe").read_text().startswith("tcp ")


def check_tracing(image):
    tracing.fetch_agent(image.root / "agent")
    with tracing.collector() as collector:
        with image.start(**collector.settings("/agent/opentelemetry-javaagent.jar")) as service:
            collector.check(service)


if __name__ == "__main__":
    with built_image() as built:
        check(built)
