import QtQuick

// One row of a SpotlightCard: whose dice they are, and what they come to. The best is on brass.
Rectangle {
    id: row

    required property var hand

    height: 38
    radius: 10
    color: hand.best ? Theme.brassLight : "#18ab9469"
    border.color: hand.best ? Theme.darkBrass : "transparent"

    Avatar {
        x: 6
        y: 3
        width: 32
        seat: row.hand.seat
        emblem: Play.view.players[seat]?.emblem ?? ""
    }

    FlatDice {
        id: dice

        x: 46
        y: 5
        faces: row.hand.dice
        size: 28
    }

    Label {
        x: dice.x + dice.width + 10
        anchors.verticalCenter: parent.verticalCenter
        width: row.width - x - 12
        text: row.hand.name
        size: 15
        weight: row.hand.best ? Font.Bold : Font.Normal
        color: Theme.paperInk
        horizontalAlignment: Text.AlignRight
    }
}
