pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer

// People ranked by their points or, for a season, by their ratings.
Column {
    id: table

    required property Rows scores
    property bool rated: false

    component Figure: Label {
        width: 76
        horizontalAlignment: Text.AlignRight
        Accessible.ignored: true
    }

    component Heading: Caps {
        width: 76
        horizontalAlignment: Text.AlignRight
    }

    objectName: "standings"
    spacing: 2

    Row {
        anchors.right: parent.right
        anchors.rightMargin: 12
        visible: table.scores.count

        Heading { text: qsTr("Games") }
        Heading { text: qsTr("Points") }
        Heading { text: qsTr("Rating"); visible: table.rated }
    }

    Repeater {
        model: table.scores

        Rectangle {
            id: row

            required property ScoreRowData modelData

            width: table.width
            height: 40
            radius: 10
            color: modelData.you ? Theme.raised : "transparent"
            Accessible.role: Accessible.ListItem
            Accessible.name: qsTr("%1. %2: games %3, points %4").arg(modelData.place).arg(modelData.name).arg(modelData.games).arg(modelData.points) + (table.rated ? ", " + qsTr("Rating") + " " + modelData.rating : "")

            Title {
                width: 30
                anchors.verticalCenter: parent.verticalCenter
                text: row.modelData.place
                color: row.modelData.place === 1 ? Theme.accent : Theme.softInk
                horizontalAlignment: Text.AlignRight
                Accessible.ignored: true
            }

            Avatar {
                x: 40
                width: 32
                anchors.verticalCenter: parent.verticalCenter
                seat: -1
                emblem: row.modelData.emblem
            }

            Label {
                x: 80
                width: figures.x - x
                anchors.verticalCenter: parent.verticalCenter
                text: row.modelData.name
                size: 15
                weight: Font.Bold
                Accessible.ignored: true
            }

            Row {
                id: figures

                anchors.right: parent.right
                anchors.rightMargin: 12
                anchors.verticalCenter: parent.verticalCenter

                Figure { text: row.modelData.games; size: 15; color: Theme.softInk }
                Figure { text: row.modelData.points; size: 15; weight: table.rated ? Font.Normal : Font.Bold }
                Figure { text: row.modelData.rating; size: 15; weight: Font.Bold; visible: table.rated }
            }
        }
    }

    Label {
        width: parent.width
        visible: !table.scores.count
        text: qsTr("No results yet. A game gives a point for each person whom you finish above, and a half for a tie.")
        wraps: true
        color: Theme.softInk
    }
}
