"""export_game.py GAME FOLDER

Writes the reference game as `hearken lexicon` reads any game: FOLDER/layers/ and, a room each, FOLDER/rooms/.
"""
import json
import sys
from pathlib import Path
from typing import Any

Node = dict[str, Any]


def listed(node: Node, key: str) -> list[str]:
    return str(node[key]).split("|") if key in node else []


def prose(says: Node | str) -> str:
    return says if isinstance(says, str) else "\n\n".join(says.values())


def rooms_of(name: str, things: Node) -> list[str]:
    """A thing that starts nowhere, or in the player's hands, is read in every room."""
    if name == "me" or not name:
        return ["*"]
    if name not in things:
        return [name]
    return listed(things[name], "rooms") or rooms_of(things[name].get("in", ""), things)


def scene_for(name: str, rooms: Node, things: Node) -> Node:
    room = rooms[name]
    entities = []
    for key, thing in things.items():
        entity: Node = {"id": key, "label": thing["label"], "at": "away"}
        entity.update({field: listed(thing, field) for field in ("name", "adj", "supp", "is")})
        places = rooms_of(key, things)
        if name in places or (places == ["*"] and name == things["me"]["in"]):
            entity.update(at="here", description=prose(thing["says"]))
        elif "backdrop" in entity["is"]:
            continue
        entity["priority"] = -1 if "backdrop" in entity["is"] else 0
        entities.append(entity)
    for words, says in room.get("scenery", {}).items():
        label, *names = words.split("|")
        entities.append({"id": f"{name}/{label}", "label": label, "name": names, "priority": -1,
                         "is": ["scenery", "backdrop"], "description": prose(says)})
    return {
        "entities": entities,
        "exits": [{"direction": way, "words": listed(to, "words")}
                  for way, to in room.get("exits", {}).items()],
        "places": [{"id": key, "label": each["title"]} for key, each in rooms.items()],
        "sets": [name],
        "text": prose(room["says"]),
    }


def write(file: Path, node: Node) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(node, indent=1), encoding="utf-8")


def main(game: Path, folder: Path) -> None:
    rooms: Node = {}
    things: Node = {}
    for file in [game / "world/messages.json", *sorted(game.glob("content/*.json"))]:
        content = json.loads(file.read_text(encoding="utf-8"))
        if "puzzles" in content or "characters" in content:
            continue
        rooms.update(content.get("rooms", {}))
        things.update(content.get("things", {}))
        layer = {**content.get("lexicon", {}), "messages": content.get("messages", {})}
        write(folder / "layers" / file.name, layer)
    for name in rooms:
        write(folder / "rooms" / f"{name}.json", scene_for(name, rooms, things))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
