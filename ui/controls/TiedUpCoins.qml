pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer

// Names each unfinished table that holds some of the player's coins, with the way back to it.
Column {
    id: list

    property int most: 3

    visible: App.wallet.tiedUp.length > 0
    spacing: 6

    Repeater {
        model: App.wallet.tiedUp.slice(0, list.most)

        Button {
            required property var modelData

            objectName: "tiedUp"
            implicitHeight: 34
            size: 13
            glyph: "play"
            text: modelData.label
            Accessible.description: modelData.words
            onClicked: Party.switchTo(modelData.table)
        }
    }
}
