pragma Singleton
import QtQuick

// Every colour, font and duration. One lamp, top left; brass marks what to do next.
QtObject {
    property bool dark: true
    // How far a large window scales everything up.
    property real zoom: 1
    // A short window, and one too narrow for the rail.
    property bool compact: false
    property bool narrow: false
    // Multiplies every pause, in which what has happened can be read.
    property real patience: 1
    // The player wants no motion.
    property bool still: false
    // Multiplies every animation. At 0, nothing moves.
    readonly property real pace: still ? 0 : patience
    // What the player has chosen, of the looks that levels unlock.
    property string felt: "green"
    property string dice: "ivory"
    // The keyboard was used last, so the focus is shown.
    property bool keyboard: false

    readonly property string mode: dark ? "dark" : "light"
    readonly property color room: dark ? "#17110d" : "#f1e6d0"
    readonly property color panel: dark ? "#261c16" : "#fffaf0"
    readonly property color raised: dark ? "#392b21" : "#f5ebd7"
    readonly property color well: dark ? "#1b140f" : "#f1e6d0"
    readonly property color line: dark ? "#4d3b2c" : "#dccaa6"
    readonly property color ink: dark ? "#f8efdc" : "#2b1e14"
    readonly property color softInk: dark ? "#c4b198" : "#69553f"
    readonly property color accent: dark ? "#f0c468" : "#84500a"
    readonly property color good: dark ? "#7fdcab" : "#1c6b45"
    readonly property color bad: dark ? "#ff9783" : "#9f241b"
    readonly property color scrim: dark ? "#c0100b08" : "#a03a2a1a"

    readonly property color feltInk: dark ? "#f8efdc" : "#12382c"
    readonly property color feltSoftInk: dark ? "#cfe3d6" : "#1f4637"
    readonly property color feltAccent: dark ? "#fbdf94" : "#5c3503"
    readonly property color feltWell: dark ? "#73051f1b" : "#66fffaf0"
    readonly property color feltLine: dark ? "#33f8efdc" : "#4012382c"

    // These are things, so they look the same in either theme.
    readonly property color brassLight: "#fbdf94"
    readonly property color brass: "#e5ad45"
    readonly property color darkBrass: "#c98a1c"
    readonly property color brassLip: "#96681b"
    readonly property color brassInk: "#2b1a05"
    readonly property color paper: "#fffaf0"
    readonly property color paperShade: "#f0e2c2"
    readonly property color paperLine: "#dccaa6"
    readonly property color paperInk: "#2b1e14"
    readonly property color paperSoftInk: "#69553f"
    readonly property color paperGood: "#1c6b45"
    readonly property color paperBad: "#ab2a20"
    readonly property color paperAccent: "#84500a"
    readonly property color night: "#1b140f"
    readonly property color cream: "#f8efdc"
    readonly property color danger: "#ff6a55"
    readonly property color lastMove: "#5fd4ff"

    readonly property list<string> seatShapes: ["circle", "diamond", "hexagon", "shield", "triangle", "square", "pentagon", "star"]
    readonly property list<color> seatColours: ["#bda4f7", "#62b6f0", "#f4836c", "#6fd3a6", "#f2b441", "#f59ac8", "#c3d95a", "#b8c2cc"]

    readonly property string sans: "Inter"
    readonly property string serif: "Vollkorn"

    readonly property int margin: compact ? 8 : 16
    readonly property int header: compact ? 52 : 64
    readonly property int rail: 248

    readonly property int press: 80 * pace
    readonly property int hover: 120 * pace
    readonly property int change: 220 * pace
    readonly property int move: 280 * pace
    readonly property int theirMove: 450 * pace
    readonly property int pause: 400 * pace
    readonly property int tumble: 650 * pace

    function art(path: string): url {
        return Qt.resolvedUrl("../../resources/art/" + path);
    }
}
