pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// Another seat: its cup, which is lifted at the showdown, and the chips in front of it.
Column {
    id: rival

    required property int seat
    required property var board
    required property bool rolling
    required property int won
    readonly property var place: board.places[seat]
    readonly property real dieSize: Math.min(72, width / 3.4)
    readonly property bool shown: place.dice.length > 0
    readonly property string draw: !place.live || place.rerolled === null ? "" : place.rerolled ? qsTr("Rerolled %1").arg(place.rerolled) : qsTr("Kept all five")

    Stack {
        width: rival.width
        seat: rival.seat
        board: rival.board
    }

    Item {
        id: spot

        width: rival.width
        height: Theme.compact ? 66 : 112
        Accessible.role: Accessible.Graphic
        Accessible.name: [Play.view.players[rival.seat].name, rival.shown ? rival.place.dice.join(" ") : rival.place.live ? qsTr("Hidden dice") : qsTr("Folded"), rival.draw].filter(Boolean).join(", ")

        Row {
            anchors.centerIn: parent
            spacing: -0.38 * rival.dieSize
            visible: rival.shown

            Repeater {
                model: 5

                Die {
                    required property int index

                    width: rival.dieSize
                    order: index
                    face: rival.place.dice[index] ?? 0
                    Accessible.ignored: true
                }
            }
        }

        Chips {
            x: cup.x - width + 4
            y: spot.height - height
            scale: Math.min(spot.height / 140, 1.6 * cup.x / width)
            transformOrigin: Item.BottomRight
            visible: !rival.shown
            count: Math.min(24, Math.ceil(rival.place.chips / rival.board.ante / 3))
        }

        Art {
            id: cup

            anchors.horizontalCenter: parent.horizontalCenter
            y: rival.shown ? -0.4 * height : 0
            width: height * 300 / 320
            height: spot.height + 4
            opacity: rival.shown ? 0 : rival.place.live ? 1 : 0.2
            name: "pieces/cup.svg"

            Behavior on y { NumberAnimation { duration: Theme.theirMove; easing.type: Easing.OutCubic } }
            Behavior on opacity { NumberAnimation { duration: Theme.theirMove } }

            SequentialAnimation on rotation {
                running: rival.rolling && Theme.pace > 0
                loops: 2
                alwaysRunToEnd: true

                NumberAnimation { to: -9; duration: 50 * Theme.pace }
                NumberAnimation { to: 9; duration: 100 * Theme.pace }
                NumberAnimation { to: 0; duration: 50 * Theme.pace }
            }
        }
    }

    Pill {
        anchors.horizontalCenter: parent.horizontalCenter
        room: rival.width
        text: rival.place.hand ?? rival.draw
        ink: rival.place.hand ? Theme.brassLight : Theme.cream
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        height: 44
        spacing: 4

        Pill {
            anchors.verticalCenter: parent.verticalCenter
            visible: text && !rival.won
            room: rival.width - 48
            text: rival.place.did ?? ""
            latest: true
        }

        Wager {
            visible: amount || won
            amount: rival.place.inFront
            won: rival.won
        }
    }
}
