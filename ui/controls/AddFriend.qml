import QtQuick
import Dicepeer

// Asks somebody to be a friend, in one click. It is there only for those who can be asked.
SmallButton {
    required property string key
    required property string name
    required property string emblem
    readonly property bool asked: FriendsModel.awaited.includes(key)

    objectName: "addFriend"
    visible: key !== "" && (asked || !FriendsModel.settled.includes(key))
    enabled: !asked
    glyph: asked ? "check" : "person-add"
    text: asked ? qsTr("Asked") : qsTr("Add friend")
    onClicked: FriendsModel.ask(key, name, emblem)
    Accessible.name: (asked ? qsTr("You have asked %1 to be your friend") : qsTr("Ask %1 to be your friend")).arg(name)
}
