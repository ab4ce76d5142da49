pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The ranks of hands on paper, best first, with one of them lit.
Column {
    id: list

    required property int pitch
    required property int lit

    Repeater {
        model: Play.view.ranks.length

        Rectangle {
            id: row

            required property int index
            readonly property var sample: Play.view.ranks[index]

            width: list.width
            height: list.pitch
            radius: 6
            color: index === list.lit ? Theme.brassLight : index % 2 ? "transparent" : "#18ab9469"

            Label {
                x: 8
                anchors.verticalCenter: parent.verticalCenter
                width: dice.x - 12
                text: row.sample.name
                size: 12
                weight: row.index === list.lit ? Font.Bold : Font.Medium
                color: Theme.paperInk
            }

            FlatDice {
                id: dice

                x: row.width - width - 6
                anchors.verticalCenter: parent.verticalCenter
                faces: row.sample.faces
                size: 16
                Accessible.ignored: true
            }
        }
    }
}
