import QtQuick
import "../../controls"

// A die from under a cup. It lights up with its number as it is counted, and a lost one flies away.
Item {
    id: item

    required property var die
    required property int order
    required property bool lifted
    required property int counted
    required property bool lost
    readonly property bool lit: lifted ? die?.number > 0 && die.number <= counted : die?.suits ?? false
    property real gone: lost && Theme.pace > 0 ? 1 : 0

    height: width
    z: lost ? 3 : 0
    opacity: 1 - gone * gone
    scale: 1 + 0.8 * gone
    transform: Translate { y: -0.7 * item.height * item.gone }

    Behavior on gone {
        enabled: !item.gone

        SequentialAnimation {
            PauseAnimation { duration: 2 * Theme.pause }
            NumberAnimation { duration: 2 * Theme.theirMove; easing.type: Easing.InQuad }
        }
    }

    Halo {
        width: 1.15 * item.width
        opacity: item.lit ? 1 : 0
    }

    Die {
        width: item.width
        face: item.die?.face ?? 0
        order: item.order
        rotation: [-7, 5, -3, 8, -5, 4][item.order] + 200 * item.gone
        opacity: item.lifted && !item.die?.suits ? 0.6 : 1
        scale: item.lit ? 1.08 : 1

        Behavior on scale { NumberAnimation { duration: Theme.move; easing.type: Easing.OutBack; easing.overshoot: 8 } }
    }

    Badge {
        x: 0.74 * item.width - width / 2
        y: 0.22 * item.height - height / 2
        height: 18
        visible: item.lifted && item.lit
        text: item.die?.number ?? ""
        size: 11
        padding: 3
        color: Theme.brassLight
        ink: Theme.brassInk
        border.color: Theme.brassLip
    }
}
