import QtQuick
import "../../controls"

// A seat with its banked points and, where there is room, how far along the race it is.
SeatPlate {
    id: plate

    required property var board
    readonly property int banked: (Play.happening("Banked") ? Play.next.board : board).banked[seat] ?? 0
    // What the game has to say in place of the points to go.
    property string remark
    property real counted: banked

    note: remark || (width > 230 && banked < board.target ? qsTr("%1 to go").arg(board.target - banked) : "")

    Behavior on counted { NumberAnimation { duration: 2 * Theme.move; easing.type: Easing.OutCubic } }

    Rectangle {
        id: track

        readonly property real atRisk: plate.board.seat === plate.seat ? plate.board.banked[plate.seat] + plate.board.turn.points : 0

        anchors.verticalCenter: parent.verticalCenter
        width: plate.width - 290
        height: 10
        visible: width > 50
        radius: 5
        color: Theme.well
        border.color: Theme.line

        Rectangle {
            width: track.width * Math.min(1, track.atRisk / plate.board.target)
            height: track.height
            radius: 5
            color: Theme.brass
            opacity: 0.4

            Behavior on width { NumberAnimation { duration: Theme.move } }
        }

        Rectangle {
            width: track.width * Math.min(1, plate.counted / plate.board.target)
            height: track.height
            radius: 5
            color: Theme.brass
        }
    }

    PlateScore {
        width: Math.max(implicitWidth, track.visible ? 68 : 0)
        text: Math.round(plate.counted)
        size: plate.width > 230 ? 26 : 20
        lit: plate.lit
        horizontalAlignment: Text.AlignRight
        Accessible.name: qsTr("Banked: %1").arg(plate.banked)
    }
}
