import QtQuick
import ".."

// A ball rolls up to the cup and drops, and the flag jumps.
Stage {
    id: scene

    readonly property real cup: height - 20

    above: "#a5dc78"
    below: "#4f9c48"

    Art {
        anchors.centerIn: parent
        width: 240
        scale: scene.during(0.55, 1)
        name: "pieces/celebration.svg"
    }

    Art {
        anchors.horizontalCenter: parent.horizontalCenter
        y: scene.cup - height * 88.5 / 96
        width: height * 3 / 4
        height: scene.height - 20
        rotation: 7 * Math.sin(40 * scene.at) * scene.during(0.55, 0.6) * (1 - scene.at) * 2
        transformOrigin: Item.Bottom
        name: "pieces/golf-flag.svg"
    }

    Art {
        x: scene.width / 2 * scene.during(0, 0.55) - width / 2
        y: scene.cup - 18 + 12 * scene.during(0.5, 0.62)
        width: 24
        scale: 1 - scene.during(0.5, 0.65)
        name: "pieces/golf-ball.svg"
    }
}
