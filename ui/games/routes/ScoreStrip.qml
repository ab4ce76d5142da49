pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The four parts of a score. Pointing at one traces the squares that earn it.
Row {
    id: strip

    required property var tally
    // What the score would be with the piece that is being tried on.
    property var offered: null
    property int pointed: -1
    readonly property var traced: tally.squares[pointed] ?? []

    spacing: 6

    Repeater {
        model: [qsTr("Exits"), qsTr("Road"), qsTr("Rail"), qsTr("Off map")]

        Panel {
            id: part

            required property int index
            required property string modelData
            readonly property int points: (strip.offered ?? strip.tally).parts[index]
            readonly property int change: points - strip.tally.parts[index]

            objectName: "part:" + index
            width: (strip.width - 3 * strip.spacing) / 4
            height: 46
            radius: 10
            border.color: strip.pointed === index || change ? Theme.accent : Theme.line
            Accessible.role: Accessible.Grouping
            Accessible.name: modelData + " " + points

            HoverHandler {
                onHoveredChanged: strip.pointed = hovered ? part.index : strip.pointed === part.index ? -1 : strip.pointed
            }

            Caps {
                x: 10
                y: 5
                width: parent.width - 14
                text: part.modelData
                Accessible.ignored: true
            }

            Title {
                id: figure

                x: 10
                y: 16
                text: App.figure(part.points)
                size: 22
                color: part.points < 0 ? Theme.bad : Theme.ink
                Accessible.ignored: true
            }

            Label {
                anchors.right: parent.right
                anchors.rightMargin: 10
                anchors.baseline: figure.baseline
                visible: part.change
                text: App.signed(part.change)
                weight: Font.Bold
                color: part.change > 0 ? Theme.good : Theme.bad
            }
        }
    }
}
