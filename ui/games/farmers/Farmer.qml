pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// One seat's plate and dice, with the name and the worth of its hand.
Column {
    id: farmer

    required property int seat
    required property var board
    required property bool rolling
    readonly property var hand: board.hands[seat]
    readonly property bool due: board.seat === seat
    readonly property bool won: Play.happening("Took") && Play.event.seat === seat

    spacing: 6

    SeatPlate {
        id: plate

        width: farmer.width
        seat: farmer.seat
        note: farmer.board.herd ? "" : farmer.board.leader === seat ? qsTr("Leads") : qsTr("Answers")

        Art {
            anchors.verticalCenter: parent.verticalCenter
            width: 34
            name: "pieces/cow.svg"
        }

        PlateScore {
            text: farmer.board.cows[farmer.seat]
            size: 26
            lit: plate.lit
            Accessible.ignored: true
        }
    }

    Panel {
        width: farmer.width
        height: dice.height + 54
        onFelt: true
        border.width: farmer.won ? 2 : 1
        border.color: farmer.won ? Theme.feltAccent : Theme.feltLine
        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("%1's dice").arg(plate.player.name)

        Row {
            id: dice

            anchors.horizontalCenter: parent.horizontalCenter
            y: 14
            spacing: 10

            Repeater {
                model: 3

                PickDie {
                    required property int index

                    target: farmer.due ? "die-" + index : ""
                    order: index
                    size: Theme.compact ? 92 : 116
                    face: farmer.hand.dice[index] ?? 0
                    tumbling: farmer.rolling && !face
                    dimmed: !face && !tumbling
                    picked: farmer.due && (farmer.board.picked.includes(index) || Play.picks(farmer.hand.dice, index))
                }
            }
        }

        Label {
            y: parent.height - height - 8
            width: parent.width
            text: farmer.hand.name ? farmer.hand.name + " · " + qsTr("%n cows", "", farmer.hand.cows) : ""
            size: 16
            weight: Font.Bold
            color: farmer.won || (farmer.hand.cows > 1 && !Play.happening("Took")) ? Theme.feltAccent : Theme.feltInk
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
