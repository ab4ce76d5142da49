import QtQuick
import Dicepeer
import "../../controls"

// A point with its number, or this player's half of the bar or of the tray.
PlaySpot {
    id: lane

    required property Box box
    readonly property bool near: box.near(table.me, place)
    readonly property bool numbered: place !== box.off && place !== box.bar
    readonly property int stack: box.count(table.me, place)

    // A tap numbered 1 lands the checker as it lifts it.
    function press(): void {
        BoardModel.tap(target, Play.switchedOn("quick") && !Play.dragged && !Theme.keyboard ? 1 : 0);
    }

    table: box.table
    x: (box.column(table.me, place) - 0.5) * box.unit
    y: near ? box.span.height * box.unit - height : 0
    z: 30
    width: box.unit
    height: 5.4 * box.unit
    radius: 6

    Landing {
        readonly property real centre: lane.box.centre(lane.table.me, lane.place, lane.stack, lane.stack + 1).y

        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.min(lane.height - height, centre * lane.box.unit - lane.y - height / 2)
        width: 0.94 * lane.width
        spot: lane
    }

    Label {
        anchors.horizontalCenter: parent.horizontalCenter
        y: lane.near ? lane.height + 4 : -20
        text: lane.numbered ? lane.place : lane.place === lane.box.off && lane.stack ? qsTr("%1 off").arg(lane.stack) : ""
        size: 12
        weight: Font.Bold
        color: Theme.dark ? Theme.cream : Theme.brassInk
        Accessible.ignored: true
    }
}
