pragma Singleton
import QtQuick

// What is printed on the baize, which looks the same in either theme.
QtObject {
    readonly property color ruling: "#f8efdc"
    readonly property color shade: "#041c14"
    readonly property color pass: "#123a6b"
    readonly property color come: "#d97a1f1c"
    readonly property color comeInk: "#ffe0d6"
    readonly property color point: "#a3081c40"
    readonly property color faintInk: "#cfe8d9"
    readonly property color pointed: "#1afff6d6"
}
