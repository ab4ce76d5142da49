pragma Singleton
import QtQuick

// The colours of the course, which look the same in either theme.
QtObject {
    readonly property color rough: "#3a853e"
    readonly property color glass: "#e01b140f"
    // For each terrain: the bank round it, its edge, and the two tones of its heart.
    readonly property var ground: ({
            rough: ["#30509f49", "#90509f49", "#00509f49", "#00509f49"],
            fairway: ["#5dab4e", "#6db953", "#84cb60", "#77c158"],
            green: ["#502a6e30", "#8ad266", "#b2e888", "#a4df7a"],
            sand: ["#602a5a26", "#cfae6c", "#f8e8b6", "#f8e8b6"],
            water: ["#802c5a34", "#7fd3e6", "#3c9fd0", "#3c9fd0"]
        })
    // For each way that a shot can end: its pip's fill and ink.
    readonly property var pips: ({
            tee: ["#74bf55", "#10280f"],
            fairway: ["#74bf55", "#10280f"],
            rough: ["#2a6636", "#ffffff"],
            sand: ["#f0cf7c", "#3a2606"],
            water: ["#1a6fb0", "#ffffff"],
            green: ["#c6f59c", "#10280f"],
            conceded: ["#ffffff", "#10280f"],
            holed: ["#1b140f", "#fbdf94"]
        })
}
