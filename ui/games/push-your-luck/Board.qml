import QtQuick
import "../../controls"
import "../../parts/house"

HouseTable {
    id: table

    loss: qsTr("Bust!")
    stage: Qt.point(area.x + area.width / 2, area.y + 0.3 * area.height)
    actions: [
        ActionNote {
            text: qsTr("Every roll is the same: one chance in six of losing it all.")
        },
        Row {
            anchors.right: parent.right
            visible: !throwing.live
            spacing: 10

            TapButton {
                width: 200
                target: "roll"
                idleText: qsTr("Roll again")
                kind: "paper"
                glyph: "die"
            }

            TapButton {
                width: 200
                target: "bank"
                idleText: qsTr("Bank")
                kind: "brass"
            }
        },
        ThrowButton {
            id: throwing

            anchors.right: parent.right
            width: 330
        }
    ]

    Framed {
        id: scene

        x: table.area.x
        y: table.area.y
        width: table.area.width
        height: table.area.height

        Art {
            width: scene.inside.width
            height: scene.inside.height
            name: "push-your-luck/sunburst.svg"
        }

        Stairs {
            anchors.fill: parent
            ladder: table.play
            player: Play.view.players[table.board.seat]
        }

        Die {
            id: die

            x: 18
            y: 4
            width: Math.min(168, 0.42 * scene.inside.height)
            face: table.board.toRoll ? 0 : table.play.rolls[table.play.rolls.length - 1] ?? 0
            colour: table.play.bust && !tumbling ? "red" : Theme.dice
            tumbling: table.rolling
            rotation: -8
            Accessible.ignored: !face
        }

        FlatDice {
            x: die.x + die.width
            y: 22
            faces: table.play.rolls.slice(-10)
            size: 26
        }
    }
}
