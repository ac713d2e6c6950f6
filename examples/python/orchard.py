"""A whole game: feed the pony. It needs the package hearken-parser."""
import sys
from dataclasses import dataclass

import hearken


@dataclass
class Thing:
    name: str
    tags: list[str]
    held: bool = False


pony = Thing("shaggy pony", ["person"])
things = [pony, Thing("red apple", ["edible"]), Thing("green apple", ["edible"]), Thing("rake", [])]
parser = hearken.Parser[Thing](lambda o: hearken.Entity(o.name, traits=o.tags, at="held" if o.held else None))
parser.add_action("pat", "pat|fuss <noun:person>")
session = parser.session(scope=lambda: things)

print("You are in an orchard with a hungry pony, a red apple, a green apple and a rake.")
for line in sys.stdin:
    for result in session.run(line):
        if result.message:  # A repair, a question or an error.
            print(result.message)
        if result.kind == "speech":
            print("The pony flicks an ear.")
        if result.kind != "command":
            continue
        if result.action in ("take", "drop") and pony not in result.noun:
            for thing in result.noun:
                thing.held = result.action == "take"
                print(f"You {result.action} the {thing.name}.")
        elif result.action == "give" and any(each.held and "edible" in each.tags for each in result.noun):
            print("The pony crunches it up. You have a friend for life!")
            sys.exit()
        else:
            print(f"You try to {result.understood}, to no effect.")
