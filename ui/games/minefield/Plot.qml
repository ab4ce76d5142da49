import QtQuick
import "../../controls"

// A tile that can be dug, with the spade at work on it and the blast if it was a mine.
Tap {
    id: plot

    required property var tile
    required property bool latest
    // The dig has been chosen, and what it turns up is not shown yet.
    readonly property bool digging: latest && tile.find === null

    target: tile.name
    height: width
    radius: width / 7
    z: latest || pointed ? 1 : 0
    previews: false

    Tile {
        y: plot.pointed && plot.allowed && !plot.down ? -3 : 0
        width: plot.width
        tile: plot.tile

        Behavior on y { NumberAnimation { duration: Theme.hover } }
    }

    LastMove {
        anchors.margins: 1
        visible: plot.latest
        radius: plot.radius
        border.width: 4
    }

    Art {
        id: spade

        x: plot.width * 0.52
        y: -plot.width * 0.34
        width: plot.width * 0.8
        name: visible ? "minefield/spade.svg" : ""
        visible: plot.digging || (plot.pointed && plot.allowed)
        transformOrigin: Item.BottomLeft

        SequentialAnimation on rotation {
            running: plot.digging && Theme.pace > 0
            loops: 3
            alwaysRunToEnd: true

            NumberAnimation { to: -28; duration: Theme.hover }
            NumberAnimation { to: 0; duration: Theme.change; easing.type: Easing.OutBack }
        }
    }

    Art {
        readonly property bool going: plot.latest && Play.happening("Struck")

        anchors.centerIn: parent
        width: plot.width * 2.4
        name: opacity ? "pieces/burst.svg" : ""
        opacity: going ? 1 : 0
        scale: going ? 1 : 0.3

        Behavior on opacity { NumberAnimation { duration: Theme.change } }
        Behavior on scale { NumberAnimation { duration: Theme.move; easing.type: Easing.OutBack } }
    }
}
