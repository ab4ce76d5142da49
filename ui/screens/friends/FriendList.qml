pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// The player's friends, those who are online first.
Column {
    width: parent.width
    spacing: 2

    WhyUnseen { padding: 4; width: parent.width - 8 }

    Repeater {
        model: FriendsModel.friends

        FriendRow {}
    }

    SmallButton {
        objectName: "moreFriends"
        width: parent.width
        visible: FriendsModel.moreFriends
        text: qsTr("%n more friends", "", FriendsModel.moreFriends)
        onClicked: FriendsModel.showMore()
    }
}
