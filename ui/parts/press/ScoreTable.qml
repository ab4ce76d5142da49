pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// A card of what scores.
PaperCard {
    id: card

    required property var combinations
    property alias footnote: note.text

    title: qsTr("What scores")

    Column {
        x: 14
        y: card.head - 4

        Repeater {
            model: card.combinations.length

            Item {
                id: row

                required property int index
                readonly property var combination: card.combinations[index]

                width: card.width - 28
                height: Math.floor((note.y - card.head) / card.combinations.length)
                Accessible.role: Accessible.Row
                Accessible.name: qsTr("%1 for %2").arg(combination.faces.join(" ")).arg(combination.points)

                Rectangle {
                    width: parent.width
                    height: 1
                    color: Theme.paperLine
                }

                Rectangle {
                    anchors.fill: parent
                    anchors.leftMargin: -6
                    anchors.rightMargin: -6
                    anchors.topMargin: 1
                    radius: 6
                    visible: row.combination.lit
                    color: Theme.brassLight
                }

                FlatDice {
                    anchors.verticalCenter: parent.verticalCenter
                    faces: row.combination.faces
                    size: Math.min(22, row.height - 4)
                    Accessible.ignored: true
                }

                Label {
                    anchors.right: parent.right
                    anchors.verticalCenter: parent.verticalCenter
                    text: row.combination.points
                    weight: Font.Bold
                    Accessible.ignored: true
                    color: Theme.paperInk
                }
            }
        }
    }

    Label {
        id: note

        x: 14
        y: parent.height - height - 10
        width: parent.width - 28
        wraps: true
        size: 12
        color: Theme.paperSoftInk
    }
}
