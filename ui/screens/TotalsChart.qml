pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// One group's throws of two dice: each total in the band that fair dice stay in, and the doubles.
Panel {
    id: card

    required property SampleData modelData
    readonly property PairsData pairs: modelData.pairs
    readonly property real most: 1.12 * Math.max(1, ...pairs.most, ...pairs.totals)

    Accessible.role: Accessible.Chart
    Accessible.name: modelData.name + ": " + pairs.totals.map((count, index) => (index + 2) + ": " + count).join(", ")

    Title {
        x: 18
        y: 12
        text: card.modelData.name
    }

    Label {
        x: 18
        y: 42
        width: parent.width - 36
        text: card.pairs.throws ? qsTr("Throws of two dice: %1.").arg(card.pairs.throws) : qsTr("None thrown yet.")
        wraps: true
        size: 13
        color: Theme.softInk
    }

    Row {
        id: chart

        anchors.fill: parent
        anchors.margins: 18
        anchors.topMargin: 88
        anchors.bottomMargin: 96

        Repeater {
            model: 11

            Item {
                id: total

                required property int index

                width: chart.width / 11
                height: chart.height

                Rectangle {
                    x: 1
                    y: chart.height * (1 - card.pairs.most[total.index] / card.most)
                    width: parent.width - 2
                    height: chart.height * (card.pairs.most[total.index] - card.pairs.fewest[total.index]) / card.most
                    radius: 4
                    color: Qt.alpha(Theme.good, 0.16)
                    border.color: Qt.alpha(Theme.good, 0.6)
                }

                Rectangle {
                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: parent.bottom
                    width: 0.5 * parent.width
                    height: chart.height * card.pairs.totals[total.index] / card.most
                    topLeftRadius: 4
                    topRightRadius: 4
                    color: Theme.brass
                }

                Label {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: chart.height + 8
                    text: total.index + 2
                    size: 13
                    weight: Font.DemiBold
                    Accessible.ignored: true
                }
            }
        }
    }

    Label {
        x: 18
        y: parent.height - 54
        width: parent.width - 36
        visible: card.pairs.throws > 0
        text: qsTr("Doubles: %1. Fair dice give %2 to %3.").arg(card.pairs.doubles).arg(card.pairs.fewestDoubles).arg(card.pairs.mostDoubles)
        wraps: true
        weight: Font.Medium
    }
}
