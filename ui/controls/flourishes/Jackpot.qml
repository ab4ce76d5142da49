import QtQuick
import ".."

// A top throw: a gold die springs up in a shower of coins.
Stage {
    id: scene

    above: "#5b3aa0"
    below: "#24124d"

    Art {
        anchors.centerIn: parent
        width: scene.height * 1.5
        opacity: scene.during(0, 0.4)
        name: "pieces/halo.svg"
    }

    Shower {
        stage: scene
        share: scene.during(0.15, 0.9)
        pieces: ["coin"]
    }

    Art {
        anchors.centerIn: parent
        width: scene.height
        scale: scene.during(0, 0.35)
        rotation: -360 * (1 - scene.during(0, 0.5))
        name: "dice/gold-6.png"
    }
}
