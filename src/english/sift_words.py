"""Writes the table of bits by which word_list.cpp turns most other words away without a search.

usage: sift_words.py SORTED_WORD_LIST OUTPUT
"""
import pathlib
import sys

BITS = 1 << 19


def fnv1a(word: bytes) -> int:
    value = 0x811C9DC5
    for byte in word:
        value = (value ^ byte) * 0x01000193 & 0xFFFFFFFF
    return value


def main() -> None:
    words, output = map(pathlib.Path, sys.argv[1:])
    table = bytearray(BITS // 8)
    for word in words.read_bytes().split():
        bit = fnv1a(word) * BITS >> 32
        table[bit // 8] |= 1 << bit % 8
    output.write_bytes(table)


if __name__ == "__main__":
    main()
