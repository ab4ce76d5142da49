import QtQuick
import "../../controls"

// A piece that can be tapped. It is ringed in brass while it can move, and shows its key.
Item {
    id: playable

    required property int seat
    required property Tap tap
    readonly property bool lit: tap.allowed && tap.info.key !== ""

    height: width

    Halo { width: playable.lit ? 1.45 * playable.width : 0 }

    Piece {
        centre: Qt.point(playable.width / 2, playable.height / 2)
        width: playable.width
        seat: playable.seat
        opacity: Play.dragged === playable.tap ? 0.3 : 1
        scale: playable.lit && playable.tap.pointed ? 1.12 : 1

        Behavior on scale { NumberAnimation { duration: Theme.hover } }

        Rectangle {
            anchors.fill: parent
            anchors.margins: 1
            visible: playable.lit
            radius: width / 2
            color: "transparent"
            border.width: 0.1 * width
            border.color: Theme.night

            Rectangle {
                anchors.fill: parent
                anchors.margins: 1
                radius: width / 2
                color: "transparent"
                border.width: parent.border.width - 2
                border.color: "#ffd23f"
            }
        }
    }

    Badge {
        height: 20
        radius: 6
        visible: playable.lit && Theme.keyboard
        text: playable.tap.info?.key ?? ""
        ink: Theme.brassLight
    }
}
