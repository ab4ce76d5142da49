import QtQuick
import Dicepeer
import "../../controls"

// Says why friends may not see the player, and offers to change that.
Column {
    id: note

    readonly property bool hidden: SettingsModel.settings.appearOffline

    width: parent.width
    visible: words.text
    spacing: 6

    Label {
        id: words

        width: parent.width
        text: note.hidden ? qsTr("You appear offline, so you cannot see your friends either.") : FriendsModel.otherCopy
        wraps: true
        size: 13
        color: Theme.accent
        onTextChanged: news => { if (news) Accessible.announce(news); }
    }

    SmallButton {
        objectName: "goOnline"
        text: note.hidden ? qsTr("Go online") : FriendsModel.gaveWay ? qsTr("Use this computer") : qsTr("All right")
        onClicked: note.hidden ? SettingsModel.turn("appear_offline", false) : FriendsModel.takeOver()
    }
}
