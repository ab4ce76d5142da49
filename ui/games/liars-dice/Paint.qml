pragma Singleton
import QtQuick

// The colours of the woven cloth, which are the same in either theme.
QtObject {
    readonly property color indigo: "#1d1440"
    readonly property color holds: "#7fdcab"
    readonly property color fails: "#ff9783"
}
