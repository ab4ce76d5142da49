import QtQuick
import Dicepeer
import "../../controls"

// A group that the player has kept. The card opens its season, and its button an evening.
ShortCard {
    id: card

    required property GroupRowData modelData

    objectName: "group:" + name
    name: modelData?.name ?? ""
    detail: modelData?.members.join(", ") ?? ""
    status: modelData?.host ? qsTr("%1 invites you").arg(modelData.host) : qsTr("%1 online").arg(modelData?.online ?? 0)
    lit: Boolean(modelData?.host)
    onClicked: App.sheetWanted("Season", { key: modelData.key, title: name })

    SmallButton {
        objectName: "meet"
        kind: "brass"
        text: card.modelData?.meeting ? qsTr("Go back") : card.modelData?.host ? qsTr("Join") : qsTr("Invite all")
        onClicked: GroupsModel.meet(card.modelData.key)
        Accessible.name: text + ": " + card.name
    }
}
