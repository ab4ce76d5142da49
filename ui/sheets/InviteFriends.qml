import QtQuick
import Dicepeer
import "../controls"
import "../screens/lobby"

// Every friend who could be invited to this table.
Sheet {
    title: qsTr("Invite friends")
    cardWidth: 460
    bodyHeight: list.contentHeight

    Scroller {
        id: list

        anchors.fill: parent
        padding: 4
        spacing: 6

        Repeater {
            model: LobbyModel.friends

            Invitee {}
        }
    }
}
