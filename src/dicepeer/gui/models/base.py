"""Shows frozen dataclasses to QML as typed objects, whose every property qmllint can check.

a field                  a read-only property in camelCase, with a signal of its own
bool, int, float, str    themselves. None is false, -1, NaN or empty
Text, an enum            a string, in the player's language
a dataclass `Seat`       an object of the QML type `SeatData`, or null
a tuple of dataclasses   a list model of such objects, which keeps each row by its `key`
any other tuple          a list
"""

import math
import types
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, is_dataclass
from enum import Enum
from functools import cache
from typing import (
    Any,
    ClassVar,
    Generic,
    ParamSpec,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from PySide6.QtCore import (
    Property,
    QAbstractListModel,
    QByteArray,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Signal,
)
from PySide6.QtQml import qmlRegisterSingletonType, qmlRegisterUncreatableType

from dicepeer.app import signals
from dicepeer.gui.words import camel_case, isolated, say
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import Text

A = ParamSpec("A")
S = TypeVar("S")
M = TypeVar("M", bound="Model[Any]")

MODULE = "Dicepeer"
REGISTERED: dict[str, type["View"]] = {}
"""Every type that QML has been given, by its name there."""

_NOTHING: dict[type, object] = {bool: False, int: -1, float: math.nan, str: ""}
_MODEL_DATA = 256  # Qt.UserRole. Making Qt's enums would slow the start.
_ROOT = QModelIndex()


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    kind: type
    """bool, int, float, str, or the class of the views that show it."""
    many: bool

    @staticmethod
    def of(name: str, annotation: Any) -> "Field":
        if get_origin(annotation) in (types.UnionType, Union):
            kinds = [kind for kind in get_args(annotation) if kind is not types.NoneType]
            annotation = kinds[0] if len(kinds) == 1 else str
        if many := get_origin(annotation) is tuple:
            annotation = get_args(annotation)[0]
        if isinstance(annotation, type) and is_dataclass(annotation) and annotation is not Text:
            return Field(name, view_class(annotation), many)
        return Field(name, annotation if annotation in _NOTHING else str, many)

    @property
    def is_object(self) -> bool:
        return issubclass(self.kind, View)

    def plain(self, value: Any, names: Sequence[str]) -> object:
        if value is None:
            return _NOTHING[self.kind]
        if self.kind is not str:
            return value
        if isinstance(value, Enum):
            return value.value
        return isolated(value) if isinstance(value, str) else say(value, names)


class View(QObject):
    """Shows one value at a time. Its subclasses get their properties from a dataclass."""

    SHOWS: ClassVar[Any] = None
    FIELDS: ClassVar[tuple[Field, ...]] = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        hints = get_type_hints(cls.SHOWS) if is_dataclass(cls.SHOWS) else {}
        cls.FIELDS = tuple(Field.of(name, annotation) for name, annotation in hints.items())
        for field in cls.FIELDS:
            assert camel_case(field.name) not in vars(cls), f"{field.name} is also a method"
            kind = QObject if field.is_object else list if field.many else field.kind
            setattr(cls, f"{camel_case(field.name)}Changed", changed := Signal())
            setattr(cls, camel_case(field.name), Property(kind, _reader(field), notify=changed))

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._value: Any = None
        self._names: Sequence[str] = ()
        self._children: dict[str, View | Rows] = {}

    def _show(self, value: object, names: Sequence[str], *, afresh: bool = False) -> None:
        """Takes a new value, and signals each property that differs. `afresh` counts them all."""
        earlier, afresh = self._value, afresh or self._value is None or names != self._names
        self._value, self._names = value, names
        for field in self.FIELDS:
            old, new = getattr(earlier, field.name, None), getattr(value, field.name)
            if afresh or new != old:
                if (child := self._children.get(field.name)) and new is not None:
                    child._show(new, names, afresh=afresh)
                if not field.is_object or (old is None) != (new is None):
                    getattr(self, f"{camel_case(field.name)}Changed").emit()

    def _read(self, field: Field) -> object:
        value = getattr(self._value, field.name, None)
        if not field.is_object:
            if field.many:
                return [field.plain(item, self._names) for item in value or ()]
            return field.plain(value, self._names)
        if value is None and not field.many:
            return None
        if field.name not in self._children:
            child = Rows(self, field.kind) if field.many else field.kind(self)
            child._show(value or (), self._names)
            self._children[field.name] = child
        return self._children[field.name]


def _reader(field: Field) -> Callable[[View], object]:
    return lambda view: view._read(field)


@cache
def view_class(shows: type) -> type[View]:
    name = f"{shows.__name__}Data"
    made: type[View] = types.new_class(name, (View,), {}, lambda it: it.update(SHOWS=shows))
    assert REGISTERED.setdefault(name, made) is made, f"two dataclasses are called {name}"
    qmlRegisterUncreatableType(made, MODULE, 1, 0, name, "")  # type: ignore[arg-type]
    return made


class Rows(QAbstractListModel):
    """Lists views. A row that stays keeps its view and its delegate, and so keeps the focus."""

    reordered = Signal()

    def __init__(self, parent: QObject, kind: type[View]) -> None:
        super().__init__(parent)
        self._kind = kind
        self._keys: list[object] = []
        self._values: dict[object, object] = {}
        self._views: dict[object, View] = {}
        self._names: Sequence[str] = ()

    def _count(self) -> int:
        return len(self._keys)

    def _all(self) -> list[View]:
        return [*map(self._view, self._keys)]

    count = Property(int, _count, notify=reordered)
    all = Property(list, _all, notify=reordered)

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _ROOT) -> int:
        return len(self._keys)

    def roleNames(self) -> dict[int, QByteArray]:
        return {_MODEL_DATA: QByteArray(b"modelData")}

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = _MODEL_DATA) -> object:
        return self._view(self._keys[index.row()]) if index.isValid() else None

    def _view(self, key: object) -> View:
        if key not in self._views:
            self._views[key] = self._kind(self)
            self._views[key]._show(self._values[key], self._names)
        return self._views[key]

    def _show(self, values: Any, names: Sequence[str], *, afresh: bool = False) -> None:
        wanted = {getattr(value, "key", None) or row: value for row, value in enumerate(values)}
        earlier, self._values, self._names = [*self._keys], self._values | wanted, names
        for key, view in [*self._views.items()]:
            if key in wanted:
                view._show(wanted[key], names, afresh=afresh)
        self._remove_all_but(wanted)
        self._order_as([*wanted])
        self._values = wanted
        if self._keys != earlier:
            self.reordered.emit()
        for key in self._views.keys() - wanted.keys():
            self._views.pop(key).deleteLater()

    def _remove_all_but(self, wanted: dict[object, object]) -> None:
        for row in reversed(range(len(self._keys))):
            if self._keys[row] not in wanted:
                self.beginRemoveRows(_ROOT, row, row)
                del self._keys[row]
                self.endRemoveRows()

    def _order_as(self, keys: list[object]) -> None:
        present = {*self._keys}
        for row, key in enumerate(keys):
            if key not in present:
                self.beginInsertRows(_ROOT, row, row)
                self._keys.insert(row, key)
                self.endInsertRows()
            elif self._keys[row] != key:
                self.beginMoveRows(_ROOT, was := self._keys.index(key), was, _ROOT, row)
                self._keys.insert(row, self._keys.pop(was))
                self.endMoveRows()


qmlRegisterUncreatableType(Rows, MODULE, 1, 0, "Rows", "")  # type: ignore[arg-type]


class Model(View, Generic[S]):
    """Is a singleton in QML. It is made in Python, as a child of the engine.

    Its last state stays when there is nothing to show, so a screen that is going can still draw.
    """

    failed = Signal(str)

    def __init_subclass__(cls) -> None:
        (cls.SHOWS,) = get_args(vars(cls)["__orig_bases__"][0])
        super().__init_subclass__()

    def __init__(self, engine: QObject) -> None:
        super().__init__(engine)
        self._at_release = ExitStack()

    def listen(self, listener: Callable[A, object], *sources: signals.Signal[A]) -> None:
        """Listens to some of the app's signals, until the window closes."""
        for source in sources:
            source.connect(listener)
            self._at_release.callback(source.disconnect, listener)

    def release(self) -> None:
        """Lets go of the app, which outlives the window."""
        self._at_release.close()

    @property
    def state(self) -> S:
        state: S = self._value
        return state

    def publish(self, state: S, names: Sequence[str] = ()) -> None:
        """Shows a state. `names` are those of the seats that its texts mention."""
        if state != self._value or names != self._names:
            self._show(state, names)

    def retranslate(self) -> None:
        if self._value is not None:
            self._show(self._value, self._names, afresh=True)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Shows a foreseeable failure to the player."""
        try:
            yield
        except Problem as problem:
            self.failed.emit(say(problem.reason))


def singleton(model: type[M]) -> type[M]:
    """Gives a model to QML under the name of its class."""
    REGISTERED[name := model.__name__] = model
    qmlRegisterSingletonType(model, MODULE, 1, 0, name, lambda engine: engine.findChild(model))  # type: ignore[call-overload]
    # PySide 6.11, the Mac's release, takes the latest singleton for QObject itself, and then
    # refuses every other object as a child. So QObject is always the latest.
    qmlRegisterSingletonType(QObject, "Unused", 1, 0, "Plain", lambda _: QObject())  # type: ignore[call-overload]
    return model
