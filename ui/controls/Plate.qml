import QtQuick

// A player's name plate. Its children go at its right end.
Rectangle {
    id: plate

    required property var player
    property string status
    property bool lit: false
    property bool dimmed: false
    // A small icon after the name.
    property string badge: player.bot ? "bot" : ""
    property color badgeColour: Theme.softInk
    // With little room, the emblem and the type shrink so that the name can still be read.
    readonly property bool tight: width < 190
    default property alias content: end.data

    implicitWidth: 220
    implicitHeight: Theme.compact ? 48 : 56
    radius: height / 2
    color: Theme.panel
    border.width: lit ? 2 : 1
    border.color: lit ? (Theme.dark ? Theme.accent : Theme.darkBrass) : Theme.line
    Accessible.role: Accessible.Grouping
    Accessible.name: [player.name, tab.text, status].filter(Boolean).join(", ")

    Glow { opacity: plate.lit ? 0.8 : 0 }

    Avatar {
        id: avatar

        x: 6
        anchors.verticalCenter: parent.verticalCenter
        width: plate.tight ? 30 : plate.height - 12
        seat: plate.player.seat
        emblem: plate.player.emblem
        opacity: plate.dimmed ? 0.45 : 1
    }

    // Which plate is the player's own, and how well a bot plays.
    Badge {
        id: tab

        x: Math.max(0, avatar.x + (avatar.width - width) / 2)
        y: plate.height - 9
        height: 15
        visible: text
        text: plate.player.you ? qsTr("You") : plate.player.level ?? ""
        size: 10
        color: plate.player.you ? Theme.brassLight : Theme.raised
        ink: plate.player.you ? Theme.brassInk : Theme.ink
        border.color: plate.player.you ? Theme.brassLip : Theme.line
    }

    Column {
        anchors.left: avatar.right
        anchors.right: end.left
        anchors.leftMargin: plate.tight ? 4 : 8
        anchors.rightMargin: plate.tight ? 3 : 6
        anchors.verticalCenter: parent.verticalCenter

        Row {
            width: parent.width
            height: name.height
            spacing: plate.tight ? 2 : 5

            Label {
                id: name

                height: Math.ceil(size * leading)
                verticalAlignment: Text.AlignVCenter
                width: Math.min(implicitWidth, parent.width - (plate.badge ? 15 + parent.spacing : 0))
                text: plate.player.name
                size: plate.tight ? 14 : 16
                weight: Font.Bold
                color: plate.dimmed ? Theme.softInk : Theme.ink
            }

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                name: plate.badge
                size: 15
                color: plate.badgeColour
            }
        }

        Label {
            width: parent.width
            visible: text
            text: plate.status
            size: 12
            weight: plate.lit ? Font.DemiBold : Font.Normal
            color: plate.lit ? Theme.accent : Theme.softInk
        }
    }

    Row {
        id: end

        anchors.right: parent.right
        anchors.rightMargin: plate.tight ? 11 : 16
        anchors.verticalCenter: parent.verticalCenter
        spacing: 4
    }
}
