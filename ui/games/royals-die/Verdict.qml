import QtQuick
import "../../controls"

// What a challenge found under the cup, and who pays.
Slab {
    id: card

    required property var verdict
    required property real room
    readonly property bool lied: verdict?.lied ?? false

    objectName: "challengeVerdict"
    width: Math.min(room, Math.max(title.implicitWidth, detail.implicitWidth) + 84)
    height: Theme.compact ? 58 : 64
    radius: 16
    kind: "paper"
    visible: verdict && !Play.spotlight
    scale: verdict ? 1 : 0

    // It waits for the cup to lift.
    Behavior on scale {
        enabled: !card.scale

        SequentialAnimation {
            PauseAnimation { duration: Theme.theirMove }
            NumberAnimation { duration: Theme.move; easing.type: Easing.OutBack }
        }
    }

    Mark {
        x: 14
        anchors.verticalCenter: parent.verticalCenter
        width: 34
        mark: card.lied ? "failed" : "passed"
    }

    Column {
        x: 60
        width: card.width - 76
        anchors.verticalCenter: parent.verticalCenter

        Title {
            id: title

            width: parent.width
            text: card.verdict?.title ?? ""
            weight: Font.Bold
            color: card.lied ? Theme.paperBad : Theme.paperGood
        }

        Label {
            id: detail

            width: parent.width
            text: card.verdict?.detail ?? ""
            weight: Font.DemiBold
            color: Theme.paperInk
        }
    }
}
