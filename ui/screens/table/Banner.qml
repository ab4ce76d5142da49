import QtQuick
import Dicepeer
import "../../controls"

// Says calmly why the table is waiting, and what can be done. The board stays in use under it.
Panel {
    id: banner

    readonly property HoldupData why: TableModel.holdup
    readonly property string missing: why.missing.join(", ")
    readonly property bool stalled: why.overdue.length > 0 && !why.trouble
    readonly property string words: {
        if (why.failed)
            return qsTr("An unexpected error has stopped the game. It is saved, and you can resume it.");
        if (why.trouble)
            return why.trouble + " " + qsTr("The game is paused until it can be saved.");
        if (why.dropped)
            return qsTr("The others could not reach you, and played on without you. You can keep watching.");
        if (why.resigned)
            return why.resigned;
        if (why.catchingUp)
            return why.catchingUp;
        if (stalled)
            return why.voting ? qsTr("Asking the others whether to play on without %1.").arg(why.overdue.join(", ")) : qsTr("No answer from %1. You can go on waiting.").arg(why.overdue.join(", "));
        if (why.steppedAway)
            return qsTr("A bot is playing for you.");
        if (why.wish)
            return why.wish;
        if (why.unhurried)
            return why.unhurried;
        if (missing && TableModel.notice)
            return TableModel.notice;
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
        name: banner.why.trouble || banner.why.failed ? "warning" : banner.stalled || banner.why.wish || banner.why.unhurried ? "clock" : banner.why.steppedAway ? "bot" : "network"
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
            objectName: "resume"
            visible: banner.why.failed
            kind: "brass"
            text: qsTr("Resume")
            onClicked: Launcher.resume(TableModel.matchId())
        }

        Offer {
            objectName: "takeBack"
            visible: banner.why.steppedAway
            kind: "brass"
            text: qsTr("I'm back")
            onClicked: TableModel.stepAway(false)
        }

        Offer {
            objectName: "agree"
            visible: banner.why.mayAgreeTo && banner.words === banner.why.wish
            kind: "brass"
            text: qsTr("Agree")
            onClicked: banner.why.mayAgreeTo === "clock" ? TableModel.askForClock() : TableModel.offerToCallOff()
        }

        Offer {
            objectName: "drop"
            visible: banner.stalled && banner.why.canDrop
            kind: "brass"
            text: qsTr("Play on without them")
            onClicked: TableModel.dropOverdue()
        }

        Offer {
            objectName: "claim"
            visible: banner.stalled && banner.why.canClaim
            kind: "brass"
            text: qsTr("Claim the game")
            Accessible.description: qsTr("You win by forfeit, which is unproven and brings no coins.")
            onClicked: TableModel.claim()
        }

        Offer {
            objectName: "keep"
            visible: !TableModel.correspondence && (!!banner.why.resigned || (TableModel.playing && (banner.stalled || banner.missing !== "" || !!banner.why.catchingUp)))
            text: qsTr("Keep for later")
            onClicked: TableModel.keep()
        }

        Offer {
            objectName: "giveUp"
            visible: banner.stalled
            text: qsTr("Close unfinished")
            onClicked: TableModel.giveUp()
        }
    }
}
