pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The points of each round, with each seat's last box under its line.
PaperCard {
    id: card

    required property var board
    readonly property var rounds: board.play.rounds
    readonly property real across: 160 / Math.max(3, rounds.length)
    readonly property real pitch: Math.min(92, (height - head - 28) / board.totals.length)

    component Figure: Label {
        horizontalAlignment: Text.AlignHCenter
        color: Theme.paperInk
        Accessible.ignored: true
    }

    title: qsTr("The rounds")

    Repeater {
        model: card.rounds.length

        Figure {
            required property int index

            x: 50 + index * card.across
            y: card.head
            width: card.across
            text: card.rounds[index] ?? ""
            size: 12
            color: Theme.paperSoftInk
        }
    }

    Figure {
        x: 208
        y: card.head
        width: 54
        text: qsTr("Total")
        size: 12
        color: Theme.paperSoftInk
    }

    Repeater {
        model: card.board.totals.length

        Rectangle {
            id: line

            required property int index
            readonly property var row: card.board.play.rows[index]
            readonly property var player: Play.view.players[index]
            readonly property real margin: (height - 58) / 2

            x: 6
            y: card.head + 20 + index * card.pitch
            width: card.width - 2 * x
            height: card.pitch
            radius: 8
            color: index === card.board.seat ? Qt.alpha(Theme.seatColours[index], 0.24) : "transparent"
            Accessible.role: Accessible.Row
            Accessible.name: qsTr("%1: %2").arg(player.name).arg(row.points.join(", ") || 0) + ". " + (row.open === null ? "" : row.open.length ? qsTr("Open in the last box: %1").arg(row.open.join(", ")) : qsTr("The box is shut!"))

            Rectangle {
                x: 6
                width: parent.width - 2 * x
                height: 1
                color: Theme.paperLine
            }

            Avatar {
                x: 6
                anchors.verticalCenter: parent.verticalCenter
                width: 34
                seat: line.index
                emblem: line.player.emblem
            }

            Repeater {
                model: card.rounds.length

                Figure {
                    required property int index

                    x: 44 + index * card.across
                    y: line.margin + 4
                    width: card.across
                    text: line.row.points[index] ?? "·"
                    size: 16
                    weight: Font.DemiBold
                }
            }

            Title {
                x: 202
                y: line.margin - 3
                width: 54
                text: card.board.totals[line.index]
                size: 24
                weight: Font.Bold
                color: Theme.paperInk
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }

            LastBox {
                x: 48
                y: line.margin + 29
                tiles: line.row.open
            }
        }
    }
}
