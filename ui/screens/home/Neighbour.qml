import QtQuick
import Dicepeer
import "../../controls"

// Someone on the LAN: a friend to invite, or a table to watch.
Item {
    id: row

    required property PeerData person
    required property int seat
    readonly property bool friend: person.standing === "friend"
    readonly property bool watchable: person.seats > 0 && !person.free
    readonly property string doing: !person.busy ? qsTr("Free to play") : (person.free ? qsTr("Hosting %1") : qsTr("Playing %1")).arg(person.gameName)

    height: 40

    Avatar {
        width: 40
        seat: row.seat
        emblem: row.person.emblem
    }

    Column {
        x: 50
        width: (action.visible ? action.x - 6 : parent.width) - x
        anchors.verticalCenter: parent.verticalCenter

        Label {
            width: parent.width
            text: row.person.name
            size: 15
            weight: Font.Bold
        }

        Label {
            width: parent.width
            text: row.person.standing === "namesake" ? qsTr("A stranger with a friend's name") : row.friend ? qsTr("Friend") + " · " + row.doing : row.doing
            size: 12
            color: row.person.standing === "namesake" ? Theme.bad : row.friend ? Theme.good : Theme.softInk
        }
    }

    Button {
        id: action

        objectName: row.watchable ? "watch" : "inviteFriend"
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        implicitHeight: 32
        padding: 10
        size: 13
        visible: row.watchable || (row.friend && !row.person.busy)
        text: row.watchable ? qsTr("Watch") : qsTr("Invite")
        onClicked: row.watchable ? Launcher.join(row.person.key, true) : Launcher.host(GamesModel.suggested.key, row.person.key)
        Accessible.name: text + ": " + row.person.name
    }
}
