import QtQuick

// Marks where a piece can land, with the dice that it would spend. A capture is a red square.
Rectangle {
    id: mark

    required property PlaySpot spot
    readonly property bool captures: spot.landing?.captures ?? false
    readonly property var dice: spot.landing?.dice ?? []

    height: width
    radius: captures ? width / 6 : width / 2
    visible: spot.landing
    opacity: spot.table.held ? 1 : 0.75
    scale: spot.pointed ? 1.1 : 1
    color: captures ? "#55d8352a" : "#aafbdf94"
    border.width: 3
    border.color: captures ? Theme.danger : Theme.brassLight

    Behavior on scale { NumberAnimation { duration: Theme.hover } }

    Badge {
        anchors.centerIn: parent
        text: mark.dice.length > 2 ? mark.dice.length + "×" + mark.dice[0] : mark.dice.join("+")
        ink: Theme.brassLight
    }
}
