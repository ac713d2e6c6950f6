"""Each default limit is tried at its value, just past it, and far past it."""
import itertools
import json
import unittest

from capped import MIB, Capped, compact

# A line of so many megabytes, which are always more than the command is allowed.
ENDLESS = "head -c {}M /dev/zero | tr '\\0' '{}'"
TOO_LARGE = "larger than the limit of 16777216 bytes"
TOO_DEEP = "nested deeper than the limit of 64 levels"


def nested(key, levels, other=""):
    return f'{{{other}"{key}":' + "[" * (levels - 1) + "]" * (levels - 1) + "}"


def gist(reply):
    return reply["message_arguments"]["limit"] if reply.get("error") == "too_long" else reply["kind"]


class TypedLines(Capped):
    def typed(self, *lines):
        output = self.hearken("parse --json", "\n".join(lines))
        return [gist(json.loads(each)) for each in output.splitlines()]

    def test_bytes(self):
        lines = ["look".rjust(size) for size in (1024, 1025, MIB)]
        self.assertEqual(self.typed(*lines), ["command", "1024", "1024"])
        replies = self.serve(*({"input": line} for line in lines + ["x " * (7 * MIB)]))
        self.assertEqual([gist(reply) for reply in replies], ["command", "1024", "1024", "1024"])

    def test_command_words(self):
        lines = ["type" + " a" * (words - 1) for words in (64, 65, 500)]
        self.assertEqual(self.typed(*lines), ["command", "64", "64"])

    def test_speech_words(self):
        lines = ["so" + " a" * (words - 1) for words in (60, 61, 500)]
        self.assertEqual(self.typed("talk to ferryman", *lines), ["command", "speech", "60", "60"])
        self.assertEqual(self.typed(*("say " + line for line in lines)), ["speech", "60", "64"])

    def test_a_saved_state_is_no_way_round_them(self):
        line = "look." * 10_000
        replies = self.serve({"state": {"chain": {"line": line, "next": 0, "actor": ""}}, "next": True},
                             {"state": {"last_words": line}, "input": "again"})
        self.assertEqual([gist(reply) for reply in replies], ["1024", "1024"])

    def test_an_endless_line_is_never_held(self):
        self.write("words.txt", "lantern\n")
        for command, filler, then, expected in [
                ("serve", "x", '{"input": "wait"}', [TOO_LARGE, '"action":"wait"']),
                ("serve", " ", '{"input": "wait"}', [TOO_LARGE, '"action":"wait"']),
                ("parse", "x", "wait", ["1024", "=> wait"]),
                ("play", "x", "x me", ["1024", "Nineteen years"]),
                ("analyze", "x", "thanks", ['"act":"statement"', '"act":"thanks"']),
                ("spell --words words.txt", "x", "lantren", ["lantern"])]:
            with self.subTest(command=command, filler=filler):
                megabytes = 150 if command == "serve" else 80
                feed = ENDLESS.format(megabytes + 20, filler) + "; cat"
                output = self.hearken(command, f"\n{then}\n", feed=feed, megabytes=megabytes)
                for text in expected:
                    self.assertIn(text, output)


class Requests(Capped):
    def messages(self, *requests, flags=""):
        replies = self.serve(*requests, flags=flags)
        return [reply.get("message", "").removeprefix("request: ") for reply in replies]

    def test_bytes(self):
        requests = ["{}".rjust(size) for size in (16 * MIB, 16 * MIB + 1, 2)]
        self.assertEqual(self.messages(*requests), ["", TOO_LARGE, ""])

    def test_nesting(self):
        requests = [nested("id", levels) for levels in (64, 65, 4 * MIB)]
        self.assertEqual(self.messages(*requests), ["", TOO_DEEP, TOO_DEEP])

    def test_sessions(self):
        # Each session has a scene of its own, so this also bounds what an idle one costs.
        requests = [{"session": str(number)} for number in range(100_001)]
        output = self.hearken("serve", "\n".join(map(compact, requests)), megabytes=600).splitlines()
        self.assertEqual(output[:-1], ['{"kind":"none"}'] * 100_000)
        self.assertIn("the limit of 100000 sessions is reached", output[-1])

    def test_worlds(self):
        requests = ({"world": name, "put": [{"id": "a", "label": "a"}], "end": True} for name in "abca")
        messages = self.messages(*requests, flags="--max-sessions 2")
        self.assertEqual(messages, ["", "", "world: the limit of 2 worlds is reached", ""])

    def test_the_memory_of_one_request(self):
        def listed(item, megabytes=15):
            return "[" + ",".join([item] * (megabytes * MIB // (len(item) + 1))) + "]"
        things = compact([{"id": f"{number:x}", "label": "a b c d"} for number in range(150_000)])
        words = list(map("".join, itertools.product("abcdefghijklmnopqrs", repeat=5)))
        requests = [listed("{}"), f'{{"id":{listed("0")}}}', f'{{"put":{things}}}', {"text": " ".join(words)},
                    {"exits": [{"direction": "up", "words": ["a " * (7 * MIB)]}]},
                    {"dictionary": words[:500_000]}, f'{{"script":{{"note":{listed("[]", 1)}}}}}']
        too_much = "it would take more memory than one request may; send it in several parts"
        causes = [message.split(": ")[-1] for message in self.messages(*requests, {"input": "wait"})]
        self.assertEqual(causes, [too_much] * len(requests) + [""])

    def test_the_memory_of_all_of_them(self):
        things = [{"id": str(number), "label": f"stone{number} of wall{number}"} for number in range(10_000)]
        requests = [{"session": str(number), "put": things} for number in range(30)]
        # With a total that the system cannot give, it is the system that refuses.
        for flags, refusal in ("--max-memory 200MB", "memory is reached"), ("", "out of memory"):
            replies = self.serve(*requests, {"session": "0", "input": "x stone7"}, flags=flags)
            self.assertTrue(replies[-2]["message"].endswith(refusal), replies[-2])
            self.assertEqual(replies[-1]["noun"], ["7"])

    def test_settings_have_a_ceiling(self):
        for key, most in ("line_bytes", 8192), ("command_words", 256), ("speech_words", 1024):
            messages = self.messages({"settings": {key: most}}, {"settings": {key: most + 1}})
            refusal = f"settings.{key}: expected a whole number from 1 to {most}, found {most + 1}"
            self.assertEqual(messages, ["", refusal])


class Files(Capped):
    def test_scenes_and_layers(self):
        for flag in ("--scene", "--lexicon"):
            command = f"parse {flag} /dev/stdin wait"
            with self.subTest(flag):
                self.assertEqual(self.hearken(command, "{}".rjust(16 * MIB)), "=> wait\n")
                self.assertIn(TOO_LARGE, self.hearken(command, "{}".rjust(16 * MIB + 1), status=2))
                self.assertIn(TOO_LARGE, self.hearken(f"parse {flag} /dev/zero wait", status=2))
                self.assertEqual(self.hearken(command, nested("note", 64)), "=> wait\n")
                for levels in (65, 4 * MIB):
                    self.assertIn(TOO_DEEP, self.hearken(command, nested("note", levels), status=2))

    def test_a_corpus_line(self):
        case = '"input":"wait","expect":{"action":"wait"}'
        command = "regress /dev/stdin"
        self.hearken(command, f"{{{case}}}".ljust(16 * MIB))
        self.assertIn(TOO_LARGE, self.hearken(command, f"{{{case}}}".ljust(16 * MIB + 1), status=2))
        for filler in "x ":
            feed = ENDLESS.format(300, filler)
            self.assertIn(TOO_LARGE, self.hearken(command, feed=feed, status=2, megabytes=280))
        self.hearken(command, nested("note", 64, case + ","))
        for levels in (65, 4 * MIB):
            self.assertIn(TOO_DEEP, self.hearken(command, nested("note", levels, case + ","), status=2))


if __name__ == "__main__":
    unittest.main()
