import QtQuick
import "../../controls"

// One box of the card. While it is open, it previews what the dice would score there.
Tap {
    id: box

    required property var row
    // The face that an upper box counts.
    required property int face
    // It was filled last.
    required property bool latest
    // Where the points are written, and where the name must end.
    property real cellX: width - cellWidth - 6
    property real cellWidth: 46
    property real nameEnd: cellX
    // It is one line of many on a sheet.
    property bool tight: false
    readonly property bool filled: row.points !== null
    readonly property bool fresh: Play.happening("Scored") && Play.event.box === row.box
    readonly property bool previewed: !filled && row.preview !== null && !Play.happening("Scored") && !Play.view.trial

    target: "box-" + row.box
    Accessible.ignored: false
    Accessible.role: live ? Accessible.Button : Accessible.Cell
    Accessible.name: info?.label ?? (filled ? qsTr("%1: %2").arg(row.name).arg(row.points) : qsTr("%1: open").arg(row.name))

    Rectangle {
        anchors.fill: parent
        radius: box.radius
        color: box.fresh ? Theme.brassLight : box.pointed && box.allowed ? Theme.paperShade : "transparent"

        Behavior on color { ColorAnimation { duration: Theme.hover } }
    }

    Rectangle {
        x: 4
        width: parent.width - 8
        height: 1
        color: Theme.paperLine
    }

    FlatDice {
        x: 4
        anchors.verticalCenter: parent.verticalCenter
        faces: box.face ? [box.face] : []
        size: Math.min(26, box.height - 6)
        Accessible.ignored: true
    }

    Label {
        x: box.face ? (box.tight ? 32 : 38) : 6
        width: box.nameEnd - x - 2
        anchors.verticalCenter: parent.verticalCenter
        text: box.row.name
        weight: box.filled ? Font.Normal : Font.DemiBold
        color: box.filled ? Theme.paperSoftInk : Theme.paperInk
        Accessible.ignored: true
    }

    Rectangle {
        id: cell

        readonly property int points: box.fresh ? Play.event.points : box.row.points ?? box.row.preview ?? 0

        x: box.cellX
        anchors.verticalCenter: parent.verticalCenter
        width: box.cellWidth
        height: Math.min(34, parent.height - (box.tight ? 4 : 8))
        radius: 8
        color: box.previewed && points ? Theme.brassLight : "transparent"
        border.width: box.latest ? 3 : box.filled || box.fresh ? 0 : 1
        border.color: box.latest ? Qt.darker(Theme.lastMove, 1.4) : box.previewed && points ? Theme.brassLip : "#bfa87c"

        Entry {
            anchors.centerIn: parent
            visible: box.filled || box.fresh
            text: cell.points
            size: box.tight ? 19 : 24
        }

        Label {
            anchors.centerIn: parent
            visible: box.previewed
            text: cell.points ? "+" + cell.points : 0
            weight: cell.points ? Font.Bold : Font.Normal
            color: cell.points ? Theme.brassInk : Theme.paperSoftInk
            Accessible.ignored: true
        }
    }
}
