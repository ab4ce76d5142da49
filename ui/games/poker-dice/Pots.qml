pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The middle of the table: the pot, any side pots, and what it costs to stay.
Row {
    id: pots

    required property var board
    // How far the chips have been pushed to the winner: up to 1 for this player, and -1 for another.
    required property real sweep

    component Figure: Column {
        property alias caption: caps.text
        property alias amount: number.text

        Accessible.role: Accessible.Indicator
        Accessible.name: caption + ": " + amount

        Caps {
            id: caps

            anchors.horizontalCenter: parent.horizontalCenter
            color: Theme.cream
            Accessible.ignored: true
        }

        Title {
            id: number

            anchors.horizontalCenter: parent.horizontalCenter
            height: 42
            size: Theme.compact ? 32 : 40
            weight: Font.Bold
            color: Theme.brassLight
            verticalAlignment: Text.AlignVCenter
            Accessible.ignored: true
        }
    }

    spacing: 26

    // A chip for each ante in the pot.
    Chips {
        count: Math.ceil(pots.board.pots.reduce((sum, pot) => sum + pot) / pots.board.ante)
        opacity: 1 - Math.abs(pots.sweep)
        transform: Translate { y: 110 * pots.sweep }
    }

    Repeater {
        model: pots.board.pots.length

        Figure {
            required property int index

            caption: index ? qsTr("Side pot") : qsTr("Pot")
            amount: pots.board.pots[index] ?? ""
        }
    }

    Figure {
        caption: qsTr("To call")
        amount: pots.board.toCall
    }
}
