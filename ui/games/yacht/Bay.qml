pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The dice on deck, under a bay that whatever is `afloat` sails across.
Framed {
    id: bay

    required property var sheet
    required property bool rolling
    property alias afloat: sea.data

    // How long each event of a turn takes, or null for any other event.
    function timing(event: var): var {
        const own = event.seat === Play.view.seat;
        if (event.kind === "Moved")
            return [0, own || event.move.kind !== "Hold" ? 0 : 450];
        return event.kind === "Scored" ? [own ? 650 : 1000, 0] : null;
    }

    // Another seat's choice is shown on the dice before the rest are rolled.
    function isHeld(index: int): bool {
        return Play.event?.move?.kind === "Hold" ? Play.picks(sheet.dice, index) : sheet.held.includes(index);
    }

    Item {
        id: sea

        width: parent.width
        height: Math.round(0.56 * parent.height)
        clip: true

        Art {
            anchors.bottom: parent.bottom
            width: Math.max(parent.width, 2 * parent.height)
            height: width / 2
            name: "yacht/bay.svg"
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
                    size: Math.min((deck.width - 52) / 3.5, 0.8 * deck.height)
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
