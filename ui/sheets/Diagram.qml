pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// What a walkthrough's card shows: a piece of the real board, drawings, or rows of dice.
Rectangle {
    id: diagram

    required property WalkthroughCardData card

    height: 164
    radius: 12
    color: "#17594a"
    border.color: Theme.line

    Row {
        anchors.centerIn: parent
        spacing: -12

        Repeater {
            model: diagram.card.pictures

            Art {
                required property string modelData
                readonly property int count: diagram.card.pictures.length
                readonly property bool ofTheBoard: modelData.startsWith("diagrams/")

                anchors.verticalCenter: parent.verticalCenter
                width: ofTheBoard ? diagram.width - 16 : count > 1 ? Math.min(116, 228 / count + 12) : 200
                height: ofTheBoard ? diagram.height - 16 : Math.min(width, 116)
                fillMode: Image.PreserveAspectFit
                name: modelData
            }
        }
    }

    Column {
        anchors.centerIn: parent
        spacing: 5

        Repeater {
            model: diagram.card.rows

            Rectangle {
                id: row

                required property DiagramRowData modelData

                width: diagram.width - 20
                height: 42
                radius: 9
                color: modelData.lit ? Theme.brassLight : Theme.paper

                FlatDice {
                    id: dice

                    x: 7
                    anchors.verticalCenter: parent.verticalCenter
                    faces: row.modelData.faces
                    size: faces.length > 4 ? 21 : 27
                }

                Label {
                    x: dice.x + dice.width + 4
                    anchors.verticalCenter: parent.verticalCenter
                    width: row.width - x - 8
                    text: row.modelData.caption
                    wraps: true
                    lineHeight: 1
                    size: 13
                    weight: Font.DemiBold
                    color: Theme.paperInk
                    horizontalAlignment: Text.AlignRight
                }
            }
        }
    }
}
