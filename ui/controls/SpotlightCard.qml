pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer

// An outcome and the reason for it, with the hands that were compared. A big moment has a flourish.
Slab {
    id: slab

    // Its `headline`, `lines` and `hands`, and the name of its `flourish`, if any.
    property var card: ({ headline: "", lines: [], hands: [], flourish: null })
    // The flourish runs from 0 to 1. With no motion, it is shown as it ends.
    property real at: 1

    objectName: "spotlight"
    width: 500
    height: column.height + 30
    radius: 20
    kind: "paper"
    onCardChanged: {
        if (card.flourish) {
            stage.setSource("flourishes/" + card.flourish[0].toUpperCase() + card.flourish.slice(1) + ".qml", { at: Qt.binding(() => slab.at) });
            Sounds.play(card.flourish);
        }
        arrival.restart();
    }

    ParallelAnimation {
        id: arrival

        NumberAnimation { target: slab; property: "scale"; from: 0.7; to: 1; duration: Theme.move; easing.type: Easing.OutBack }
        NumberAnimation { target: slab; property: "at"; from: 0; to: 1; duration: slab.card.flourish ? 1500 * Theme.pace : 0 }
    }

    Glow { shadow: true }

    Column {
        id: column

        x: 12
        y: 12
        width: slab.width - 24
        spacing: 5

        Loader {
            id: stage

            width: parent.width
            height: Theme.compact ? 104 : 128
            visible: Boolean(slab.card.flourish)
        }

        Title {
            width: parent.width
            text: slab.card.headline
            wraps: true
            size: 28
            weight: Font.Bold
            color: Theme.paperInk
            horizontalAlignment: Text.AlignHCenter
        }

        Repeater {
            model: slab.card.hands

            ShownHand {
                required property var modelData

                width: column.width
                hand: modelData
            }
        }

        Label {
            x: 12
            width: parent.width - 24
            topPadding: 3
            text: slab.card.lines.join("\n")
            wraps: true
            size: 15
            weight: Font.Medium
            color: Theme.paperInk
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
