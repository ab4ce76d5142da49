pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// The grid on which ships are placed. The one in hand follows the pointer from tile to tile.
Sea {
    id: sea

    required property var board
    readonly property bool carrying: board.ships.some(mooring => mooring.inHand)
    readonly property var landing: board.reach[Play.pointedId] ?? null
    readonly property bool refused: Boolean(Play.targets[Play.pointedId]?.refusal)

    function around(area: var): var {
        return area && { column: area.column - 1, row: area.row - 1, columns: area.columns + 2, rows: area.rows + 2 };
    }

    above: [
        MouseArea {
            anchors.fill: parent
            acceptedButtons: Qt.RightButton
            onPressed: BoardModel.tap("rotate")
        },
        Repeater {
            model: 64

            Square {
                id: square

                unit: sea.unit

                Tap {
                    anchors.fill: parent
                    target: square.target
                    radius: 4
                    draggable: allowed || sea.carrying
                    held: sea.carrying
                }
            }
        }
    ]

    Repeater {
        model: sea.board.ships.length

        Item {
            id: berth

            required property int index
            readonly property var mooring: sea.board.ships[index]
            readonly property var area: (mooring.inHand ? sea.landing : null) ?? mooring.area

            z: mooring.inHand ? 1 : 0

            // The water that the ship in hand must keep out of.
            Patch {
                area: sea.carrying && !berth.mooring.inHand ? sea.around(berth.area) : null
                unit: sea.unit

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: 3
                    radius: sea.unit / 4
                    color: Qt.alpha(Theme.night, 0.2)
                }
            }

            Outline {
                area: berth.mooring.chosen ? berth.area : null
                unit: sea.unit
                colour: berth.mooring.inHand && sea.landing && sea.refused ? Theme.danger : Theme.brassLight
                tint: berth.mooring.inHand ? 0.4 : 0.1
            }

            Ship {
                objectName: "vessel:" + berth.index
                area: berth.area
                unit: sea.unit
                scale: berth.mooring.inHand ? 1.04 : 1
                glide: berth.mooring.inHand ? Theme.press : Theme.move
            }
        }
    }
}
