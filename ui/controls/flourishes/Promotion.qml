import QtQuick
import Dicepeer
import ".."

// A new level: a wreath closes round its number.
Stage {
    id: scene

    Shower {
        stage: scene
        share: scene.during(0.3, 1)
        pieces: ["coin", "crown-token"]
    }

    Art {
        anchors.centerIn: parent
        width: scene.height
        scale: 2.2 - 1.2 * scene.during(0, 0.4)
        opacity: scene.during(0, 0.3)
        name: "pieces/laurel.svg"
    }

    Title {
        anchors.centerIn: parent
        text: WalletModel.level
        size: 44
        weight: Font.Bold
        color: Theme.brassLight
        scale: scene.during(0.25, 0.55)
    }
}
