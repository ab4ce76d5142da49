pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The woven cloth, with the rivals' cups round the bid, and the player's own at the near edge.
Framed {
    id: cloth

    required property var shown
    required property int me
    required property int counted
    readonly property int count: shown.cups.length
    readonly property real margin: 8
    readonly property real across: inside.width - 2 * margin
    readonly property real down: inside.height - 2 * margin
    readonly property real placeWidth: Math.min(250, (across - 12) / 3)
    readonly property real placeHeight: Math.min(230, (count > 4 ? 0.36 : count === 3 ? 0.44 : 0.4) * down)
    // Where each rival sits, clockwise from the player: how far across, and how many places down.
    readonly property var spots: ({
            2: [[0.5, 0]],
            3: [[0, 0.12], [1, 0.12]],
            4: [[0, 0.62], [0.5, 0], [1, 0.62]],
            5: [[0, 1], [0.14, 0], [0.86, 0], [1, 1]],
            6: [[0, 1], [0, 0], [0.5, 0], [1, 0], [1, 1]]
        })[count]

    slim: true

    Art {
        width: parent.width
        height: parent.height
        name: "liars-dice/cloth.svg"
    }

    Sun {
        readonly property real from: cloth.count === 3 ? 0.4 * cloth.placeHeight : cloth.placeHeight - (cloth.count === 5 ? 30 : 0)

        anchors.horizontalCenter: parent.horizontalCenter
        y: (cloth.margin + from + own.y - height) / 2
        width: Math.min(250, own.y + 6 - from - cloth.margin)
        shown: cloth.shown
        counted: cloth.counted
    }

    Repeater {
        model: cloth.count - 1

        Rival {
            required property int index

            x: cloth.margin + cloth.spots[index][0] * (cloth.across - width)
            y: cloth.margin + cloth.spots[index][1] * height
            width: cloth.placeWidth
            height: cloth.placeHeight
            seat: (cloth.me + 1 + index) % cloth.count
            shown: cloth.shown
            counted: cloth.counted
        }
    }

    OwnPlace {
        id: own

        x: cloth.margin
        y: parent.height - height - cloth.margin
        width: cloth.across
        height: Math.min(130, 0.21 * cloth.down)
        plateWidth: cloth.placeWidth
        seat: cloth.me
        shown: cloth.shown
        counted: cloth.counted
    }
}
