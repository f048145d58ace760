#!/usr/bin/env python3
"""Loads lists with real spelling checkers, and has the hunspell program check every word of 200 puzzles from each.

Each list is a language's short words, mixed with as many English ones. Without its checker, it must give puzzles that
hunspell rejects. Needs Debian's hunspell, hunspell-es, hunspell-fr-classical, hunspell-de-de, wspanish, wfrench and
wngerman.
"""

import json
import os
import subprocess
import tempfile
from pathlib import Path

from service import ROOT, Service, ask, jar_command

CHECKERS = Path("/usr/share/hunspell")
# Each language's checker and word list.
LANGUAGES = {"es": ("es_ES", "spanish"), "fr": ("fr_FR", "french"), "de": ("de_DE", "ngerman")}
PUZZLES = 200


def rejected_by_hunspell(words: set[str], checker: str) -> set[str]:
    output = subprocess.check_output(["hunspell", "-l", "-i", "UTF-8", "-d", str(CHECKERS / checker)],
                                     input="\n".join(words).encode(), env={**os.environ, "LC_ALL": "C.UTF-8"})
    return set(output.decode().split())


def misspelt_in_puzzles(service: Service, dictionary: str, language: str) -> set[str]:
    reply = json.loads(ask(service.port, f"/puzzles?dictionary={dictionary}&seed=1&limit={PUZZLES}")[1])
    assert len(reply["puzzles"]) == PUZZLES, reply
    checker = LANGUAGES[language][0]
    rejected = rejected_by_hunspell({word for puzzle in reply["puzzles"] for word in puzzle["path"]}, checker)
    if language == "de":
        rejected = {noun.lower() for noun in rejected_by_hunspell({word.capitalize() for word in rejected}, checker)}
    return rejected


def main() -> None:
    english = [row.split(",")[0] for row in (ROOT / "src/main/resources/dictionaries/en.csv").read_text().split()]
    with tempfile.TemporaryDirectory() as folder:
        command = jar_command("-Xmx512m") + [f"--ladder.dictionary-dir={folder}"]
        for language, (checker, word_list) in LANGUAGES.items():
            words = Path("/usr/share/dict", word_list).read_text(encoding="utf-8").split() + english
            for name in (language, f"{language}-unchecked"):
                Path(folder, f"{name}.txt").write_text("\n".join(word for word in words if len(word) <= 5), "utf-8")
                command.append(f"--ladder.dictionaries.{name}.language={language}")
            command.append(f"--ladder.dictionaries.{language}.spelling={CHECKERS / checker}.dic")
        with Service(command) as service:
            for language in LANGUAGES:
                without = misspelt_in_puzzles(service, f"{language}-unchecked", language)
                misspelt = misspelt_in_puzzles(service, language, language)
                print(f"{language}: hunspell rejects {len(misspelt)} words of {PUZZLES} puzzles,"
                      f" and {len(without)} without the checker", flush=True)
                assert without and not misspelt, misspelt


if __name__ == "__main__":
    main()
