pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// Over a tile's picture: what the game is, or the two ways to play it, and buttons straight into it.
Rectangle {
    id: offer

    required property GameData game
    readonly property bool twoWays: game.ways.count > 1

    topLeftRadius: 13
    topRightRadius: 13
    color: Qt.alpha(Theme.night, twoWays ? 0.82 : 0.72)

    Label {
        x: 13
        y: 10
        width: parent.width - 2 * x
        height: ways.y - y - 1
        visible: !offer.twoWays
        text: offer.game.pitch
        wraps: true
        size: 13
        weight: Font.Medium
        color: Theme.cream
        Accessible.ignored: true
    }

    Column {
        id: ways

        x: 8
        y: offer.twoWays ? (parent.height - height) / 2 : parent.height - height - 9
        spacing: 3

        Repeater {
            model: offer.game.ways

            WayIn {
                required property WayData modelData

                width: offer.width - 2 * ways.x
                way: modelData
                headed: offer.twoWays
            }
        }
    }
}
