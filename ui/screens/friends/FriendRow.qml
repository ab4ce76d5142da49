import QtQuick
import Dicepeer
import "../../controls"

// Somebody on the player's list. The row opens their page, and its button is the way to play.
Pressable {
    id: row

    required property FriendData modelData
    readonly property FriendData friend: modelData
    readonly property string status: friend.namesake ? qsTr("A stranger with a friend's name") : friend.status || lastSeen()
    default property alias buttons: person.buttons

    function lastSeen(): string {
        if (isNaN(friend.lastSeen))
            return qsTr("Offline");
        const then = new Date(friend.lastSeen);
        const today = then.toDateString() === new Date().toDateString();
        return today ? qsTr("Last seen at %1").arg(then.toLocaleTimeString(Qt.locale(), Locale.ShortFormat)) : qsTr("Last seen on %1").arg(App.day(friend.lastSeen));
    }

    objectName: "friend:" + friend.name
    width: parent.width
    padding: 4
    text: friend.name + ", " + status
    onClicked: App.sheetWanted("Friend", { key: friend.key })

    background: Rectangle {
        radius: row.radius
        color: row.hovered ? Theme.raised : "transparent"
    }

    contentItem: Person {
        id: person

        key: row.friend.key
        name: row.friend.name
        emblem: row.friend.emblem
        status: row.status
        statusColour: row.friend.namesake ? Theme.bad : row.friend.online ? Theme.good : Theme.softInk
        online: row.friend.online
        dimmed: row.friend.relation === "friend" && !row.friend.online

        SmallButton {
            objectName: row.friend.action
            visible: row.friend.action
            kind: row.friend.action === "accept" ? "brass" : "plain"
            text: ({ invite: qsTr("Invite"), accept: qsTr("Join"), askToJoin: qsTr("Ask to join"), watch: qsTr("Watch"), challenge: qsTr("Challenge") })[row.friend.action] ?? ""
            onClicked: {
                if (row.friend.action === "invite")
                    Launcher.host(GamesModel.suggested.forFriends, row.friend.key);
                else if (row.friend.action === "challenge")
                    App.sheetWanted("GameChooser", { forFriends: true, challenged: row.friend.key });
                else if (row.friend.action === "askToJoin")
                    FriendsModel.askToJoin(row.friend.key);
                else
                    FriendsModel.join(row.friend.key, row.friend.action === "watch");
            }
            Accessible.name: text + ": " + row.friend.name
        }
    }
}
