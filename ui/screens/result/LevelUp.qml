import QtQuick
import Dicepeer
import "../../controls"

// Celebrates a new level over the result, until it has been read or is clicked away.
MouseArea {
    id: layer

    onClicked: visible = false

    SpotlightCard {
        anchors.centerIn: parent
        Component.onCompleted: {
            card = { headline: qsTr("Level %1!").arg(WalletModel.level), flourish: "promotion", hands: [], lines: [WalletModel.unlocked].filter(Boolean) };
            Accessible.announce([card.headline, ...card.lines].join(" "));
        }
    }

    Timer {
        running: true
        interval: 3500 * Theme.patience
        onTriggered: layer.visible = false
    }
}
