pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer

// Names each unfinished table that holds some of the player's coins, with the way back to it.
Column {
    id: list

    property int most: 3

    visible: WalletModel.tiedUp.count > 0
    spacing: 6

    Repeater {
        model: WalletModel.tiedUp

        Button {
            required property TiedUpCoinsData modelData
            required property int index

            objectName: "tiedUp"
            visible: index < list.most
            implicitHeight: 34
            size: 13
            glyph: "play"
            text: modelData.label
            Accessible.description: modelData.words
            onClicked: Launcher.resume(modelData.key)
        }
    }
}
