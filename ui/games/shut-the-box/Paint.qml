pragma Singleton
import QtQuick

// The shades of the blue baize, which are the same in either theme.
QtObject {
    readonly property color navy: "#0e2850"
    readonly property color navyEdge: "#2a5490"
    readonly property color mist: "#93aed6"
}
