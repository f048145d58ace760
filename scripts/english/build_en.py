#!/usr/bin/env python3
"""Makes the dictionary en from SCOWL and the word lists in the folder en."""

import sys

from sources import OUT, listed, scowl_notices, scowl_sizes

RARITY_OF_SIZE = {10: 1, 20: 2, 35: 3, 40: 4, 50: 4, 55: 5, 60: 5, 70: 5}


def main():
    sizes = scowl_sizes("english", "american", "british", "variant_1")
    rarities = {word: RARITY_OF_SIZE[size] for word, size in sizes.items()}
    added, removed, unwelcome = map(listed, ("en/added.txt", "en/removed.txt", "en/unwelcome.txt"))
    pointless = (added & rarities.keys()) | ((removed | unwelcome) - rarities.keys()) | (removed & unwelcome)
    if pointless:
        sys.exit(f"These entries change nothing: {' '.join(sorted(pointless))}")
    rarities |= dict.fromkeys(added, 3) | dict.fromkeys(unwelcome, 5)
    rows = [f"{word},{rarity}\n" for word, rarity in sorted(rarities.items()) if word not in removed]
    (OUT / "en.csv").write_text("word,rarity\n" + "".join(rows), "utf-8")
    (OUT / "en.copyright").write_text(scowl_notices(), "utf-8")
    print(f"{len(rows)} words")


if __name__ == "__main__":
    main()
