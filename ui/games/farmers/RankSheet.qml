pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// Every hand, best first, with its cows and with whoever holds it now.
PaperCard {
    id: sheet

    required property var board

    title: qsTr("Cows for a hand")

    Column {
        x: 12
        y: sheet.head

        Repeater {
            model: sheet.board.sheet.length + 1

            Item {
                id: row

                required property int index
                readonly property var hand: sheet.board.sheet[index] ?? null

                width: sheet.width - 24
                height: (sheet.height - sheet.head - 10) / (sheet.board.sheet.length + 1)
                Accessible.role: Accessible.Row
                Accessible.name: (hand?.name ?? qsTr("Anything else")) + ": " + qsTr("%n cows", "", hand?.cows ?? 1)

                Rectangle {
                    width: parent.width
                    height: 1
                    color: Theme.paperLine
                }

                FlatDice {
                    anchors.verticalCenter: parent.verticalCenter
                    faces: row.hand?.dice ?? []
                    size: 25
                    Accessible.ignored: true
                }

                Label {
                    anchors.verticalCenter: parent.verticalCenter
                    width: holders.x - 2
                    visible: !row.hand
                    text: qsTr("Anything else")
                    size: 13
                    Accessible.ignored: true
                    color: Theme.paperInk
                }

                Row {
                    id: holders

                    x: row.width - width - 16
                    anchors.verticalCenter: parent.verticalCenter

                    Repeater {
                        model: 2

                        Avatar {
                            required property int index

                            width: 26
                            visible: sheet.board.hands[index].row === row.index
                            seat: index
                            emblem: Play.view.players[index].emblem
                        }
                    }
                }

                Label {
                    anchors.right: parent.right
                    anchors.verticalCenter: parent.verticalCenter
                    text: row.hand?.cows ?? 1
                    size: 15
                    Accessible.ignored: true
                    weight: Font.Bold
                    color: Theme.paperInk
                }
            }
        }
    }
}
