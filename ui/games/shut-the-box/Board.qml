pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"
import "../../parts/house"

HouseTable {
    id: table

    stage: Qt.point(area.x + area.width / 2, box.y + box.inside.y + baize.y + baize.height / 2)
    actions: [
        ParMeter {
            anchors.verticalCenter: parent.verticalCenter
            score: table.play.score
            par: table.play.par
            payout: table.play.payout
        },
        Row {
            anchors.right: parent.right
            spacing: 10

            Repeater {
                model: 2

                TapButton {
                    required property int index

                    target: "roll-" + (index + 1)
                    visible: live
                    glyph: "die"
                    kind: info?.suggested ? "brass" : "paper"
                }
            }
        },
        ThrowButton {
            anchors.right: parent.right
            width: 330
        }
    ]

    Framed {
        id: box

        x: table.area.x + (table.area.width - width) / 2
        y: table.area.y
        width: Math.min(table.area.width, 1.9 * height)
        height: table.area.height

        Art {
            id: rack

            width: parent.width
            height: Math.round(0.185 * width)
            name: "shut-the-box/rack.svg"
        }

        Art {
            id: baize

            y: rack.height
            width: parent.width
            height: parent.height - y
            name: "shut-the-box/baize.svg"
        }

        Row {
            anchors.centerIn: rack
            anchors.verticalCenterOffset: -0.02 * rack.height

            Repeater {
                model: 9

                Tile {
                    required property int index

                    width: Math.floor((rack.width - 24) / 9)
                    tile: table.play.tiles[index]
                    choosing: table.play.owed > 0 && !table.play.stuck
                }
            }
        }

        Tray {
            id: dice

            anchors.centerIn: baize
            size: Math.min(160, 0.8 * baize.height)
            faces: table.board.toRoll ? [] : table.play.roll
            count: table.rolling || !faces.length ? table.play.dice : faces.length
            tumbling: table.rolling
            opacity: table.rolling || table.play.owed ? 1 : 0.55
        }

        Sum {
            x: dice.x + dice.width + 8
            anchors.verticalCenter: baize.verticalCenter
            visible: table.play.owed > 0 && !table.rolling
            box: table.play
        }
    }
}
