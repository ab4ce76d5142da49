import QtQuick
import Dicepeer

// Shown only while the wallet can be topped up.
Button {
    objectName: "topUp"
    visible: !WalletModel.noTopUp
    kind: "brass"
    glyph: "plus"
    text: qsTr("Top up to %1").arg(App.grouped(WalletModel.full))
    onClicked: WalletModel.topUp()
}
