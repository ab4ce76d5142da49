pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// Every answer that a seat gave, beside what its opened fleet shows.
ListPanel {
    id: list

    required property var answers

    name: qsTr("Every answer")

    Label {
        parent: list
        anchors.centerIn: parent
        visible: !list.answers.length
        text: qsTr("Nothing was asked of this fleet.")
        color: Theme.softInk
    }

    Repeater {
        model: list.answers

        Row {
            id: row

            required property var modelData

            objectName: "answer"
            spacing: 10

            Mark {
                width: 20
                mark: row.modelData.true ? "passed" : row.modelData.true === false ? "failed" : "open"
            }

            Column {
                width: list.innerWidth - 34

                Label {
                    width: parent.width
                    text: qsTr("Turn %1: %2").arg(row.modelData.turn).arg(row.modelData.question)
                    size: 13
                    weight: Font.Bold
                }

                Row {
                    id: sides

                    width: parent.width
                    spacing: 8

                    Label {
                        width: (sides.width - 8) / 2
                        text: qsTr("Said: %1").arg(row.modelData.said)
                        wraps: true
                        size: 12
                        color: Theme.softInk
                    }

                    Label {
                        width: (sides.width - 8) / 2
                        text: row.modelData.truth ? qsTr("Really: %1").arg(row.modelData.truth) : qsTr("Never opened")
                        wraps: true
                        size: 12
                    }
                }
            }
        }
    }
}
