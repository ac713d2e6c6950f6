"""Reduces WordNet to the small table that meanings.cpp bisects.

usage: reduce_wordnet.py WORDNET_FOLDER SORTED_WORD_LIST OUTPUT

The first line holds, for each numbered sense of a physical thing, the sense that it is a kind of. Each
other line is `word TAB classes senses [TAB opposites]`, in byte order. Classes are one hexadecimal digit,
a sense is three digits in base 32, and a compound is written without its spaces.
"""
import collections
import pathlib
import sys
from typing import Iterator

NOUN, VERB, ADJECTIVE, MOSTLY_ADJECTIVE = 1, 2, 4, 8
DIGITS = "0123456789abcdefghijklmnopqrstuv"
# Lexicographer files: animal, artifact, food, object, person, plant, substance.
PHYSICAL = {5, 6, 13, 17, 18, 20, 27}
# A compound is in no word list, so it is kept only as the name of an artifact or a food.
COMPOUNDS = {6, 13}
# Later senses are too rare to guess at.
MOST_SENSES = 3
RAREST_RANK = 6


def records(path: pathlib.Path) -> Iterator[list[str]]:
    for line in path.read_text(encoding="latin-1").splitlines():
        if not line.startswith(" "):
            yield line.partition("|")[0].split()


def pointers(synset: list[str]) -> Iterator[list[str]]:
    start = 5 + 2 * int(synset[3], 16)
    for at in range(start, start + 4 * int(synset[start - 1]), 4):
        yield synset[at:at + 4]


def lemma(synset: list[str], number: int) -> str:
    return synset[2 + 2 * number].partition("(")[0]


def word_classes(folder: pathlib.Path, listed: set[str]) -> dict[str, int]:
    classes: dict[str, int] = collections.defaultdict(int)
    for name, bit in (("noun", NOUN), ("verb", VERB), ("adj", ADJECTIVE)):
        for entry in records(folder / f"index.{name}"):
            if entry[0] in listed:
                classes[entry[0]] |= bit
    for entry in records(folder / "verb.exc"):
        if entry[0] in listed and not entry[0].endswith("ing"):
            classes[entry[0]] |= VERB
    lead: dict[str, int] = collections.defaultdict(int)
    for key, _, count in records(folder / "cntlist.rev"):
        word, _, sense = key.partition("%")
        lead[word] += int(count) if sense[0] in "35" else 0 if sense[0] == "4" else -int(count)
    for word, bits in classes.items():
        if bits == ADJECTIVE or (bits & ADJECTIVE and lead[word] > 0):
            classes[word] |= MOSTLY_ADJECTIVE
    return classes


def opposites(folder: pathlib.Path, listed: set[str]) -> dict[str, set[str]]:
    synsets = {synset[0]: synset for synset in records(folder / "data.adj")}
    found: dict[str, set[str]] = collections.defaultdict(set)
    for synset in synsets.values():
        for symbol, target, _, ends in pointers(synset):
            if symbol == "!":
                one, other = lemma(synset, int(ends[:2], 16)), lemma(synsets[target], int(ends[2:], 16))
                if one in listed and other in listed:
                    found[one].add(other)
    return found


def physical_senses(folder: pathlib.Path, listed: set[str],
                    synsets: dict[str, list[str]]) -> dict[str, list[str]]:
    senses: dict[str, list[str]] = {}
    for entry in records(folder / "index.noun"):
        word = entry[0].replace("_", "").replace("-", "")
        files = PHYSICAL if entry[0] in listed else COMPOUNDS
        if not word.isalpha() or (word in senses and entry[0] != word):
            continue
        kept = [offset for offset in entry[-int(entry[2]):][:RAREST_RANK]
                if int(synsets[offset][1]) in files and entry[0] in synsets[offset][4:]]
        if kept:
            senses[word] = kept[:MOST_SENSES]
    return senses


def add_second_lineages(senses: dict[str, list[str]], synsets: dict[str, list[str]]) -> None:
    """Each sense keeps one parent. Edible fruit is produce first, so it is made a sense of fruit too."""
    for offset, synset in synsets.items():
        head = lemma(synset, 1).rpartition("_")[2]
        for parent in [p[1] for p in pointers(synset) if p[0] == "@"][1:]:
            if senses.get(head, [""])[0] == parent:
                senses[head].insert(1, offset)


def main() -> None:
    folder, word_list, output = map(pathlib.Path, sys.argv[1:])
    listed = set(word_list.read_text(encoding="utf-8").split())
    synsets = {synset[0]: synset for synset in records(folder / "data.noun")}
    classes = word_classes(folder, listed)
    contrary = opposites(folder, listed)
    senses = physical_senses(folder, listed, synsets)
    add_second_lineages(senses, synsets)

    # Sense 0 is none. A parent is numbered before its kinds.
    numbers = {"": 0}
    parents = [0]

    def number(offset: str) -> int:
        if offset not in numbers:
            parent = number(next((p[1] for p in pointers(synsets[offset]) if p[0] == "@"), ""))
            numbers[offset] = len(parents)
            parents.append(parent)
        return numbers[offset]

    def code(sense: int) -> str:
        return DIGITS[sense >> 10] + DIGITS[sense >> 5 & 31] + DIGITS[sense & 31]

    # In WordNet's own order, neighbours share a parent, which compresses well.
    for offset in sorted({offset for each in senses.values() for offset in each}):
        number(offset)
    lines = ["".join(map(code, parents))]
    for word in sorted(classes.keys() | senses.keys()):
        line = f"{word}\t{classes.get(word, NOUN):x}" + "".join(code(number(s)) for s in senses.get(word, []))
        lines.append(line + ("\t" + " ".join(sorted(contrary[word])) if word in contrary else ""))
    output.write_bytes(("\n".join(lines) + "\n").encode("ascii"))


if __name__ == "__main__":
    main()
