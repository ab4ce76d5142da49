pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// A zone of the felt, with what it pays, the chips on it, and what the last roll did to them.
Tap {
    id: zone

    required property var board
    required property string name
    property string title
    property int titleSize: 13
    property bool serif: false
    property color ink: Theme.cream
    // The colour that is printed on the felt here.
    property color tint: "transparent"
    // A hardway or a single roll is shown by its dice.
    property var faces: []
    property string note: facts.pays
    // The title and the note stand side by side.
    property bool inline: false
    // Where the chips lie, from 0 at the left edge to 1 at the right.
    property real lie: 1
    // What becomes of the print under chips: "stays", "note aside", "all aside" or "hidden".
    property string underChips: "stays"
    readonly property var facts: board.zones[name]
    readonly property bool closed: live && !allowed && !facts.chips
    readonly property real chipSize: Math.min(44, height - 2)
    readonly property real room: width - 6 - aside
    readonly property real aside: facts.chips && underChips === "all aside" ? chipSize : 0

    target: "zone-" + name
    radius: 4

    Rectangle {
        anchors.fill: parent
        color: zone.tint
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -0.5
        color: zone.pointed && zone.allowed ? Paint.pointed : zone.closed ? Qt.alpha(Paint.shade, 0.4) : "transparent"
        border.width: zone.pointed && zone.allowed ? 3 : 1
        border.color: zone.pointed && zone.allowed ? Theme.brassLight : Qt.alpha(Paint.ruling, 0.7)

        Behavior on color { ColorAnimation { duration: Theme.hover } }
    }

    Grid {
        anchors.centerIn: parent
        anchors.horizontalCenterOffset: -zone.aside / 2
        visible: !zone.facts.chips || zone.underChips !== "hidden"
        columns: zone.inline ? 3 : 1
        columnSpacing: zone.serif ? 12 : 6
        horizontalItemAlignment: Grid.AlignHCenter
        verticalItemAlignment: Grid.AlignVCenter
        opacity: zone.closed ? 0.7 : 1

        Title {
            width: Math.min(implicitWidth, zone.room)
            height: Math.round(1.1 * size)
            visible: zone.serif
            text: zone.title
            size: zone.titleSize
            weight: Font.Bold
            color: zone.ink
            verticalAlignment: Text.AlignVCenter
            Accessible.ignored: true
        }

        Label {
            width: Math.min(implicitWidth, zone.room)
            visible: !zone.serif && zone.title
            text: zone.title
            size: zone.titleSize
            weight: Font.Bold
            color: zone.ink
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }

        FlatDice {
            visible: zone.faces.length
            faces: zone.faces
            size: zone.inline ? 22 : 20
            Accessible.ignored: true
        }

        Label {
            width: Math.min(implicitWidth, zone.room)
            rightPadding: zone.underChips === "note aside" && zone.facts.chips ? zone.chipSize : 0
            visible: text
            text: zone.note
            size: 12
            weight: Font.Medium
            color: Theme.cream
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
    }

    Row {
        x: 2
        y: parent.height - height - 2
        spacing: -4

        Repeater {
            model: zone.facts.others.length

            Avatar {
                required property int index

                width: 16
                seat: zone.facts.others[index] ?? 0
            }
        }
    }

    // Most zones are empty at any time, so their chips and result are made only when needed.
    Loader {
        x: 1 + zone.lie * (zone.width - width - 2)
        y: zone.height > 56 ? zone.height - height - 2 : (zone.height - height) / 2
        width: zone.chipSize
        height: width
        active: zone.facts.chips > 0

        sourceComponent: Stack {
            amount: zone.facts.chips
            off: zone.facts.off
            fresh: zone.facts.fresh
        }
    }

    Loader {
        x: 2
        y: 2
        active: zone.facts.result !== null

        sourceComponent: Badge {
            readonly property int net: zone.facts.result ?? 0

            objectName: "result:" + zone.name
            height: 18
            color: net > 0 ? Theme.brassLight : net < 0 ? Theme.paperBad : Theme.paper
            text: net ? App.signed(net) : qsTr("Back")
            size: 12
            ink: net < 0 ? "white" : Theme.brassInk
        }
    }
}
