pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// A heading, a paragraph, a bullet or a table's row. A cell of faces alone is drawn as dice.
Item {
    id: block

    required property RulesLineData modelData
    readonly property string kind: modelData.kind
    readonly property list<string> cells: modelData.cells

    height: kind === "row" ? row.height + 14 : kind === "heading" ? 48 : words.height + 12

    Title {
        y: 14
        visible: block.kind === "heading"
        text: visible ? block.modelData.text : ""
        color: Theme.accent
    }

    Rectangle {
        x: 4
        y: 14
        width: 6
        height: 6
        radius: 3
        visible: block.kind === "bullet"
        color: Theme.accent
    }

    Label {
        id: words

        x: block.kind === "bullet" ? 20 : 0
        y: 7
        width: parent.width - x
        visible: block.kind === "bullet" || block.kind === "paragraph"
        text: block.modelData.text
        wraps: true
        size: 15
    }

    Row {
        id: row

        y: 7

        Repeater {
            model: block.cells

            Item {
                id: cell

                required property string modelData
                required property int index
                readonly property bool last: index === block.cells.length - 1
                readonly property bool dice: last && /^[1-6]( [1-6])*$/.test(modelData)

                width: last ? block.width - x : index ? 200 : 230
                height: dice ? 22 : text.height

                Label {
                    id: text

                    width: parent.width - 12
                    visible: !cell.dice
                    text: cell.modelData
                    wraps: true
                    size: block.modelData.head ? 12 : 14
                    weight: block.modelData.head || !cell.index ? Font.DemiBold : Font.Normal
                    color: block.modelData.head ? Theme.softInk : Theme.ink
                }

                FlatDice { faces: cell.dice ? cell.modelData.split(" ") : [] }
            }
        }
    }

    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: 1
        visible: block.kind === "row"
        color: Theme.line
    }
}
