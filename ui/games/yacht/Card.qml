pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The score card of the seat in play: the upper boxes and their bonus, and the lower ones.
Slab {
    id: card

    required property var sheet
    required property int seat
    readonly property var player: Play.view.players[seat]
    readonly property real pitch: (height - 92) / 7
    readonly property real half: (width - 36) / 2

    kind: "paper"
    radius: 14

    Avatar {
        x: 14
        y: 9
        width: 30
        seat: card.seat
        emblem: card.player.emblem
    }

    Title {
        x: 52
        y: 8
        width: card.width - x - 16
        text: card.player.you ? qsTr("Your card") : qsTr("%1's card").arg(card.player.name)
        color: Theme.paperInk
    }

    Repeater {
        model: card.sheet.rows.length

        BoxRow {
            required property int index

            x: index < 6 ? 12 : 24 + card.half
            y: 44 + card.pitch * (index < 6 ? index : index - 6)
            width: card.half
            height: card.pitch
            row: card.sheet.rows[index]
            face: index < 6 ? index + 1 : 0
            latest: row.box === card.sheet.latest
        }
    }

    Column {
        x: 18
        y: 44 + 6.5 * card.pitch - height / 2
        width: card.half - 12
        spacing: 5

        Label {
            width: parent.width
            text: card.sheet.bonus ? qsTr("Bonus: +%1").arg(card.sheet.bonus) : qsTr("Bonus: %1 of %2").arg(card.sheet.upper).arg(card.sheet.bonusAt)
            size: 13
            weight: Font.DemiBold
            color: card.sheet.bonus ? Theme.paperGood : Theme.paperSoftInk
        }

        Meter {
            width: parent.width
            color: Theme.paperLine
            border.width: 0
            share: card.sheet.upper / card.sheet.bonusAt
            fill: card.sheet.bonus ? Theme.paperGood : Theme.brassLip
        }
    }

    Label {
        x: 18
        anchors.verticalCenter: total.verticalCenter
        visible: card.sheet.further
        text: qsTr("Further yachts: +%1").arg(card.sheet.further)
        size: 13
        weight: Font.DemiBold
        color: Theme.paperGood
    }

    Title {
        id: total

        x: card.width - width - 20
        y: card.height - height - 8
        text: qsTr("Total %1").arg(card.sheet.score)
        size: 26
        weight: Font.Bold
        color: Theme.paperInk
    }
}
