pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// How often each face came up for one group of players, over the band that fair dice stay in.
Panel {
    id: card

    required property SampleData modelData
    readonly property real most: 1.12 * Math.max(1, modelData.most, ...modelData.counts)

    Accessible.role: Accessible.Chart
    Accessible.name: modelData.name + ": " + modelData.counts.join(", ")

    Title {
        x: 18
        y: 12
        text: card.modelData.name
    }

    Label {
        x: 18
        y: 42
        width: parent.width - 36
        text: card.modelData.total ? qsTr("%1 thrown. Fair dice give %2 to %3 of each face.").arg(card.modelData.total).arg(card.modelData.fewest).arg(card.modelData.most) : qsTr("None thrown yet.")
        wraps: true
        size: 13
        color: Theme.softInk
    }

    Item {
        id: chart

        anchors.fill: parent
        anchors.margins: 18
        anchors.topMargin: 88
        anchors.bottomMargin: 104

        Rectangle {
            y: chart.height * (1 - card.modelData.most / card.most)
            width: parent.width
            height: chart.height * (card.modelData.most - card.modelData.fewest) / card.most
            radius: 6
            color: Qt.alpha(Theme.good, 0.16)
            border.color: Qt.alpha(Theme.good, 0.6)
        }

        Repeater {
            model: 6

            Rectangle {
                id: bar

                required property int index

                x: chart.width * (index + 0.22) / 6
                y: chart.height - height
                width: chart.width * 0.56 / 6
                height: chart.height * card.modelData.counts[index] / card.most
                topLeftRadius: 5
                topRightRadius: 5
                gradient: Gradient {
                    GradientStop { position: 0; color: Theme.brassLight }
                    GradientStop { position: 1; color: Theme.brass }
                }

                Label {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: -18
                    text: card.modelData.counts[bar.index]
                    size: 13
                    weight: Font.DemiBold
                }

                FlatDice {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: bar.height + 8
                    faces: [bar.index + 1]
                    size: 28
                }
            }
        }
    }

    Label {
        x: 18
        y: parent.height - 54
        width: parent.width - 36
        text: isNaN(card.modelData.average) ? qsTr("Too few to judge.") : qsTr("They average %1. Fair dice give %2 to %3.").arg(card.modelData.average.toFixed(2)).arg((3.5 - card.modelData.averageMargin).toFixed(2)).arg(Number(3.5 + card.modelData.averageMargin).toFixed(2))
        wraps: true
        weight: Font.Medium
    }
}
