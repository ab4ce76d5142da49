import QtQuick
import Dicepeer
import "../../controls"

// One seat's plate, case and hand, and the die on its way from the hand to the case.
Item {
    id: side

    required property int seat
    required property var board
    required property bool rolling
    required property Playhead placing
    required property Playhead knocking
    // The most width that it may take.
    required property real room
    required property int gap

    readonly property var shown: board.sides[seat]
    readonly property bool moving: board.seat === seat
    readonly property var prospect: Play.event ? null : board.prospects.find(each => each.target === (grip.over || Play.pointedId)) ?? null
    // The dice that are being knocked out here, or would be.
    readonly property var blow: board.blow ?? prospect
    readonly property var hit: blow?.hits.find(each => each.seat === seat) ?? null
    readonly property int change: moving ? prospect?.gain ?? 0 : hit?.change ?? 0
    property real counted: shown.total

    z: grip.carrying ? 1 : 0
    width: box.width

    Behavior on counted { NumberAnimation { duration: Theme.move } }

    SeatPlate {
        id: plate

        width: side.width
        seat: side.seat
        note: side.shown.rowScore ? qsTr("%1 from rows").arg(side.shown.rowScore) : ""

        Label {
            objectName: "change"
            anchors.baseline: score.baseline
            rightPadding: 4
            visible: side.change
            text: App.signed(side.change)
            size: 16
            weight: Font.Bold
            color: side.change > 0 ? Theme.good : Theme.bad
        }

        PlateScore {
            id: score

            topPadding: 4
            text: Math.round(side.counted)
            size: 32
            lit: plate.lit
        }
    }

    Case {
        id: box

        y: plate.height + side.gap
        z: 1
        cell: Math.floor(Math.min(side.room - 2 * edge, side.height - y - hand.height - side.gap - head - foot) / 3)
        pitch: Math.floor(Math.min(1.12 * cell, (side.height - y - hand.height - side.gap - head - foot) / 3))
        opacity: plate.departed ? 0.5 : 1
        owner: plate.player.name
        shown: side.shown
        tappable: side.moving
        prospect: side.moving ? side.prospect : null
        last: side.board.last?.seat === side.seat ? side.board.last : null
        struckColumn: side.hit ? side.blow.column : -1
        struckRows: side.hit?.rows ?? []
        knocking: side.knocking
        exit: Qt.point(hand.width * 0.6, hand.y - y + hand.height / 2)
    }

    Hand {
        id: hand

        y: box.y + box.height + side.gap
        width: side.width
        count: side.shown.hand
        drawn: side.moving && (side.rolling || side.board.face > 0)
        tumbling: side.rolling
    }

    PlayGrip {
        id: grip

        objectName: enabled ? "grip" : ""
        x: hand.dish.x - width / 2
        y: hand.y
        width: hand.height
        height: width
        enabled: side.moving && "column-1" in Play.targets
        targetAt: point => box.targetAt(side.mapToItem(box, point))
        onDropped: target => BoardModel.tap(target)
    }

    Bone {
        id: rolled

        readonly property int column: side.placing.event?.move.column ?? 0
        readonly property bool lifted: grip.carrying || grip.landed
        readonly property real share: side.placing.during(0, 1)
        readonly property point cell: box.centre(column, side.shown.columns[column].length)

        objectName: "rolled"
        centre: side.placing.hop(lifted ? grip.at : Qt.point(hand.dish.x, hand.y + hand.dish.y), Qt.point(cell.x, box.y + cell.y), share, lifted ? 0 : box.cell)
        z: 2
        width: box.cell - 4
        scale: lifted ? 1 : share + (1 - share) * (hand.height - 4) / width
        visible: side.moving && face > 0 && !side.rolling
        face: side.board.face
    }
}
