import QtQuick
import "../../controls"

// A die in the tray: blank before the throw, dimmed if it cannot score, and raised when kept.
Tap {
    id: tap

    required property var die
    required property int order
    required property real size
    required property bool rolling
    required property bool picked
    required property bool sinking
    required property string mark

    target: "die-" + order
    width: 0.7 * size
    height: width
    radius: 22
    onRollingChanged: if (!rolling) splash.restart()

    Behavior on x { NumberAnimation { duration: Theme.move; easing.type: Easing.OutCubic } }
    Behavior on y { NumberAnimation { duration: Theme.move; easing.type: Easing.OutCubic } }
    Behavior on opacity { NumberAnimation { duration: Theme.hover } }

    Art {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: 0.1 * tap.size
        width: 1.25 * tap.size
        name: tap.mark
        visible: tap.die && !tap.rolling

        NumberAnimation on scale {
            id: splash

            running: false
            from: 0.3
            to: 1
            duration: Theme.tumble
            easing.type: Easing.OutCubic
        }
    }

    Halo {
        width: 1.1 * tap.size
        opacity: tap.picked ? 1 : tap.pointed && tap.allowed ? 0.45 : 0
    }

    Die {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: tap.picked ? -6 : 0
        width: tap.size
        order: tap.order
        face: tap.die?.face ?? 0
        tumbling: tap.rolling
        rotation: [-3, 2, -1, 4, -2, 1][tap.order]
        opacity: tap.rolling ? 1 : tap.sinking ? 0.3 : !tap.die || tap.die.scores ? 1 : 0.6
        scale: tap.sinking ? 0.7 : tap.rolling ? 1 : !tap.die ? 0.62 : tap.die.scores ? 1 : 0.88
        Accessible.ignored: true

        Behavior on anchors.verticalCenterOffset { NumberAnimation { duration: Theme.hover } }
        Behavior on scale { NumberAnimation { duration: tap.sinking ? 3 * Theme.move : Theme.move } }
        Behavior on opacity { NumberAnimation { duration: tap.sinking ? 3 * Theme.move : Theme.move } }
    }

    Mark {
        x: parent.width - 22
        y: -6
        width: 28
        visible: tap.picked
        mark: "passed"
        border.width: 2
        border.color: "white"
    }
}
