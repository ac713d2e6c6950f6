"""Only type-checked, against the installed package. Under --strict, an ignore that is not needed fails."""
import hearken


class Thing:
    name = "lamp"


def describe(thing: Thing) -> hearken.Entity:
    return hearken.Entity(thing.name, at="pocket")  # type: ignore[arg-type]


session = hearken.Parser(describe).session(scope=lambda: [Thing()])
session.mention(3)  # type: ignore[arg-type]
for result in session.run("take lamp"):
    result.action  # type: ignore[union-attr]
    if result.kind == "command":
        name: str = result.noun[0].name
        result.noun[0].weight  # type: ignore[attr-defined]
