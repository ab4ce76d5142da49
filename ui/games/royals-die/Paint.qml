pragma Singleton
import QtQuick

// The mat's colour, which marks the call to beat in either theme.
QtObject {
    readonly property color wine: "#801f3a"
    readonly property color wineEdge: "#b8455f"
    // A rung that is too low, in the felt's own tone.
    readonly property color fadedDark: "#17473c"
    readonly property color fadedLight: "#adc8a9"
}
