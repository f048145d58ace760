#!/usr/bin/env python3
"""Builds a released commit, and records its replies and OpenAPI document for CompatibilityTest.

usage: scripts/record_release.py COMMIT
"""

import http.client
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import quote

from service import ROOT, Service, ask

FOLDER = ROOT / "src/test/compatibility"
REQUEST = re.compile(r"(\w+) (\S+)((?: \[[\w-]+: [^]]*])*) ?(.*)")


def requests(port):
    for line in (FOLDER / "requests.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            method, path, headers, body = REQUEST.fullmatch(line).groups()
            yield {"method": method, "path": quote(path, safe="/?&=,%"),
                   "headers": dict(re.findall(r"\[([\w-]+): ([^]]*)]", headers)), "body": body}
    for dictionary in json.loads(ask(port, "/dictionaries")[1])["dictionaries"]:
        yield {"method": "GET", "path": "/dictionaries/" + quote(dictionary["name"]), "headers": {}, "body": ""}


def promised_reply(port, request):
    """What a program may rely on. That leaves out the wording of an error, and the drawing around a picture's words."""
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    connection.request(request["method"], request["path"], request["body"].encode(),
                       {"Content-Type": "application/json", **request["headers"]})
    response = connection.getresponse()
    reply, text = {"status": response.status, "type": response.getheader("Content-Type", "")}, response.read().decode()
    if reply["type"] == "image/svg+xml":
        reply["texts"] = sorted(re.sub("<.*?>", "", shown) for shown in re.findall("<text.*?</text>", text))
    elif response.status >= 400:
        problem = json.loads(text)
        reply.update(code=problem["code"], fields=[error["field"] for error in problem["errors"]])
    elif text and "json" in reply["type"]:
        # The wording of a clue may improve.
        reply["json"] = json.loads(text, object_hook=lambda fields: {
            name: value for name, value in fields.items() if name not in ("clue", "hintClue", "clues")})
    return reply


def main(commit):
    with tempfile.TemporaryDirectory() as checkout:
        subprocess.run(["tar", "-x"], input=subprocess.check_output(["git", "archive", commit], cwd=ROOT),
                       cwd=checkout, check=True)
        subprocess.run(["./mvnw", "-B", "-q", "package", "-Dmaven.test.skip"], cwd=checkout, check=True)
        command = ["java", "-jar", Path(checkout, "target/word-ladder.jar"),
                   f"--spring.config.import={FOLDER / 'settings.properties'}"]
        with Service(command, folder=ROOT) as service:
            exchanges = {json.dumps(request): {"request": request, "reply": promised_reply(service.port, request)}
                         for request in requests(service.port)}
            document = ask(service.port, "/v3/api-docs")[1]
    release = FOLDER / "releases" / commit
    release.mkdir(parents=True)
    (release / "openapi.json").write_bytes(document + b"\n")
    lines = (json.dumps(exchange, ensure_ascii=False) + "\n" for exchange in exchanges.values())
    (release / "exchanges.jsonl").write_text("".join(lines), "utf-8")
    print(f"Recorded {len(exchanges)} exchanges in {release.relative_to(ROOT)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
