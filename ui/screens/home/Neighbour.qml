import QtQuick
import Dicepeer
import "../../controls"

// Someone on the LAN, who can be asked to be a friend, or whose table can be watched.
Person {
    id: row

    required property PeerData person
    readonly property string doing: !person.busy ? qsTr("Free to play") : (person.free ? qsTr("Hosting %1") : qsTr("Playing %1")).arg(person.gameName)

    key: person.key
    name: person.name
    emblem: person.emblem
    status: ({ namesake: qsTr("A stranger with a friend's name"), friend: qsTr("Friend") + " · " + doing, played: qsTr("Played with") + " · " + doing })[person.standing] ?? doing
    statusColour: ({ namesake: Theme.bad, friend: Theme.good })[person.standing] ?? Theme.softInk

    SmallButton {
        objectName: "joinGroup"
        visible: row.person.hasBench && !row.person.free
        text: qsTr("Join, and play in the next game")
        glyph: "play"
        bare: true
        onClicked: Launcher.join(row.key, false)
        Accessible.name: text + ": " + row.name
    }

    SmallButton {
        objectName: "watch"
        visible: row.person.seats > 0 && !row.person.free
        text: qsTr("Watch")
        glyph: "eye"
        bare: true
        onClicked: Launcher.join(row.key, true)
        Accessible.name: text + ": " + row.name
    }

    AddFriend {
        key: row.key
        name: row.name
        emblem: row.emblem
        bare: true
    }
}
