import QtQuick
import Dicepeer
import "../controls"

// A tile in the chooser. A game that is played in two ways has a chip for the second.
Item {
    id: choice

    required property GameData game
    required property string current
    required property bool matchFirst
    required property string note
    readonly property list<WayData> ways: game.ways.all
    readonly property WayData first: ways[matchFirst ? 0 : ways.length - 1]
    readonly property WayData second: ways[matchFirst ? ways.length - 1 : 0]

    signal chosen(string game)

    height: picture.height + (note ? 44 : 30)

    Pressable {
        id: tile

        objectName: "game:" + choice.first.key
        anchors.fill: parent
        focus: choice.ways.some(way => way.key === choice.current)
        text: choice.first.name
        onClicked: choice.chosen(choice.first.key)
        Accessible.description: choice.first.pitch

        background: Panel {
            radius: 10
            color: Theme.raised
            border.color: tile.hovered || tile.focus ? Theme.accent : Theme.line

            Art {
                id: picture

                x: 1
                y: 1
                width: parent.width - 2
                height: Math.round(width * 272 / 440)
                asynchronous: true
                name: App.tile(choice.game.key)
            }

            Label {
                x: 6
                y: picture.height + 7
                width: parent.width - 12
                text: tile.text
                size: 12
                weight: Font.DemiBold
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }

            Label {
                x: 6
                y: picture.height + 24
                width: parent.width - 12
                text: choice.note
                size: 11
                color: Theme.softInk
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }

    Chip {
        objectName: visible ? "game:" + choice.second.key : ""
        anchors.right: parent.right
        anchors.rightMargin: 5
        y: 5
        width: Math.min(implicitWidth, parent.width - 10)
        height: 26
        horizontalPadding: 9
        visible: choice.ways.length > 1
        text: choice.second.house ? qsTr("Or the dealer") : qsTr("Or a match")
        onClicked: choice.chosen(choice.second.key)
        Accessible.name: choice.second.house ? qsTr("%1 against the dealer").arg(choice.second.name) : choice.second.name
    }
}
