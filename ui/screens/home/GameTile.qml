pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// A game on the shelf. It sets up a table; the buttons that it shows go straight to bots or friends.
// Where a game has a match as well as a house table, both are offered, and the match comes first.
Panel {
    id: tile

    required property GameData game
    readonly property bool twoWays: game.ways.count > 1
    readonly property bool lit: hover.hovered || cover.activeFocus || offer.activeFocus

    objectName: "tile:" + game.key
    height: words.y + words.height + 11
    border.color: lit ? Theme.accent : Theme.line
    onLitChanged: offer.active = true

    HoverHandler { id: hover }

    Glow { opacity: tile.lit ? 0.6 : 0 }

    Pressable {
        id: cover

        objectName: (tile.twoWays ? "cover:" : "setup:") + tile.game.key
        anchors.fill: parent
        radius: 14
        text: qsTr("Set up %1").arg(tile.game.name)
        onClicked: Launcher.setUp(tile.game.forFriends)
        Accessible.description: tile.game.pitch

        Art {
            id: picture

            x: 1
            y: 1
            width: parent.width - 2
            height: Math.round(width * 272 / 440)
            asynchronous: true
            name: App.tile(tile.game.key)
        }

        Column {
            id: words

            x: 14
            y: picture.height + 6
            width: parent.width - 2 * x

            Title {
                width: parent.width
                text: tile.game.name
                size: 20
            }

            Label {
                readonly property string seats: tile.game.fewest === tile.game.most ? tile.game.most : tile.game.fewest + "–" + tile.game.most

                width: parent.width
                text: tile.twoWays ? qsTr("%1 seats · match or dealer").arg(seats) : qsTr("%1 seats · %2 min").arg(seats).arg(tile.game.minutes)
                size: 12
                color: Theme.softInk
            }
        }
    }

    // It is built when the tile is first lit. Those of all the tiles would take 8 MB.
    Loader {
        id: offer

        x: picture.x
        y: picture.y
        width: picture.width
        height: picture.height
        active: false
        opacity: tile.lit ? 1 : 0
        sourceComponent: Offer { game: tile.game }

        Behavior on opacity { NumberAnimation { duration: Theme.hover } }
    }
}
