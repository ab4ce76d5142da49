import QtQuick
import "../../controls"

// Another seat: its plate, and its map below or, at a crowded table, beside it.
Item {
    id: rival

    required property int seat
    required property var map
    required property bool chosen
    property alias coming: miniature.coming
    property alias laid: miniature.laid
    readonly property real below: Math.min(width, height - plate.height - 6)
    readonly property real beside: Math.min(height, width - 156)
    readonly property bool stacked: below > beside

    signal picked

    SeatPlate {
        id: plate

        x: rival.stacked ? 0 : miniature.width + 8
        y: rival.stacked ? 0 : (miniature.height - height) / 2
        width: rival.width - x
        height: 48
        seat: rival.seat
        note: qsTr("Score %1").arg(App.figure(rival.map.tally.total))
    }

    Miniature {
        id: miniature

        objectName: "miniature:" + rival.seat
        x: rival.stacked ? Math.round((rival.width - width) / 2) : 0
        y: rival.stacked ? plate.height + 6 : 0
        name: plate.player.name
        map: rival.map
        room: Math.max(rival.below, rival.beside)
        sketchy: false
        chosen: rival.chosen
        onClicked: rival.picked()
    }
}
