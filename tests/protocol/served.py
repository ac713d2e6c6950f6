"""Talks to `$HEARKEN serve`, and checks every request and result against the published schemas."""
import json
import os
import subprocess
import unittest
import warnings
from pathlib import Path

import jsonschema

ROOT = Path(__file__).resolve().parents[2]


def read_json(path):
    return json.loads((ROOT / path).read_text(encoding="utf-8"))


def validator_for(name):
    path = ROOT / "schemas" / f"{name}.schema.json"
    schema = read_json(path)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # Debian 12 has nothing newer.
        resolver = jsonschema.RefResolver(path.as_uri(), schema)
    return jsonschema.Draft7Validator(schema, resolver=resolver)


REQUEST = validator_for("request")
RESULT = validator_for("result")


def thing(name, **fields):
    return {"id": name, "label": name, **fields}


class Served(unittest.TestCase):
    def setUp(self):
        self.start()

    def start(self, *flags):
        """From now on, requests go to a new server."""
        self.server = self.enterContext(subprocess.Popen(
            [os.environ["HEARKEN"], "serve", *flags],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"))

    def answer(self, request):
        """The request is a value, or a line as it is to be sent."""
        line = request if isinstance(request, str) else json.dumps(request)
        print(line, file=self.server.stdin, flush=True)
        result = json.loads(self.server.stdout.readline())
        RESULT.validate(result)
        return result

    def send(self, more=None, **fields):
        """`more` is for the fields whose names are Python's keywords."""
        request = {**(more or {}), **fields}
        REQUEST.validate(request)
        result = self.answer(request)
        self.assertNotEqual(result["kind"], "bad_request", result.get("message"))
        return result

    def refusal(self, more=None, **fields):
        result = self.answer({**(more or {}), **fields})
        self.assertEqual(result["kind"], "bad_request", result)
        return result["message"]

    def gist(self, line, more=None, **fields):
        """A command's action and nouns, an error's code, or else the kind."""
        result = self.send(more, input=line, **fields)
        if result["kind"] == "command":
            return " ".join([result["action"], *result.get("noun", [])])
        return result.get("error", result["kind"])
