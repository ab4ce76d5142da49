pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// The host's ways to bring people in: friends, a code and a link.
Column {
    id: card

    readonly property string code: LobbyModel.code
    readonly property int friendsShown: Theme.compact ? 1 : 3
    readonly property string declined: LobbyModel.declined.join(", ")
    property string copied

    component Small: Button {
        implicitHeight: 34
        padding: 9
        size: 13
    }

    spacing: 8
    onCodeChanged: copied = ""
    onDeclinedChanged: if (declined) Accessible.announce(qsTr("%1 declined").arg(declined))

    Repeater {
        model: LobbyModel.friends.all.slice(0, card.friendsShown)

        Invitee {}
    }

    Small {
        objectName: "allFriends"
        width: parent.width
        visible: LobbyModel.friends.count > card.friendsShown
        glyph: "people"
        text: qsTr("All friends")
        onClicked: App.sheetWanted("InviteFriends", {})
    }

    Choices {
        name: qsTr("Who can join")
        choices: [{ value: false, label: qsTr("Listed nearby") }, { value: true, label: qsTr("Private") }]
        value: LobbyModel.unlisted
        onPicked: value => LobbyModel.makePrivate(value)
    }

    Button {
        objectName: "makeInvite"
        width: parent.width
        visible: !card.code
        enabled: !LobbyModel.makingInvite
        glyph: "link"
        text: LobbyModel.makingInvite ? qsTr("Going online…") : qsTr("Invite by code")
        onClicked: LobbyModel.makeInvite()
    }

    Slab {
        width: parent.width
        height: 58
        visible: card.code
        kind: "paper"

        Label {
            objectName: "code"
            anchors.centerIn: parent
            text: card.code.slice(0, 14) + "\n" + card.code.slice(15)
            size: 17
            weight: Font.Bold
            font.letterSpacing: 1.5
            font.features: ({ "ss02": 1, "tnum": 1 })
            color: Theme.paperInk
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Row {
        visible: card.code
        spacing: 6

        Small {
            objectName: "copyCode"
            width: card.width - link.width - 46
            kind: "brass"
            glyph: card.copied === "code" ? "check" : "copy"
            text: card.copied === "code" ? qsTr("Copied") : qsTr("Copy")
            onClicked: { LobbyModel.copyInvite(false); card.copied = "code"; }
        }

        Small {
            id: link

            objectName: "copyLink"
            glyph: card.copied === "link" ? "check" : "link"
            text: qsTr("Link")
            onClicked: { LobbyModel.copyInvite(true); card.copied = "link"; }
            Accessible.name: qsTr("Copy the link")
        }

        Small {
            objectName: "replaceCode"
            glyph: "rotate-right"
            bare: true
            text: qsTr("Replace the code")
            onClicked: LobbyModel.makeInvite()
        }
    }

    Label {
        width: parent.width
        text: !card.code ? qsTr("A code brings in a friend from anywhere, through a relay.") : LobbyModel.relaySilent ? qsTr("No relay answers, so for now this works only on your network.") : LobbyModel.relayUsed ? qsTr("Anyone who has this code can join.") : qsTr("With relays off, this works only on your network.")
        wraps: true
        size: 12
        color: card.code && LobbyModel.relaySilent ? Theme.bad : Theme.softInk
    }
}
