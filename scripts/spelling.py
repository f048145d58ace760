#!/usr/bin/env python3
"""Loads lists with real spelling checkers, and has the hunspell program check every word of 200 puzzles from each.

Each list is a language's short words, mixed with as many English ones. Without its checker, it must give puzzles that
hunspell rejects. Four checkers of unusual shapes are also compared with hunspell word by word. Needs Debian's hunspell,
its packages for these languages, wspanish, wfrench and wngerman.
usage: scripts/spelling.py [FOLDER]    where FOLDER has further words to compare, such as hu_HU.txt
"""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
import unicodedata
from pathlib import Path

from service import ROOT, Service, ask, jar_command

CHECKERS = Path("/usr/share/hunspell")
# Each language's checker and word list.
LANGUAGES = {"es": ("es_ES", "spanish"), "fr": ("fr_FR", "french"), "de": ("de_DE", "ngerman")}
PUZZLES = 200
UNUSUAL = ("hu_HU", "tr_TR", "th_TH", "ar")
STEMS = 3000
LEAST_AGREEMENT = 0.998


def rejected_by_hunspell(words: set[str], checker: str) -> set[str]:
    output = subprocess.check_output(["hunspell", "-L", "-i", "UTF-8", "-d", str(CHECKERS / checker)],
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


def words_to_compare(checker: str) -> set[str]:
    """Stems, stems with some suffix of the checker, and each of those with its last letter changed."""
    rng = random.Random(1)
    entries, rules = (Path(CHECKERS, checker + part).read_text("utf-8", "replace") for part in (".dic", ".aff"))
    stems = rng.sample(re.findall(r"(?m)^[^\s/]+", entries), STEMS)
    suffixes = re.findall(r"(?m)^SFX\s+\S+\s+0\s+([^\s/]{1,3})[\s/]", rules) or stems
    words = stems + [stem + rng.choice(suffixes) for stem in stems * 2]
    for folder in sys.argv[1:]:
        words += Path(folder, checker + ".txt").read_text("utf-8").split()
    words += [word[:-1] + rng.choice(stems)[-1] for word in words]
    return {word for word in words if word == word.lower() and len(word) < 30
            and all(unicodedata.category(char)[0] in "LM" for char in word)}


def compare_word_by_word() -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = jar_command("-Xmx1g") + [f"--ladder.dictionary-dir={folder}"]
        words = {checker: words_to_compare(checker) for checker in UNUSUAL}
        for checker in UNUSUAL:
            Path(folder, checker + ".txt").write_text("\n".join(words[checker]), "utf-8")
            command.append(f"--ladder.dictionaries[{checker}.spelling]={CHECKERS / checker}.dic")
        with Service(command) as service:
            for checker in UNUSUAL:
                asked = sorted(words[checker])
                # A batch says of each target whether it is listed. With add-remove, the ends may differ in length.
                pairs = [{"begin": "0000", "target": word} for word in asked]
                results = [result for first in range(0, len(pairs), 10_000) for result in json.loads(ask(
                    service.port, "/ladder/batch",
                    {"dictionary": checker, "moves": ["add-remove"], "pairs": pairs[first:first + 10_000]}
                )[1])["results"]]
                ours = {word for word, result in zip(asked, results) if result.get("reason") == "TARGET_NOT_IN_WORDS"}
                differing = ours ^ rejected_by_hunspell(words[checker], checker)
                agreement = 1 - len(differing) / len(asked)
                print(f"{checker}: agrees with hunspell on {agreement:.2%} of {len(asked)} words,"
                      f" of which it rejects {len(ours)}", flush=True)
                assert agreement >= LEAST_AGREEMENT and 0 < len(ours) < len(asked), sorted(differing)[:40]


def main() -> None:
    compare_word_by_word()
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
