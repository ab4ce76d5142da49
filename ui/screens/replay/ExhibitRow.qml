pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// One roll or one secret. It is open while the board shows its step.
Pressable {
    id: row

    required property ExhibitData modelData
    required property bool open

    objectName: "exhibit:" + modelData.step
    height: 32 + (open ? details.height + 10 : 0)
    text: qsTr("Step %1: %2").arg(modelData.step).arg(modelData.title)

    background: Rectangle {
        color: row.open || row.hovered ? Theme.raised : "transparent"

        Mark {
            x: 14
            y: 8
            width: 16
            mark: row.modelData.mark
        }

        Label {
            x: 38
            y: 8
            width: step.x - x - 6
            text: row.modelData.title
            size: 13
            weight: row.open ? Font.Bold : Font.Normal
        }

        Label {
            id: step

            x: parent.width - width - 14
            y: 9
            text: row.modelData.step
            size: 12
            color: Theme.softInk
        }

        Column {
            id: details

            x: 14
            y: 32
            width: parent.width - 28
            spacing: 6

            Repeater {
                model: row.open ? row.modelData.rows : null

                Column {
                    id: fact

                    required property DetailData modelData

                    Label {
                        width: details.width
                        text: fact.modelData.label
                        wraps: true
                        size: 12
                        color: Theme.softInk
                    }

                    Label {
                        width: details.width
                        text: fact.modelData.isHash ? fact.modelData.value.match(/.{8}/g).join(" ") : fact.modelData.value
                        wraps: true
                        size: fact.modelData.isHash ? 12 : 13
                        weight: Font.DemiBold
                        font.features: ({ "tnum": 1 })
                        color: fact.modelData.isHash ? Theme.accent : Theme.ink
                    }
                }
            }
        }
    }
}
