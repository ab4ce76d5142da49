import QtQuick
import ".."

// A cup trembles and is knocked over, and there is nothing under it but a broken seal.
Stage {
    id: scene

    readonly property real fallen: during(0.35, 0.7)

    above: "#8c2140"
    below: "#420d1f"

    Art {
        anchors.centerIn: parent
        width: 0.7 * scene.height
        scale: scene.during(0.4, 0.7)
        name: "pieces/seal-broken.svg"
    }

    Art {
        x: (scene.width - width) / 2 + 130 * scene.fallen
        y: 8 * scene.fallen
        width: height * 300 / 320
        height: scene.height
        rotation: 100 * scene.fallen + (scene.fallen ? 0 : 8 * Math.sin(70 * scene.at))
        name: "pieces/cup.svg"
    }

    Art {
        x: (scene.width - width) / 2 - 140 * scene.during(0.5, 1)
        y: scene.height - height - 16
        width: 40
        visible: scene.at > 0.5
        rotation: -360 * scene.during(0.5, 1)
        name: "pieces/crown-token.svg"
    }
}
