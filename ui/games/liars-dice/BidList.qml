pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The round's bids so far, and below them how the latest challenge came out.
PaperCard {
    id: card

    required property var shown
    readonly property int pitch: 32
    readonly property var bids: shown.bids.slice(-Math.max(1, Math.floor((recap.y - head - 6) / pitch)))

    title: qsTr("The bids")

    Label {
        x: 14
        y: card.head + card.bids.length * card.pitch + 6
        width: card.width - 2 * x
        visible: y + height + 8 < recap.y
        text: qsTr("A bid says that all the cups together hold at least so many of a face.")
        wraps: true
        size: 13
        color: Theme.paperSoftInk
    }

    Repeater {
        model: card.bids.length

        Rectangle {
            id: line

            required property int index
            readonly property var bid: card.bids[index] ?? null
            readonly property var player: Play.view.players[bid?.seat ?? 0]

            x: 6
            y: card.head + index * card.pitch
            width: card.width - 2 * x
            height: card.pitch - 2
            radius: 8
            color: index === card.bids.length - 1 ? Theme.brassLight : "transparent"
            Accessible.role: Accessible.Row
            Accessible.name: player.name + ": " + (bid?.name ?? "")

            Avatar {
                x: 4
                anchors.verticalCenter: parent.verticalCenter
                width: 24
                seat: line.player.seat
                emblem: line.player.emblem
            }

            Label {
                x: 33
                anchors.verticalCenter: parent.verticalCenter
                width: figure.x - x - 4
                text: App.nameOf(line.player)
                mayBeCut: true
                size: 13
                weight: Font.DemiBold
                color: Theme.paperInk
                Accessible.ignored: true
            }

            BidFigure {
                id: figure

                x: parent.width - width - 5
                anchors.verticalCenter: parent.verticalCenter
                bid: line.bid
                size: 21
                ink: Theme.paperInk
            }
        }
    }

    Column {
        id: recap

        readonly property var result: Play.happening("Showdown") || Play.view.idle ? card.shown.result ?? card.shown.last : card.shown.last

        x: 14
        y: card.height - (visible ? height : 0) - 14
        width: card.width - 2 * x
        visible: result !== null
        spacing: 4

        Rectangle {
            width: parent.width
            height: 1
            color: Theme.paperLine
        }

        Caps {
            width: parent.width
            text: qsTr("Last challenge")
            color: Theme.paperAccent
        }

        Label {
            objectName: "lastChallenge"
            width: parent.width
            text: recap.result ? recap.result.finding + " " + recap.result.penalty : ""
            wraps: true
            size: 13
            color: Theme.paperInk
        }
    }
}
