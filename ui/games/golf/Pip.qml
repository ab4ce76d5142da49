import QtQuick
import "../../controls"

// How far one face goes, in the colour of what it finds. It is round on the green, and square in a
// hazard, so that colour is never the only sign.
Badge {
    required property var pip
    readonly property string ends: pip?.ends ?? "rough"

    width: 32
    height: 20
    radius: ["green", "conceded", "holed"].includes(ends) ? height / 2 : ["sand", "water"].includes(ends) ? 1 : 5
    color: Paint.pips[ends][0]
    border.color: Qt.darker(color, 1.5)
    text: pip?.distance ?? ""
    size: 12
    ink: Paint.pips[ends][1]
}
