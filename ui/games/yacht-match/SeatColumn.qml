pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"
import "../yacht" as Yacht

// One seat's card, as a column of the sheet. The sheet's own rows write the boxes of the seat in play.
Item {
    id: column

    required property var page
    required property int seat
    readonly property var card: page.columns[seat]
    readonly property var player: Play.view.players[seat]
    readonly property var rows: page.sheet.rows

    component Sum: Label {
        anchors.horizontalCenter: parent.horizontalCenter
        verticalAlignment: Text.AlignVCenter
        size: 13
        weight: Font.DemiBold
        Accessible.ignored: true
    }

    Accessible.role: Accessible.Column
    Accessible.name: qsTr("%1's card").arg(player.name) + ". " + qsTr("Total %1").arg(card.total) + ". " + rows.map((row, box) => card.boxes[box] === null ? "" : qsTr("%1: %2").arg(row.name).arg(card.boxes[box])).filter(Boolean).join(", ")

    Avatar {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 7
        width: 32
        seat: column.seat
        emblem: column.player.emblem
    }

    Repeater {
        model: column.rows.length

        Item {
            id: cell

            required property int index
            readonly property var points: column.card.boxes[index]

            anchors.horizontalCenter: parent.horizontalCenter
            y: column.page.boxY(index) + 2
            width: Math.min(56, column.width - 6)
            height: column.page.pitch - 4
            visible: points !== null && column.seat !== column.page.seat

            LastMove {
                visible: column.rows[cell.index].box === column.card.latest
                radius: 8
                border.width: 2
                border.color: Qt.darker(Theme.lastMove, 1.4)
            }

            Yacht.Entry {
                anchors.centerIn: parent
                text: cell.points ?? ""
                size: 19
            }
        }
    }

    Sum {
        y: column.page.lineY(6)
        height: column.page.pitch
        text: column.card.bonus ? "+" + column.card.bonus : column.card.upper + "/" + column.page.sheet.bonusAt
        color: column.card.bonus ? Theme.paperGood : Theme.paperSoftInk
    }

    Sum {
        y: column.page.lineY(14)
        height: column.page.pitch
        text: column.card.further ? "+" + column.card.further : ""
        color: Theme.paperGood
    }

    Title {
        anchors.horizontalCenter: parent.horizontalCenter
        y: column.page.lineY(15.6) - height / 2
        text: column.card.total
        size: 22
        weight: Font.Bold
        color: Theme.paperInk
        Accessible.ignored: true
    }
}
