import QtQuick
import Dicepeer
import "../../controls"

// One of the player's open tables.
ShortCard {
    required property TableRowData modelData

    objectName: "table:" + modelData?.game
    picture: modelData?.game ? App.tile(modelData.game) : ""
    name: modelData?.gameName ?? ""
    detail: modelData?.names.length ? qsTr("with %1").arg(modelData.names.join(", ")) : ""
    status: modelData?.status ?? ""
    lit: modelData?.yourTurn ?? false
    onClicked: TablesModel.open(modelData.key)
}
