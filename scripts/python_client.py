#!/usr/bin/env python3
"""Asks a running service for a ladder, a picture and both sheets, through openapi-generator's default Python client.

./mvnw -Pe2e test generates that client. It needs pydantic 2, urllib3 and python-dateutil.
usage: scripts/python_client.py URL
"""

import importlib
import sys

from service import ROOT


def main(url: str) -> None:
    sys.path.append(str(ROOT / "target/e2e/python-client"))
    api = importlib.import_module("openapi_client")
    client = api.ApiClient(api.Configuration(host=url))
    cold = api.LadderRequest(begin="cold", target="warm")
    assert api.LaddersApi(client).find_ladder(cold).steps == 4
    assert api.LaddersApi(client).find_graph(cold).steps == 4
    assert api.PicturesApi(client).draw_picture(cold).startswith(b"<svg")
    assert api.PicturesApi(client).get_picture("cold", "warm").startswith(b"<svg")
    assert b"Answer key" in api.PuzzlesApi(client).make_worksheet(api.WorksheetRequest())
    assert b"Answer key" in api.LessonsApi(client).get_lesson_sheet(practice=["rain"])
    print("The generated Python client got a ladder, the picture and both sheets")


if __name__ == "__main__":
    main(*sys.argv[1:])
