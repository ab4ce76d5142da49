import QtQuick
import Dicepeer
import "../../controls"

// Tells the game to the ear: announcements for a screen reader, sounds, and a call for attention.
Item {
    id: announcer

    // Whether the move is this player's, and the sentence that says what is due.
    required property bool mine
    required property string prompt
    // What the player is asked to do, if anything, and whether their time is running out.
    required property string request
    required property bool hurried
    // The last few lines that were announced since the last event began.
    property list<string> lines
    readonly property string latest: lines.join(" ")
    property bool fresh: true
    property real waitingSince: Date.now()

    signal called
    signal told(string words)
    signal asked(string words)

    function tell(text: string): void {
        lines = fresh ? [text] : [...lines, text].slice(-10);
        fresh = false;
        told(text);
    }

    function repeat(): void {
        told(latest);
    }

    function sumUp(): void {
        const view = Play.latest;
        const scores = view?.players.map(player => player.name + ": " + view.scores[player.seat]) ?? [];
        told([view?.caption, ...scores, prompt].filter(Boolean).join(". "));
    }

    function ask(): void {
        if (request)
            asked(request);
    }

    function warn(): void {
        if (hurried)
            asked(prompt);
    }

    objectName: "announcer"
    onTold: words => Accessible.announce(words)
    onAsked: words => Accessible.announce(words)
    onCalled: Window.window.alert(0)
    // Later, since the bindings that make a sentence change one by one.
    onRequestChanged: Qt.callLater(ask)
    onHurriedChanged: Qt.callLater(warn)
    onMineChanged: {
        if (!mine) {
            waitingSince = Date.now();
            return;
        }
        const unwatched = !Window.active;
        if (unwatched)
            called();
        if (unwatched || Date.now() - waitingSince > 5000)
            Sounds.play("turn");
    }
    // A game can begin just before its screen is there.
    Component.onCompleted: if (Play.log.count) tell(Play.log.get(Play.log.count - 1).words)
    Accessible.role: Accessible.StaticText
    Accessible.name: latest

    // As shortcuts, they also work while a sheet has the keyboard.
    Shortcut {
        sequence: "F3"
        onActivated: announcer.repeat()
    }

    Shortcut {
        sequence: "F4"
        onActivated: announcer.sumUp()
    }

    Connections {
        target: App

        function onFunctionKeyWanted(key: int): void {
            if (key === Qt.Key_F3)
                announcer.repeat();
            else if (key === Qt.Key_F4)
                announcer.sumUp();
        }
    }

    Connections {
        target: Play

        function onAnnounced(text: string): void {
            announcer.tell(text);
        }

        function onEventChanged(): void {
            if (!Play.event)
                return;
            announcer.fresh = true;
            if (Play.happening("Rolled") || Play.happening("RolledInSecret"))
                Sounds.play("roll");
            else if (Play.happening("Moved") || Play.happening("MovedInSecret") || Play.happening("Opened"))
                Sounds.play("move");
        }

        function onSpoke(): void {
            Sounds.play("chat");
        }
    }

    Connections {
        target: BoardModel

        function onTapped(): void {
            Sounds.play("tap");
        }

        function onRefused(): void {
            Sounds.play("refused");
        }

        function onLogged(json: string): void {
            const line = JSON.parse(json);
            if (Play.event && Play.view.players[line.seat]?.here && ["good", "bad"].includes(line.tone))
                Sounds.play(line.tone);
        }
    }
}
