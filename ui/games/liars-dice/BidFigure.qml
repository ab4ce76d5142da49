import QtQuick
import "../../controls"

// A bid as its count beside a die.
Row {
    id: figure

    required property var bid
    required property int size
    required property color ink

    spacing: 0.12 * size

    Title {
        anchors.verticalCenter: parent.verticalCenter
        text: (figure.bid?.count ?? "") + "×"
        size: figure.size
        weight: Font.Bold
        color: figure.ink
        Accessible.ignored: true
    }

    Art {
        anchors.verticalCenter: parent.verticalCenter
        width: 1.05 * figure.size
        name: "dice/flat-" + (figure.bid?.face ?? "blank") + ".svg"
    }
}
