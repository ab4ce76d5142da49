pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// Between rounds: choose a bet and place it, or finish up.
Item {
    id: bar

    required property string words

    height: bet.height

    TapButton {
        width: 152
        target: "finish"
        idleText: qsTr("Finish up")
    }

    Row {
        anchors.right: parent.right
        spacing: 10

        Row {
            anchors.verticalCenter: parent.verticalCenter
            spacing: 4

            Repeater {
                model: [10, 50, 100, 500]

                BetChip {
                    required property int modelData

                    amount: modelData
                    chosen: bar.words === String(amount)
                }
            }
        }

        TapButton {
            anchors.verticalCenter: parent.verticalCenter
            width: 92
            height: 48
            target: "all"
            idleText: qsTr("All in")
        }

        BetField {
            anchors.verticalCenter: parent.verticalCenter
            words: bar.words
            onAccepted: BoardModel.tap("bet")
        }

        TapButton {
            id: bet

            width: 184
            target: "bet"
            idleText: qsTr("Bet")
            kind: "brass"
        }
    }
}
