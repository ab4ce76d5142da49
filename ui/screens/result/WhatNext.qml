import QtQuick
import Dicepeer
import "../../controls"

// A rematch or another game, who has agreed, and a last word.
Item {
    id: next

    // The width of the buttons. The chat takes the rest.
    required property real split
    required property real gap
    readonly property list<LobbySeatData> people: LobbyModel.players.all
    readonly property string intent: LobbyModel.intent
    readonly property bool reopened: LobbyModel.reopened
    readonly property string news: {
        if (TableModel.ended)
            return TableModel.ended;
        if (TableModel.notice || TableModel.hostMissing)
            return TableModel.notice || TableModel.hostMissing;
        if (reopened)
            return qsTr("The host is setting up the next game.");
        const names = intent => people.filter(person => !person.you && person.intent === intent).map(person => person.name).join(", ");
        const parts = [[names("play"), qsTr("Rematch: %1.")], [names("another_game"), qsTr("Another game: %1.")], [intent !== "undecided" && names("undecided"), qsTr("Waiting for %1.")]];
        return parts.filter(part => part[0]).map(part => part[1].arg(part[0])).join(" ");
    }

    // A click or an Enter that was meant to hurry the last move must not skip the result.
    function decide(intent: string): void {
        arrival.running ? arrival.restart() : TableModel.decide(intent);
    }

    objectName: "whatNext"
    height: Theme.compact ? 46 : 56
    onNewsChanged: if (news) Accessible.announce(news)

    Timer {
        id: arrival

        objectName: "arrival"
        running: Theme.patience > 0
        interval: 800
    }

    Row {
        spacing: 12
        visible: !TableModel.watching
        enabled: !TableModel.ended

        Button {
            objectName: "rematch"
            width: next.reopened ? next.split : (next.split - 12) / 2
            height: next.height
            radius: 14
            focus: true
            enabled: next.intent !== "play"
            kind: "brass"
            onFelt: true
            size: 17
            glyph: next.intent === "play" ? "check" : next.reopened ? "forward" : "rotate-right"
            text: next.reopened ? qsTr("Back to the lobby") : qsTr("Rematch")
            onClicked: next.decide("play")
        }

        Button {
            objectName: "another"
            width: (next.split - 12) / 2
            height: next.height
            radius: 14
            visible: !next.reopened
            enabled: next.intent !== "another_game"
            onFelt: true
            size: 15
            text: qsTr("Another game")
            onClicked: next.decide("another_game")
        }
    }

    Label {
        objectName: "agreed"
        y: next.height + 2
        width: next.split
        text: next.news
        size: 13
        weight: Font.DemiBold
        color: Theme.feltInk
        horizontalAlignment: Text.AlignHCenter
    }

    ChatField {
        id: entry

        x: next.split + next.gap
        width: parent.width - x
        anchors.verticalCenter: parent.verticalCenter
        visible: next.people.length > 1 || TableModel.watching
    }

    Callout {
        id: bubble

        parent: next.parent
        speech: true

        Connections {
            target: Play

            function onSpoke(key: string, text: string): void {
                bubble.flash(entry, (next.people.find(person => person.key === key)?.name ?? "") + ": " + text, 6000);
            }
        }
    }
}
