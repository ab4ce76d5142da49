pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The six faces that a call may name. One of two rows has a title; a lone row has notes below.
Item {
    id: line

    required property var row
    required property bool alone
    readonly property real start: alone ? 0 : 42
    readonly property real pitch: (width - start) / 6

    height: 34

    Label {
        anchors.verticalCenter: parent.verticalCenter
        width: line.start
        visible: !line.alone
        text: line.row?.title ?? ""
        size: 12
        weight: Font.DemiBold
        color: Theme.brassInk
    }

    Repeater {
        model: line.row?.faces.length ?? 0

        Tap {
            id: tap

            required property int index
            readonly property var shown: line.row?.faces[index] ?? null

            x: line.start + index * line.pitch
            y: (line.height - height) / 2
            width: Math.min(line.pitch, line.alone ? 38 : 34)
            height: width
            radius: 8
            target: shown?.target ?? ""

            Rectangle {
                anchors.fill: parent
                radius: 9
                color: Paint.wine
                opacity: tap.shown?.chosen ? 1 : tap.pointed && tap.allowed ? 0.35 : 0
            }

            Art {
                anchors.centerIn: parent
                width: tap.width - 4
                name: "dice/flat-" + (tap.index + 1) + ".svg"
                opacity: tap.shown?.allowed ? 1 : 0.3
            }

            Label {
                anchors.horizontalCenter: parent.horizontalCenter
                y: parent.height + 3
                visible: line.alone && (tap.shown?.chosen ?? false)
                text: qsTr("Call")
                size: 12
                weight: Font.Bold
                color: Theme.brassInk
            }
        }
    }

    Label {
        readonly property int tooLow: line.row?.faces.filter(face => !face.allowed).length ?? 0

        y: line.height + 5
        width: tooLow * line.pitch
        visible: line.alone && tooLow
        horizontalAlignment: Text.AlignHCenter
        text: tooLow > 1 ? qsTr("Too low") : qsTr("Low")
        size: 12
        color: Theme.brassInk
    }
}
