import QtQuick
import Dicepeer
import "../../controls"

// A friend who can be invited to this table.
Person {
    id: row

    required property InviteeData modelData

    width: parent.width
    key: modelData.key
    name: modelData.name
    emblem: modelData.emblem
    online: modelData.online
    dimmed: !online
    status: modelData.declined ? qsTr("Declined") : modelData.invited ? qsTr("Invited") : online ? qsTr("Online") : qsTr("Offline")
    statusColour: modelData.declined ? Theme.bad : online ? Theme.good : Theme.softInk

    SmallButton {
        objectName: row.modelData.invited ? "withdraw" : "inviteFriend"
        text: row.modelData.invited ? qsTr("Take the invitation back") : qsTr("Invite")
        glyph: row.modelData.invited ? "close" : ""
        bare: row.modelData.invited
        onClicked: row.modelData.invited ? LobbyModel.withdrawInvitation(row.key) : LobbyModel.inviteFriend(row.key)
        Accessible.name: text + ": " + row.name
    }
}
