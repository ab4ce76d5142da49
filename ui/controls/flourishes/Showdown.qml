import QtQuick
import ".."

// A cup is lifted from a crown, and the chips fly.
Stage {
    id: scene

    above: "#2b5aa8"
    below: "#14284f"

    Shower {
        stage: scene
        share: scene.during(0.25, 0.95)
        pieces: ["chip-red", "chip-green", "chip-white"]
    }

    Art {
        anchors.centerIn: parent
        width: scene.height * 1.2
        opacity: scene.during(0.1, 0.5)
        name: "pieces/halo.svg"
    }

    Art {
        anchors.centerIn: parent
        width: 0.62 * scene.height
        height: 0.9 * width
        name: "pieces/crown.svg"
    }

    Art {
        anchors.horizontalCenter: parent.horizontalCenter
        y: -1.1 * height * scene.during(0.1, 0.5)
        width: height * 300 / 320
        height: scene.height
        name: "pieces/cup.svg"
    }
}
