pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

GameBoard {
    id: table

    function timing(event: var): var {
        if (event.kind === "Moved")
            return event.move === "pass" ? [0, event.seat === me ? 0 : 450] : [0, event.move === "challenge" ? 800 : 1100];
        const mine = event.seat === me;
        return ({
                RolledInSecret: [800, mine ? 0 : 400],
                MovedInSecret: [0, mine ? 0 : 700],
                Whispered: [600, 0],
                Told: [0, 1100],
                LostToken: [900, 200],
                Tied: [900, 0],
                WonOpening: [900, 0],
                Voided: [1500, 0]
            })[event.kind] ?? usualTiming(event);
    }

    inset: Theme.compact ? 10 : 16
    spotlit: ring

    Item {
        id: ring

        readonly property int count: table.board.seats.length
        readonly property real plateWidth: Math.min(236, count > 5 ? (width - 16) / 3 : width / 2 - 86)
        readonly property real second: Math.max(104, 0.21 * height)
        // Where each seat's plate is, clockwise from the player's own: how far across, and its top.
        readonly property var spots: [[0, height - actions.height / 2 - (Theme.compact ? 24 : 28)]].concat(({
                    3: [[0, 0.3 * second], [1, 0.3 * second]],
                    4: [[0, second], [0.5, 0], [1, second]],
                    5: [[0, second + 10], [0.16, 0], [0.84, 0], [1, second + 10]],
                    6: [[0, second + 16], [0, 12], [0.5, 0], [1, 12], [1, second + 16]]
                })[count])

        function spotOf(seat: int): var {
            return spots[(seat - table.me + count) % count];
        }

        // Which way a seat lies from the middle of the table, from -1 to 1 on each axis.
        function bearing(seat: var): point {
            if (seat === null)
                return Qt.point(0, 0);
            const [across, top] = spotOf(seat);
            return seat === table.me ? Qt.point(-0.2, 1) : Qt.point(2 * across - 1, top >= second ? 0.1 : -1);
        }

        x: table.inset
        y: table.inset
        width: ladder.x - x - table.inset - 6
        height: table.height - 2 * y

        Art {
            y: 14
            width: parent.width
            height: parent.height - 2 * y
            name: "royals-die/table.svg"

            Art {
                anchors.fill: parent
                anchors.margins: 2
                name: "royals-die/clockwise.svg"
            }
        }

        Mat {
            anchors.horizontalCenter: parent.horizontalCenter
            y: actions.y - height - (Theme.compact ? 44 : 58)
            width: Math.min(0.72 * ring.width, 0.7 * ring.height)
            cup: table.board.cup
            verdict: table.board.verdict
            rolling: table.rolling
            bearing: ring.bearing(Play.happening("Whispered") ? Play.event.to : cup.holder)
        }

        Repeater {
            model: ring.count

            Place {
                required property int index

                x: ring.spotOf(index)[0] * (ring.width - width)
                y: ring.spotOf(index)[1]
                width: index === table.me ? Math.min(ring.plateWidth, actions.x - 10) : ring.plateWidth
                seat: index
                shown: table.board.seats[index]
                across: ring.spotOf(index)[0]
                own: index === table.me
            }
        }

        Actions {
            id: actions

            anchors.right: parent.right
            anchors.bottom: parent.bottom
            width: Math.min(380, parent.width - 226)
            question: table.board.question
        }
    }

    Ladder {
        id: ladder

        x: table.width - width - table.inset
        y: table.inset
        width: table.width > 1100 ? 280 : 246
        height: table.height - 2 * y
        rungs: table.board.ladder
    }
}
