import QtQuick

// A wooden edge round the parent: the table's "rim", or a board's 24 px "frame".
BorderImage {
    property string name: "frame"

    anchors.fill: parent
    // Qt takes the finer picture for a dense screen by itself, but knows nothing of the zoom.
    source: Theme.art("table/" + name + "-" + Theme.mode + (Theme.zoom > 1 ? "@2x.png" : ".png"))
    border { left: 48; top: 48; right: 48; bottom: 48 }
    horizontalTileMode: BorderImage.Round
    verticalTileMode: BorderImage.Round
}
