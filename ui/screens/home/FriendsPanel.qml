import QtQuick
import Dicepeer
import "../../controls"
import "../friends"

// The player's friends on the home screen, or how to add the first.
Panel {
    implicitHeight: list.y + list.contentHeight + 4

    Title {
        id: title

        x: 16
        y: 12
        text: qsTr("Friends")
    }

    Label {
        anchors.right: add.left
        anchors.rightMargin: 10
        anchors.baseline: title.baseline
        visible: FriendsModel.online
        text: qsTr("%1 online").arg(FriendsModel.online)
        size: 12
        weight: Font.Medium
        color: Theme.good
    }

    SmallButton {
        id: add

        objectName: "addFriends"
        anchors.right: parent.right
        anchors.rightMargin: 12
        y: 10
        glyph: "person-add"
        bare: true
        text: qsTr("Add a friend")
        onClicked: Navigation.go("friends")
    }

    Scroller {
        id: list

        anchors.fill: parent
        anchors.topMargin: 44
        anchors.bottomMargin: 4
        padding: 8
        spacing: 6

        SmallButton {
            objectName: "requests"
            width: parent.width
            visible: FriendsModel.asking.count
            text: qsTr("%n friend requests", "", FriendsModel.asking.count)
            onClicked: Navigation.go("friends")
        }

        FriendList {}

        Label {
            x: 8
            width: parent.width - 16
            visible: !FriendsModel.friends.count && !FriendsModel.asking.count
            text: FriendsModel.asked.count ? qsTr("Waiting for %1 to accept.").arg(FriendsModel.asked.all[0].name) : qsTr("Add a friend once, and invite them with one click from then on.")
            wraps: true
            size: 13
            color: Theme.softInk
        }
    }
}
