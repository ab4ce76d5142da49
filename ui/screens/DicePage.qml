pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// Everyone's dice in this profile's games, against what fair dice give.
FocusScope {
    id: screen

    property bool byTotals: false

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
                text: screen.byTotals ? qsTr("Two dice make a 7 six times as often as a 2, and a double one time in six. 99 times in 100, every bar ends inside its band.") : qsTr("Fair dice never come out even. The band shows how far they wander by chance: 99 times in 100, all six bars end inside it.")
                wraps: true
                size: 15
                color: Theme.feltSoftInk
                bottomPadding: 6
            }

            Choices {
                width: parent.width
                name: qsTr("What is counted")
                choices: [{ value: "faces", label: qsTr("Faces") }, { value: "totals", label: qsTr("Totals and doubles") }]
                value: screen.byTotals ? "totals" : "faces"
                onPicked: value => screen.byTotals = value === "totals"
            }
        }

        Row {
            id: charts

            readonly property size each: Qt.size((words.width - 32) / 3, parent.height - y - 28)

            x: words.x
            y: words.y + words.height + 12
            spacing: 16

            Repeater {
                model: screen.byTotals ? null : CareerModel.dice

                DiceChart {
                    width: charts.each.width
                    height: charts.each.height
                }
            }

            Repeater {
                model: screen.byTotals ? CareerModel.dice : null

                TotalsChart {
                    width: charts.each.width
                    height: charts.each.height
                }
            }
        }
    }
}
