pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// The host's ways to bring people in: a code, a link, and friends on the LAN.
Column {
    id: card

    readonly property string code: LobbyModel.code
    property string copied

    component Small: Button {
        implicitHeight: 34
        padding: 9
        size: 13
    }

    spacing: 8
    onCodeChanged: copied = ""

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

    Repeater {
        model: LobbyModel.friends

        Small {
            required property NearbyFriendData modelData

            objectName: "inviteFriend"
            width: card.width
            clip: true
            enabled: !modelData.invited
            glyph: enabled ? "person" : "check"
            text: (enabled ? qsTr("Invite %1") : qsTr("Invited %1")).arg(App.shortened(modelData.name, 18))
            onClicked: LobbyModel.inviteFriend(modelData.key)
        }
    }
}
