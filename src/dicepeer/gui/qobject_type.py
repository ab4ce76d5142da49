"""Works round a fault in PySide6 6.11, which is the Mac's release."""

from PySide6.QtCore import QObject
from PySide6.QtQml import qmlRegisterSingletonType


def restore_qobject_type() -> None:
    """Call it after registering singletons, and before any more QML is compiled.

    PySide files each singleton under the type `QObject*`. QML then takes the latest for QObject
    itself, and refuses every other object as a child. So QObject is registered last.
    """
    qmlRegisterSingletonType(QObject, "Unused", 1, 0, "Plain", lambda _: QObject())  # type: ignore[call-overload]
