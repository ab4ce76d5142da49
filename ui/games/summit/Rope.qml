pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// One column: its number, its cells, each seat's marker, and the runner if there is one.
Item {
    id: rope

    required property var column
    required property int climber
    // The cell that a card would reach, and whether that card is chosen or only pointed at.
    required property int destination
    required property bool certain
    required property bool justPlayed

    readonly property real pitch: (height - 34) / 13
    readonly property real size: Math.min(pitch, width) - 2
    readonly property bool closed: column.owner !== null
    readonly property int marker: column.markers[climber]
    property real reached: column.runner || marker

    function level(cell: real): real {
        return (13.5 - cell) * pitch;
    }

    Accessible.role: Accessible.Graphic
    Accessible.name: closed ? qsTr("Column %1, claimed by %2").arg(column.number).arg(Play.view.players[column.owner].name) : [qsTr("Column %1, %2 high").arg(column.number).arg(column.height), ...column.markers.map((cell, seat) => cell ? qsTr("%1 on %2").arg(Play.view.players[seat].name).arg(cell) : ""), column.runner ? qsTr("runner on %1").arg(column.runner) : ""].filter(Boolean).join(", ")

    Behavior on reached { NumberAnimation { duration: Theme.move; easing.type: Easing.OutCubic } }

    component Line: Rectangle {
        property real from
        property real to

        x: (rope.width - width) / 2
        y: rope.level(to)
        height: Math.max(0, to - from) * rope.pitch
        radius: width / 2
    }

    component Cell: Item {
        property real cell

        x: (rope.width - width) / 2
        y: rope.level(cell) - height / 2
        width: rope.size
        height: width
    }

    Line {
        width: rope.closed ? 10 : 3
        from: 0
        to: rope.column.height
        color: rope.closed ? Theme.seatColours[rope.column.owner] : "#b8935a"
    }

    Repeater {
        model: rope.closed ? 0 : rope.column.height

        Cell {
            id: hold

            required property int index
            readonly property bool highest: cell === rope.column.height

            objectName: highest ? "top:" + rope.column.number : ""
            cell: index + 1

            Art {
                anchors.centerIn: parent
                width: hold.highest ? 1.12 * rope.size : 0.66 * rope.size
                name: "summit/hold.svg"
            }

            Art {
                anchors.centerIn: parent
                width: hold.highest ? 0.66 * rope.size : 0
                name: "summit/flag.svg"
            }
        }
    }

    Cell {
        cell: rope.destination

        Halo { width: rope.destination && rope.certain ? 1.6 * rope.size : 0 }
    }

    // The steps that a bust would lose.
    Line {
        width: 6
        from: rope.marker
        to: rope.reached
        visible: rope.column.runner
        color: Theme.cream
    }

    Repeater {
        model: rope.column.markers.length

        Cell {
            id: camp

            required property int index
            readonly property int at: rope.column.markers[index]
            readonly property var sharing: rope.column.markers.map((cell, seat) => cell === at ? seat : -1).filter(seat => seat >= 0)
            readonly property bool owns: rope.column.owner === index

            cell: at
            visible: at > 0 && (owns || !rope.closed)

            Behavior on cell { NumberAnimation { duration: Theme.theirMove; easing.type: Easing.OutCubic } }

            Art {
                x: 0.42 * rope.size
                y: -0.42 * rope.size
                width: camp.owns ? 0.9 * rope.size : 0
                name: "summit/flag.svg"
            }

            // Two stand side by side, and more make a square.
            Avatar {
                readonly property int count: camp.sharing.length
                readonly property int order: camp.sharing.indexOf(seat)

                anchors.centerIn: parent
                anchors.horizontalCenterOffset: count < 2 || (count === 3 && order === 2) ? 0 : (order % 2 - 0.5) * 0.86 * width
                anchors.verticalCenterOffset: count < 3 ? 0 : (order < 2 ? -0.36 : 0.36) * width
                width: rope.size * [1, 0.78, 0.64, 0.64][count - 1]
                seat: camp.index
                emblem: Play.view.players[seat].emblem
            }
        }
    }

    Cell {
        id: runner

        // On another's marker it moves aside, so that both can be seen.
        readonly property bool crowded: rope.column.markers.includes(rope.column.runner) && rope.column.runner > 0

        cell: rope.reached
        opacity: rope.column.runner ? 1 : 0

        Behavior on opacity { NumberAnimation { duration: Theme.theirMove } }

        Art {
            anchors.centerIn: parent
            anchors.horizontalCenterOffset: runner.crowded ? 0.36 * rope.size : 0
            anchors.verticalCenterOffset: runner.crowded ? -0.2 * rope.size : 0
            width: (runner.crowded ? 1 : 1.36) * rope.size
            name: "summit/runner.svg"
        }
    }

    Cell {
        objectName: "destination"
        cell: rope.destination
        visible: rope.destination
        opacity: rope.certain ? 1 : 0.55

        Rectangle {
            anchors.fill: parent
            anchors.margins: -3
            radius: width / 2
            color: "transparent"
            border.width: 3
            border.color: Theme.brass
        }
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        width: rope.width - 8
        height: 30
        radius: 9
        color: rope.closed ? Theme.seatColours[rope.column.owner] : rope.destination ? Theme.brassLight : rope.column.runner ? Theme.cream : "#2c2360"
        border.width: rope.justPlayed ? 3 : 1
        border.color: rope.justPlayed ? Theme.lastMove : "#6f63b4"

        Title {
            anchors.centerIn: parent
            text: rope.column.number
            weight: Font.Bold
            color: rope.closed || rope.destination || rope.column.runner ? Theme.brassInk : Theme.cream
            Accessible.ignored: true
        }
    }
}
