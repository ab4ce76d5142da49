pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// A game's rules page.
Sheet {
    required property string game

    cardWidth: 760
    bodyHeight: page.contentHeight
    Component.onCompleted: GamesModel.openRules(game)

    Scroller {
        id: page

        anchors.fill: parent
        anchors.rightMargin: -16
        focus: true

        Repeater {
            model: GamesModel.rules

            RulesBlock { width: page.width - 16 }
        }
    }
}
