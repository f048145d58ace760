#!/usr/bin/env python3
"""Makes the bundled dictionary from Debian's scowl package and the word lists beside this script."""

import re
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path

SCOWL_VERSION = "2020.12.07-2"
SCOWL = Path("/usr/share/dict/scowl")
SPELLINGS = ("english", "american", "british", "variant_1")
# Sizes past 70 give ladders of junk.
RARITY_OF_SIZE = {10: 1, 20: 2, 35: 3, 40: 4, 50: 4, 55: 5, 60: 5, 70: 5}
HERE = Path(__file__).resolve().parent
OUT = HERE.parents[1] / "src/main/resources/dictionaries"


def without_accents(word):
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def is_playable(word):
    """Stray letters and pairs such as "kb" would be short cuts for the move add-remove."""
    return re.fullmatch("[aio]|[a-z][aeiouy]|[aeiouy][a-z]|[a-z]{3,}", word)


def scowl_rarities():
    rarities = {}
    for size, rarity in RARITY_OF_SIZE.items():
        for file in (SCOWL / f"{spelling}-words.{size}" for spelling in SPELLINGS):
            if file.exists():
                for word in filter(is_playable, map(without_accents, file.read_text("utf-8").split())):
                    rarities.setdefault(word, rarity)
    return rarities


def listed(name):
    return set(re.sub("#.*", "", (HERE / name).read_text("utf-8")).split())


def main():
    version = subprocess.run(["dpkg-query", "-W", "-f=${Version}", "scowl"], capture_output=True, text=True).stdout
    if version != SCOWL_VERSION:
        sys.exit(f"Install Debian's scowl {SCOWL_VERSION} first (found: {version or 'none'}).")
    rarities = scowl_rarities()
    added, removed, unwelcome = map(listed, ("added.txt", "removed.txt", "unwelcome.txt"))
    pointless = (added & rarities.keys()) | ((removed | unwelcome) - rarities.keys()) | (removed & unwelcome)
    if pointless:
        sys.exit(f"These entries change nothing: {' '.join(sorted(pointless))}")
    rarities |= dict.fromkeys(added, 3) | dict.fromkeys(unwelcome, 5)
    rows = [f"{word},{rarity}\n" for word, rarity in sorted(rarities.items()) if word not in removed]
    (OUT / "en.csv").write_text("word,rarity\n" + "".join(rows), "utf-8")
    shutil.copyfile("/usr/share/doc/scowl/copyright", OUT / "en.copyright")
    print(f"{len(rows)} words")


if __name__ == "__main__":
    main()
