import QtQuick

// Outlines its parent: a piece that has just moved, or the button that a move was made with.
Rectangle {
    anchors.fill: parent
    radius: 14
    color: "transparent"
    border.width: 3
    border.color: Theme.lastMove
}
