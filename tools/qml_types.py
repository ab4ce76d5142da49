"""Describes the window's models to qmllint, as a module in the folder that is named.

python tools/qml_types.py FOLDER
"""

import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QMetaMethod, QObject

from dicepeer.gui.models.base import MODULE, REGISTERED, Field, Model, View
from dicepeer.gui.words import camel_case

SCALARS = {bool: "bool", int: "int", float: "double", str: "QString"}


def component(name: str, prototype: str, lines: list[str], *, exported: bool = True) -> str:
    head = [f'name: "{name}"', f'prototype: "{prototype}"', 'accessSemantics: "reference"']
    if exported:
        head += [f'exports: ["{MODULE}/{name} 1.0"]', "exportMetaObjectRevisions: [256]"]
    return "Component {\n" + "\n".join([*head, "isCreatable: false", *lines]) + "\n}"


def property_of(name: str, kind: str, *flags: str) -> str:
    facts = [f'name: "{name}"', f'type: "{kind}"', f'notify: "{name}Changed"', "isReadonly: true"]
    return f"Property {{ {'; '.join([*facts, *(f'{flag}: true' for flag in flags)])} }}"


def described(field: Field) -> str:
    name = camel_case(field.name)
    if field.is_object:
        kind = field.kind.__name__ + ("Rows" if field.many else "")
        return property_of(name, kind, "isPointer")
    return property_of(name, SCALARS[field.kind], *(["isList"] if field.many else []))


def methods(view: type[View]) -> Iterator[str]:
    meta = view.staticMetaObject
    for method in map(
        meta.method, range(QObject.staticMetaObject.methodCount(), meta.methodCount())
    ):
        is_signal = method.methodType() == QMetaMethod.MethodType.Signal
        result = "" if method.typeName() == "void" else f'type: "{method.typeName()}"; '
        kinds = (bytes(kind.data()).decode() for kind in method.parameterTypes())
        parameters = " ".join(
            f'Parameter {{ name: "a{n}"; type: "{k}" }}' for n, k in enumerate(kinds)
        )
        name = bytes(method.name().data()).decode()
        yield f'{"Signal" if is_signal else "Method"} {{ name: "{name}"; {result}{parameters} }}'


def components() -> Iterator[str]:
    yield component("Rows", "QAbstractListModel", [property_of("count", "int")])
    for name, view in REGISTERED.items():
        lines = [*map(described, view.FIELDS), *methods(view)]
        if issubclass(view, Model):
            yield component(name, "QObject", ["isSingleton: true", *lines])
        else:
            yield component(name, "QObject", lines)
            rows = [property_of("all", name, "isList")]
            yield component(f"{name}Rows", "Rows", rows, exported=False)


def main(folder: Path) -> None:
    for module in ("window", "table_screens"):
        import_module(f"dicepeer.gui.{module}")
    (module_folder := folder / MODULE).mkdir()
    types = "import QtQuick.tooling 1.2\nModule {\n" + "\n".join(components()) + "\n}\n"
    (module_folder / "types.qmltypes").write_text(types, encoding="utf-8")
    listing = f"module {MODULE}\ntypeinfo types.qmltypes\ndepends QtQml\n"
    (module_folder / "qmldir").write_text(listing, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
