pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The middle of the table: the hardways, and the bets on one roll.
Flow {
    id: middle

    required property var board
    readonly property real row: Math.floor((height - 36) / 5)

    component Heading: Caps {
        width: middle.width
        height: 18
        color: Theme.brassLight
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }

    component Pair: Zone {
        required property var modelData

        width: Math.floor(middle.width / 2)
        height: middle.row
        board: middle.board
        name: modelData.name
        faces: modelData.faces ?? []
        title: modelData.title ?? ""
        titleSize: 12
        inline: !modelData.title && !facts.chips
        underChips: "all aside"
        tint: Qt.alpha(Paint.shade, 0.25)
    }

    Heading { text: qsTr("Hardways") }

    Repeater {
        model: [2, 5, 3, 4].map(face => ({ name: "hard-" + 2 * face, faces: [face, face] }))

        Pair {}
    }

    Heading { text: qsTr("One roll") }

    Repeater {
        model: [
            { name: "two", faces: [1, 1] }, { name: "twelve", faces: [6, 6] },
            { name: "three", faces: [1, 2] }, { name: "eleven", faces: [5, 6] },
            { name: "any-seven", title: qsTr("Any seven") }, { name: "any-craps", title: qsTr("Any craps") }
        ]

        Pair {}
    }
}
