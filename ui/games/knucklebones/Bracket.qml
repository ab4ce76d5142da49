import QtQuick
import "../../controls"

// Goes round equal dice in a row: orange for a pair, and magenta for a triple.
Rectangle {
    id: bracket

    required property bool triple
    required property int multiplier

    objectName: "bracket"
    radius: 0.22 * height
    color: "transparent"
    border.width: 3
    border.color: triple ? "#ff62dc" : "#ffa03c"

    Badge {
        x: bracket.width / (bracket.triple ? 3 : 2) - width / 2
        y: bracket.height > 2 * height ? -6 : (bracket.height - height) / 2
        width: 32
        height: 20
        color: bracket.border.color
        text: "×" + bracket.multiplier
        ink: Theme.night
    }
}
