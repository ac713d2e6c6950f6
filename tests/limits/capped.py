"""Runs the hearken command, which $HEARKEN names, under caps on memory and time."""
import json
import os
import subprocess
import tempfile
import unittest

MIB = 1 << 20


def compact(value):
    return json.dumps(value, separators=(",", ":"))


class Capped(unittest.TestCase):
    def setUp(self):
        self.folder = self.enterContext(tempfile.TemporaryDirectory())

    def write(self, name, text):
        with open(os.path.join(self.folder, name), "w", encoding="utf-8") as file:
            file.write(text)
        return name

    def hearken(self, arguments, text="", feed="cat", status=0, megabytes=400):
        """All that it prints. `feed` is a shell command whose output it reads, and which reads `text`."""
        # Processor time is what catches a fault, since it does not depend on what else the machine is doing.
        caps = f"ulimit -v {megabytes * 1024} -t 30"
        done = subprocess.run(
            ["bash", "-c", f'{{ {feed}; }} | ({caps}; exec timeout 600 "$HEARKEN" {arguments})'],
            input=text, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", cwd=self.folder)
        self.assertEqual(done.returncode, status, done.stdout[-500:])
        return done.stdout

    def serve(self, *requests, flags=""):
        """Each request is JSON text or a value."""
        lines = [each if isinstance(each, str) else compact(each) for each in requests]
        output = self.hearken(f"serve {flags}", "\n".join(lines))
        replies = [json.loads(line) for line in output.splitlines()]
        self.assertEqual(len(replies), len(requests))
        return replies
