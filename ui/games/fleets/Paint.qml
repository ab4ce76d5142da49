pragma Singleton
import QtQuick

// The colours of things on the water, which look the same in either theme.
QtObject {
    readonly property color scan: "#4fe3f7"
    readonly property color scanDeep: "#0d7087"
    readonly property color scanInk: "#06394a"
    readonly property color ruling: "#598fb0cf"
}
