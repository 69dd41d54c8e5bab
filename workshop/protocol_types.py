"""Writes the client's types and the JSON Schema from the Python types: `python -m workshop.protocol_types`."""

import json
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect

from parlour.games.registry import GAMES
from parlour.table.actions import TableAction
from parlour.table.messages import ClientMessage, ServerMessage

ROOT = Path(__file__).parent.parent
WEB = ROOT / "web" / "src"
HEADER = "// Generated from the Python types by `python -m workshop.protocol_types`.\n"


class Module:
    """One TypeScript file. In what a client sends, a field with a default may be left out."""

    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}
        self.aliases: list[str] = []

    def export(self, name: str, python_type: Any, *, sent: bool = False) -> None:
        spelt = self.spell(inspect.type_info(python_type), sent)
        if spelt != name:
            self.aliases.append(f"export type {name} = {spelt};\n")

    def text(self) -> str:
        return "\n".join([HEADER, *self.interfaces.values(), *self.aliases])

    def spell(self, info: inspect.Type, sent: bool) -> str:
        match info:
            case inspect.Metadata():
                return self.spell(info.type, sent)
            case inspect.StructType():
                return self.declare(info, sent)
            case inspect.UnionType():
                return " | ".join(dict.fromkeys(self.spell(part, sent) for part in info.types))
            case inspect.LiteralType():
                return " | ".join(json.dumps(value) for value in info.values)
            case inspect.EnumType():
                return " | ".join(json.dumps(member.value) for member in info.cls)
            case inspect.CollectionType():
                item = self.spell(info.item_type, sent)
                return f"({item})[]" if "|" in item else f"{item}[]"
            case inspect.TupleType():
                return f"[{', '.join(self.spell(item, sent) for item in info.item_types)}]"
            case inspect.DictType():
                return f"Record<string, {self.spell(info.value_type, sent)}>"
            case inspect.IntType() | inspect.FloatType():
                return "number"
            case inspect.StrType() | inspect.DateType():
                return "string"
            case inspect.BoolType():
                return "boolean"
            case inspect.NoneType():
                return "null"
            case inspect.AnyType() | inspect.RawType():
                return "unknown"
        raise TypeError(f"No TypeScript for {info}")

    def declare(self, info: inspect.StructType, sent: bool) -> str:
        name = info.cls.__name__
        if name not in self.interfaces:
            self.interfaces[name] = ""
            lines = [f"  {info.tag_field}: {json.dumps(info.tag)};"] if info.tag else []
            for field in info.fields:
                mark = "?" if sent and not field.required else ""
                lines.append(f"  {field.encode_name}{mark}: {self.spell(field.type, sent)};")
            self.interfaces[name] = "\n".join([f"export interface {name} {{", *lines, "}\n"])
        return name


def schema() -> str:
    """Valid for any message. Each game's `play`, options, actions and recap have their own names under `$defs`."""
    named = {"ClientMessage": ClientMessage, "ServerMessage": ServerMessage, "TableAction": TableAction}
    for game in GAMES.values():
        parts = {"options": game.options_type, "play": game.view_type, "action": game.action_type}
        named |= {f"{game.name}.{part}": kind for part, kind in {**parts, "recap": game.recap_type}.items()}
    references, components = msgspec.json.schema_components(named.values())
    document = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A message on a parlour table's socket",
        "anyOf": [{"$ref": "#/$defs/ClientMessage"}, {"$ref": "#/$defs/ServerMessage"}],
        "$defs": {**dict(zip(named, references, strict=True)), **components},
    }
    return json.dumps(document, indent=1) + "\n"


def generate() -> dict[Path, str]:
    shell = Module()
    shell.export("ServerMessage", ServerMessage)
    shell.export("ClientMessage", ClientMessage, sent=True)
    shell.export("TableAction", TableAction, sent=True)
    files = {WEB / "shell" / "protocol.ts": shell.text(), ROOT / "docs" / "protocol.schema.json": schema()}
    for game in GAMES.values():
        module = Module()
        module.export("Options", game.options_type)
        module.export("PlayView", game.view_type)
        module.export("Recap", game.recap_type)
        module.export("PlayAction", game.action_type, sent=True)
        files[WEB / game.name / "protocol.ts"] = module.text()
    return files


if __name__ == "__main__":
    for path, text in generate().items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
