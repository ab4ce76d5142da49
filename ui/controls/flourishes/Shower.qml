pragma ComponentBehavior: Bound
import QtQuick
import ".."

// Small pieces that are flung out from the middle of a stage, and come to rest on either side.
Repeater {
    id: shower

    // From 0 to 1.
    required property real share
    required property list<string> pieces
    required property Item stage

    model: 14

    Art {
        required property int index
        readonly property real reach: (index % 2 ? 1 : -1) * (0.17 + 0.022 * index)
        readonly property real rest: 0.5 + 0.07 * (index * 5 % 6)

        x: shower.stage.width * (0.5 + reach * shower.share) - width / 2
        y: shower.stage.height * (0.6 + (rest - 0.6) * shower.share - (1.2 + 0.3 * (index % 3)) * shower.share * (1 - shower.share)) - width / 2
        width: 28
        visible: shower.share > 0
        name: "pieces/" + shower.pieces[index % shower.pieces.length] + ".svg"
    }
}
