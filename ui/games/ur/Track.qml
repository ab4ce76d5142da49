pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The board, upright, with its pieces, the last move and the move that is pointed at.
Art {
    id: track

    required property var board
    required property var made
    required property var foreseen
    required property int cell
    required property int leftSeat
    readonly property var last: made ? null : board.last

    // Squares 0 and 15 are the two halves of the notch.
    function centre(seat: int, square: int): point {
        const row = [4, 3, 2, 1, 0, 0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5][square];
        const column = square >= 5 && square <= 12 ? 1 : seat === leftSeat ? 0 : 2;
        return Qt.point((column + 44 / 64) * cell, (row + 44 / 64) * cell);
    }

    component Square: Item {
        property int seat
        property int square

        x: track.centre(seat, square).x - width / 2
        y: track.centre(seat, square).y - height / 2
        width: track.cell
        height: width
    }

    component Outline: Rectangle {
        anchors.fill: parent
        radius: 6
        color: Qt.alpha(border.color, 0.3)
        border.width: 3
    }

    width: cell * 216 / 64
    height: cell * 544 / 64
    name: "ur/board.svg"
    Accessible.ignored: false
    Accessible.role: Accessible.Grouping
    Accessible.name: board.sides.map((side, seat) => (side.squares.length ? qsTr("Pieces of %1: on %2.").arg(Play.view.players[seat].name).arg(side.squares.join(", ")) : qsTr("%1 has no piece on the board.").arg(Play.view.players[seat].name))).join(" ")

    Repeater {
        model: 4

        Square {
            required property int index

            seat: index % 2
            square: index < 2 ? 0 : 15

            Art {
                anchors.centerIn: parent
                anchors.horizontalCenterOffset: (parent.x < track.width / 3 ? -0.1 : 0.1) * track.cell
                width: 0.4 * track.cell
                rotation: !(parent as Square).square ? 0 : parent.x < track.width / 3 ? -90 : 90
                name: "ur/chevron.svg"
            }
        }
    }

    Square {
        seat: track.last?.seat ?? 0
        square: track.last?.origin ?? 0
        visible: track.last

        Art {
            anchors.centerIn: parent
            width: 0.8 * track.cell
            name: "pieces/vacated.svg"
        }
    }

    Square {
        seat: track.last?.seat ?? 0
        square: track.last?.to ?? 0
        visible: track.last

        Outline { border.color: Theme.lastMove }
    }

    Repeater {
        model: 2 * 7

        Square {
            id: place

            required property int index
            readonly property bool travelling: track.made?.seat === seat ? track.made.origin === square : (track.made?.captures && track.made.to === square) ?? false

            seat: index % 2
            square: track.board.sides[seat].squares[Math.floor(index / 2)] ?? 15
            visible: square < 15 && !travelling

            Grip {
                id: grip

                anchors.fill: parent
                target: "piece-" + place.seat + "-" + place.square
                radius: width / 2

                Playable {
                    width: parent.width
                    seat: place.seat
                    tap: grip
                }
            }
        }
    }

    Repeater {
        model: Play.switchedOn("numbers") ? 2 * 14 : 0

        Square {
            id: numbered

            required property int index

            seat: index % 2
            square: 1 + index / 2

            Badge {
                x: numbered.width - width - 1
                y: numbered.height - height - 1
                width: 20
                height: 16
                radius: 4
                text: numbered.square
                size: 12
                weight: Font.Normal
            }
        }
    }

    Repeater {
        model: track.foreseen ? track.foreseen.to - track.foreseen.origin : 0

        Square {
            id: stride

            required property int index
            readonly property bool landing: square === track.foreseen?.to
            readonly property bool captures: track.foreseen?.captures ?? false

            objectName: landing ? "landing" : "stride"
            seat: track.foreseen?.seat ?? 0
            square: (track.foreseen?.origin ?? 0) + index + 1

            Drop {
                anchors.fill: parent
                anchors.margins: -0.25 * track.cell
                visible: live && stride.landing
            }

            Outline {
                visible: stride.landing
                border.width: 4
                border.color: stride.captures ? Theme.danger : Theme.brassLight
            }

            Piece {
                centre: Qt.point(stride.width / 2, stride.height / 2)
                width: stride.width
                visible: stride.landing && !stride.captures
                opacity: 0.7
                seat: stride.seat
            }

            Badge {
                anchors.centerIn: parent
                height: stride.landing ? 32 : 24
                color: stride.landing && stride.captures ? Theme.paperBad : Theme.night
                border.width: 2
                border.color: Theme.brassLight
                text: stride.index + 1
                size: stride.landing ? 16 : 13
            }
        }
    }
}
