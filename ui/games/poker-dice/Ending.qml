pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

GameEnding {
    id: ending

    title: qsTr("Every hand, face up")
    caption: qsTr("The dice that were folded too, dimmed.")

    ListPanel {
        id: list

        y: ending.head
        width: parent.width
        height: parent.height - y
        name: ending.title

        Repeater {
            model: ending.story.deals

            Column {
                id: deal

                required property var modelData

                spacing: 3

                Caps { text: qsTr("Hand %1").arg(deal.modelData.number) }

                Repeater {
                    model: deal.modelData.held

                    Row {
                        id: row

                        required property var modelData

                        spacing: 8
                        Accessible.role: Accessible.Row
                        Accessible.name: ending.players[modelData.seat].name

                        Avatar {
                            width: 24
                            seat: row.modelData.seat
                            emblem: ending.players[seat].emblem
                        }

                        FlatDice {
                            faces: row.modelData.dice.length ? row.modelData.dice : [0, 0, 0, 0, 0]
                            opacity: row.modelData.folded ? 0.55 : 1
                        }

                        Label {
                            anchors.verticalCenter: parent.verticalCenter
                            width: list.innerWidth - 206
                            text: row.modelData.hand ?? qsTr("Never revealed")
                            wraps: true
                            size: 13
                            color: row.modelData.folded ? Theme.softInk : Theme.ink
                        }

                        Label {
                            anchors.verticalCenter: parent.verticalCenter
                            width: 44
                            text: App.signed(row.modelData.net)
                            size: 13
                            weight: Font.Bold
                            color: row.modelData.net > 0 ? Theme.good : Theme.softInk
                            horizontalAlignment: Text.AlignRight
                        }
                    }
                }
            }
        }
    }
}
