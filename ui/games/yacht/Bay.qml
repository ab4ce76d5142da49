pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The dice on deck, and a boat that the score carries toward the buoy at par.
Framed {
    id: bay

    required property var sheet
    required property bool rolling

    // Another seat's choice is shown on the dice before the rest are rolled.
    function isHeld(index: int): bool {
        return Play.event?.move?.kind === "Hold" ? Play.picks(sheet.dice, index) : sheet.held.includes(index);
    }

    Item {
        id: sea

        function reach(score: real): real {
            return (width - boat.width) * Math.min(1, score / (1.6 * bay.sheet.par));
        }

        width: parent.width
        height: Math.round(0.56 * parent.height)
        clip: true

        Art {
            anchors.bottom: parent.bottom
            width: Math.max(parent.width, 2 * parent.height)
            height: width / 2
            name: "yacht/bay.svg"
        }

        Art {
            id: buoy

            x: sea.reach(bay.sheet.par) + (boat.width - width) / 2
            y: 0.97 * sea.height - height
            z: 1
            width: 0.75 * height
            height: 0.24 * sea.height
            name: "yacht/buoy.svg"

            Label {
                anchors.left: parent.right
                anchors.bottom: parent.bottom
                text: qsTr("Par %1").arg(bay.sheet.par)
                size: 13
                weight: Font.Bold
                color: "white"
                style: Text.Outline
                styleColor: "#0d3a70"
            }
        }

        Art {
            id: boat

            x: sea.reach(bay.sheet.score)
            y: 0.82 * sea.height - height
            width: 0.56 * sea.height
            name: "yacht/boat.svg"

            Behavior on x { NumberAnimation { duration: 2 * Theme.move; easing.type: Easing.InOutQuad } }
        }
    }

    Art {
        id: deck

        y: sea.height
        width: sea.width
        height: parent.height - y
        name: "yacht/deck.svg"

        Row {
            anchors.centerIn: parent
            anchors.verticalCenterOffset: -6
            spacing: 6

            Repeater {
                model: 5

                PickDie {
                    required property int index

                    order: index
                    size: (deck.width - 52) / 3.5
                    face: bay.sheet.dice[index] ?? 0
                    picked: bay.isHeld(index)
                    tumbling: bay.rolling && !picked
                    glyph: "lock"
                }
            }
        }

        Badge {
            anchors.horizontalCenter: parent.horizontalCenter
            y: parent.height - height - 8
            height: 26
            padding: 12
            visible: bay.sheet.turnsLeft > 0
            color: Qt.alpha(Theme.night, 0.8)
            text: qsTr("Turn %1 of %2").arg(bay.sheet.rows.length - bay.sheet.turnsLeft + 1).arg(bay.sheet.rows.length) + " · " + qsTr("%n rolls left", "", bay.sheet.rollsLeft)
            weight: Font.DemiBold
            spoken: true
        }
    }
}
