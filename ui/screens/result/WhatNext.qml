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
        if (EveningModel.awayFromGroup)
            return "";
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

    Button {
        objectName: "backToGroup"
        width: next.split
        height: next.height
        radius: 14
        visible: EveningModel.awayFromGroup
        focus: visible
        kind: "brass"
        onFelt: true
        size: 17
        glyph: "forward"
        text: qsTr("Back to the tournament")
        onClicked: arrival.running ? arrival.restart() : TableModel.leave()
    }

    Button {
        objectName: "sitOut"
        width: next.split
        height: next.height
        radius: 14
        visible: !LobbyModel.seated && LobbyModel.maySitOut && !TableModel.hosting
        kind: LobbyModel.sitsOut ? "brass" : "plain"
        onFelt: true
        size: 15
        text: LobbyModel.sitsOut ? qsTr("Play in the next game") : qsTr("You are in the next game. Sit out")
        onClicked: EveningModel.sitOut(!LobbyModel.sitsOut)
    }

    Row {
        spacing: 12
        visible: (LobbyModel.seated || TableModel.hosting) && !EveningModel.awayFromGroup
        enabled: !TableModel.ended

        Button {
            objectName: "rematch"
            width: next.reopened ? next.split : (next.split - 12) / 2
            height: next.height
            radius: 14
            focus: !EveningModel.awayFromGroup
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
        width: parent.width - x - talk.width - 6
        anchors.verticalCenter: parent.verticalCenter
        visible: next.people.length > 1 || LobbyModel.bench.count > 0 || TableModel.watching
    }

    Button {
        id: talk

        objectName: "talk"
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        visible: entry.visible
        text: qsTr("Table talk")
        glyph: "chat"
        bare: true
        onClicked: App.sheetWanted("Talk", {})
    }

    Label {
        readonly property ChatLineData latest: EveningModel.chat.all[EveningModel.chat.count - 1] ?? null

        objectName: "latestLine"
        x: entry.x
        y: next.height + 2
        width: parent.width - x
        text: latest ? latest.name + ": " + latest.text : ""
        mayBeCut: true
        fontSizeMode: Text.FixedSize
        size: 13
        color: Theme.feltInk
    }
}
