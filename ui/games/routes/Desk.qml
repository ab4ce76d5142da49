pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The middle of the table: a score, its map, and under them the plate and the button.
Column {
    id: desk

    required property var board
    required property int me
    // Whose map lies on top: this seat's own, or one that it is looking at.
    required property int shown
    required property var coming
    required property int laid
    required property real room
    // The height of all but the map.
    readonly property real trim: strip.height + seal.height + 2 * spacing
    readonly property bool visiting: shown !== me
    readonly property var tally: board.maps[shown].tally
    readonly property var offered: board.offers.find(offer => board.squareTargets[offer.square] === Play.pointedId)?.tally ?? null

    signal returned

    width: easel.width
    spacing: 8

    ScoreStrip {
        id: strip

        width: desk.width
        tally: desk.tally
        offered: desk.visiting ? null : desk.offered
    }

    Easel {
        id: easel

        objectName: "easel"
        board: desk.board
        drawable: !desk.visiting
        room: desk.room
        map: desk.board.maps[desk.shown]
        // A seat's own round is on its map already.
        coming: desk.shown === desk.board.viewer ? null : desk.coming?.[desk.shown] ?? null
        laid: desk.laid
        tally: strip.offered ?? desk.tally
        traced: strip.traced
    }

    Item {
        width: desk.width
        height: seal.height

        SeatPlate {
            id: plate

            anchors.verticalCenter: parent.verticalCenter
            width: seal.x - 8
            seat: desk.shown
            lit: Play.view.awaited.includes(seat) && (desk.visiting || !desk.board.sealed)
            note: desk.board.sealed && !desk.visiting ? qsTr("Sealed") : ""

            PlateScore {
                objectName: "total"
                text: App.figure((strip.offered ?? desk.tally).total)
                size: 26
                lit: plate.lit
            }
        }

        TapButton {
            id: seal

            x: desk.width - width
            width: Math.round(desk.width / 2)
            visible: !desk.visiting
            target: "seal"
            idleText: desk.board.sealed ? qsTr("Sealed") : qsTr("Seal the round")
            glyph: "lock"
            kind: "brass"
        }

        Button {
            objectName: "return"
            anchors.fill: seal
            visible: desk.visiting
            radius: 14
            size: 16
            kind: "brass"
            glyph: "back"
            text: Play.view.players[desk.me].you ? qsTr("Back to your map") : qsTr("Back")
            onClicked: desk.returned()
        }
    }
}
