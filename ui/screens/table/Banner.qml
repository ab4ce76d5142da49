import QtQuick
import Dicepeer
import "../../controls"

// Says calmly why the table is waiting, and what can be done. The board stays in use under it.
Panel {
    id: banner

    readonly property var party: App.party ?? { lost: [], overdue: [] }
    readonly property string missing: (party.lobby?.seats ?? []).filter(sitter => party.lost.includes(sitter.key)).map(sitter => sitter.name).join(", ")
    readonly property bool stalled: party.overdue.length > 0 && !party.trouble
    readonly property string words: {
        if (party.broken)
            return qsTr("An unexpected error has stopped the game. It is saved, and you can resume it from the home screen.");
        if (party.trouble)
            return party.trouble + " " + qsTr("The game is paused until it can be saved.");
        if (party.dropped)
            return qsTr("The others could not reach you, and played on without you. You can keep watching.");
        if (party.resigned)
            return party.resigned;
        if (party.holdup)
            return party.holdup;
        if (stalled)
            return party.voting ? qsTr("Asking the others whether to play on without %1.").arg(party.overdue.join(", ")) : qsTr("No answer from %1. You can go on waiting.").arg(party.overdue.join(", "));
        if (party.steppedAway)
            return qsTr("A bot is playing for you.");
        if (missing && party.lobby.notice)
            return party.lobby.notice;
        if (missing)
            return qsTr("No connection to %1. Trying again, and nothing is lost.").arg(missing);
        return "";
    }

    component Offer: Button {
        implicitHeight: 30
        padding: 10
        size: 13
    }

    objectName: "banner"
    height: Math.max(42, label.height + 16)
    visible: words
    border.color: Theme.accent
    onWordsChanged: if (words) Accessible.announce(words)

    Icon {
        x: 14
        anchors.verticalCenter: parent.verticalCenter
        name: banner.party.trouble || banner.party.broken ? "warning" : banner.stalled ? "clock" : banner.party.steppedAway ? "bot" : "network"
        color: Theme.accent
    }

    Label {
        id: label

        x: 42
        anchors.verticalCenter: parent.verticalCenter
        width: offers.x - x - 12
        text: banner.words
        wraps: true
        lineHeight: 1
        size: 13
        weight: Font.Medium
    }

    Row {
        id: offers

        anchors.right: parent.right
        anchors.rightMargin: 8
        anchors.verticalCenter: parent.verticalCenter
        spacing: 6

        Offer {
            objectName: "takeBack"
            visible: banner.party.steppedAway ?? false
            kind: "brass"
            text: qsTr("I'm back")
            onClicked: Party.stepAway(false)
        }

        Offer {
            objectName: "drop"
            visible: banner.stalled && banner.party.canDrop
            kind: "brass"
            text: qsTr("Play on without them")
            onClicked: Party.dropOverdue()
        }

        Offer {
            objectName: "claim"
            visible: banner.stalled && banner.party.canClaim
            kind: "brass"
            text: qsTr("Claim the game")
            Accessible.description: qsTr("You win by forfeit, which is unproven and brings no coins.")
            onClicked: Party.claim()
        }

        Offer {
            objectName: "keep"
            visible: !!banner.party.resigned || (banner.party.playing === true && (banner.stalled || banner.missing !== "" || !!banner.party.holdup || banner.party.broken === true))
            text: qsTr("Keep for later")
            onClicked: Party.keep()
        }

        Offer {
            objectName: "giveUp"
            visible: banner.stalled
            text: qsTr("Close unfinished")
            onClicked: Party.giveUp()
        }
    }
}
