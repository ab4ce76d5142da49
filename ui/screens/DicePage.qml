pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// Everyone's dice in this profile's games, against what fair dice give.
FocusScope {
    id: screen

    focus: true
    Component.onCompleted: CareerModel.refresh()
    Keys.onEscapePressed: Navigation.go("home")

    NavBar {}

    TableTop {
        anchors.fill: parent
        anchors.margins: 24
        anchors.topMargin: Theme.header + 8

        Column {
            id: words

            x: 28
            y: Theme.compact ? 14 : 28
            width: parent.width - 56
            spacing: 4

            Title {
                width: parent.width
                text: CareerModel.diceConclusion
                wraps: true
                size: Theme.compact ? 26 : 32
                color: Theme.feltInk
            }

            Label {
                width: parent.width
                text: qsTr("Fair dice never come out even. The band shows how far they wander by chance: 99 times in 100, all six bars end inside it.")
                wraps: true
                size: 15
                color: Theme.feltSoftInk
            }
        }

        Row {
            x: words.x
            y: words.y + words.height + 20
            spacing: 16

            Repeater {
                model: CareerModel.dice

                DiceChart {
                    width: (words.width - 32) / 3
                    height: words.parent.height - parent.y - 28
                }
            }
        }
    }
}
