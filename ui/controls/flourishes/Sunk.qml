pragma ComponentBehavior: Bound
import QtQuick
import ".."

// A ship bursts, heels over, and settles as a wreck among its ripples.
Stage {
    id: scene

    readonly property real sunk: during(0.2, 0.9)

    above: "#1f7fa3"
    below: "#0b3550"

    Repeater {
        model: 3

        Art {
            required property int index

            x: scene.width / 2 + 90 * (index - 1) - width / 2
            y: (scene.height - width) / 2
            width: 96
            scale: 1.2 * scene.during(0.2 + 0.15 * index, 0.7 + 0.15 * index)
            name: "pieces/ripple.svg"
        }
    }

    Repeater {
        model: ["wreck", "ship"]

        Art {
            required property string modelData

            anchors.centerIn: parent
            width: 240
            height: 80
            rotation: -11 * scene.sunk
            scale: 1 - 0.15 * scene.sunk
            opacity: modelData === "ship" ? 1 - scene.sunk : 1
            name: "pieces/" + modelData + "-3.svg"
        }
    }

    Art {
        anchors.centerIn: parent
        width: 128
        scale: scene.during(0, 0.25)
        opacity: 1 - scene.during(0.25, 0.6)
        name: "pieces/burst.svg"
    }
}
