pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// A building, its notes, the piles on it in order, and its key.
Item {
    id: column

    required property int face
    required property var venue
    required property bool selected
    readonly property bool latest: venue.placedBy !== null

    Art {
        id: building

        anchors.horizontalCenter: parent.horizontalCenter
        width: height * 140 / 96
        height: Math.min(column.width * 96 / 140, column.height - 280)
        name: "venues/venue-" + column.face + ".svg"
    }

    Rectangle {
        id: floor

        x: 3
        y: building.height
        width: column.width - 6
        height: column.height - y
        radius: 8
        color: "#b3150b34"
        border.width: column.selected || column.latest ? 2 : 1
        border.color: column.selected ? Theme.brassLight : column.latest ? Theme.lastMove : "#40b9a0ff"
        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("Venue %1, with notes of %2").arg(column.face).arg(column.venue.notes.join(", "))

        Art {
            anchors.fill: parent
            anchors.margins: 1
            name: "venues/hall-" + column.face + ".svg"
        }

        // It makes way for the piles.
        Art {
            anchors.horizontalCenter: parent.horizontalCenter
            y: key.slab.y - height - 8
            width: floor.width - 14
            height: width * 100 / 130
            opacity: piles.y + piles.height < y + 12 ? 0.9 : 0
            name: "venues/wheel.svg"

            Behavior on opacity { NumberAnimation { duration: Theme.change } }
        }

        Flow {
            id: notes

            x: 5
            y: 5
            width: floor.width - 10
            height: Math.min(72, floor.height - 208)
            spacing: 2

            Repeater {
                model: column.venue.notes.length

                Note {
                    required property int index
                    readonly property int count: column.venue.notes.length

                    width: count > 4 ? (notes.width - 4) / 3 : count > 1 ? (notes.width - 2) / 2 : notes.width
                    height: count > 2 ? (notes.height - 2) / 2 : Math.min(notes.height, count > 1 ? 44 : 72)
                    worth: column.venue.notes[index] ?? 0
                }
            }
        }

        Column {
            id: piles

            x: 4
            y: notes.y + notes.height + 4

            Repeater {
                model: column.venue.piles.length

                Pile {
                    required property int index

                    width: floor.width - 8
                    height: Math.min(claim.dice > 4 ? 86 : 60, (key.slab.y - notes.height - 12) / Math.max(2, column.venue.piles.length))
                    pile: column.venue.piles[index] ?? column.venue.piles[0] ?? null
                    face: column.face
                    latest: claim.owner === column.venue.placedBy
                }
            }
        }

        Key {
            id: key

            anchors.fill: parent
            face: column.face
            offer: column.venue.key
            selected: column.selected
        }
    }
}
