pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The board in its wooden box, from this player's side. Inside, it is measured in checkers.
Item {
    id: frame

    required property PlayBoard table
    required property size room
    readonly property bool mirrored: Play.switchedOn("mirror")
    readonly property int edge: 24
    readonly property size span: Qt.size(14.2, 12)
    readonly property int unit: Math.max(1, Math.min((room.width - 2 * edge) / span.width, (room.height - 2 * edge) / span.height))
    readonly property int off: 0
    readonly property int bar: 25

    // A distance from the left of the usual board, on the board as this player has it.
    function across(usual: real): real {
        return mirrored ? span.width - usual : usual;
    }

    function column(seat: int, place: int): real {
        if (place === off || place === bar)
            return across(place === off ? 13.7 : 6.5);
        const fromHome = place > 12 ? 24 - place : place - 1;
        return across(12.5 - fromHome - (fromHome > 5));
    }

    // Whether a seat's place is in the half nearer to this player.
    function near(seat: int, place: int): bool {
        return (seat === table.me) === (place <= 12);
    }

    // The centre of a checker in a stack of so many. A tall stack closes up.
    function centre(seat: int, place: int, rank: int, count: int): point {
        const pitch = Math.min(0.98, (place === bar ? 3.6 : 4) / Math.max(1, count - 1));
        const depth = place === off ? 0.26 + 0.33 * rank : place === bar ? 4.8 - pitch * rank : 0.53 + pitch * rank;
        return Qt.point(column(seat, place), near(seat, place) ? span.height - depth : depth);
    }

    function count(seat: int, place: int): int {
        return table.pieces[seat].filter(piece => piece.place === place).length;
    }

    objectName: "box"
    width: Math.round(span.width * unit) + 2 * edge
    height: span.height * unit + 2 * edge
    Accessible.role: Accessible.Grouping
    Accessible.name: table.board.spoken.join(" ")

    Glow { shadow: true }

    Wood {}

    Art {
        id: field

        x: frame.edge
        y: frame.edge
        width: frame.width - 2 * frame.edge
        height: frame.height - 2 * frame.edge
        name: "backgammon/field.svg"
        mirror: frame.mirrored

        Repeater {
            model: frame.table.vacated

            Art {
                required property var modelData
                readonly property point at: frame.centre(modelData.seat, modelData.place, modelData.rank, modelData.rank + 1)

                x: at.x * frame.unit - width / 2
                y: at.y * frame.unit - width / 2
                width: frame.unit
                name: "pieces/vacated.svg"
            }
        }

        Dice {
            box: frame
        }

        Repeater {
            model: frame.table.everyPiece.length

            Checker {
                required property int index

                box: frame
                piece: frame.table.everyPiece[index]
            }
        }

        Repeater {
            model: frame.bar + 1

            Point {
                required property int index

                box: frame
                place: index
            }
        }
    }

    Notice {
        x: frame.edge + frame.across(frame.table.board.mover === frame.table.me ? 3 : 10) * frame.unit - width / 2
        anchors.verticalCenter: parent.verticalCenter
        text: Play.happening("Blocked") ? qsTr("No move") : ""
    }

    Placard {
        anchors.centerIn: parent
        shown: Play.happening("Won")
        headline: shown ? ["", qsTr("All off"), qsTr("Gammon!"), qsTr("Backgammon!")][Play.event?.margin ?? 0] : ""
        detail: Play.view.players[Play.event?.seat]?.name ?? ""
    }
}
