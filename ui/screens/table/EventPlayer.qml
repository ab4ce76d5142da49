import QtQuick
import Dicepeer
import "../../controls"

// Times the board's events. Each waits until the last has been read, is animated, is explained on
// a card if it has one, and is settled.
Item {
    id: player

    required property GameBoard board
    property var waiting: null
    property var card: null
    property int pause: 0
    readonly property bool finished: Play.latest?.finished ?? false
    readonly property bool passing: Play.latest?.passing ?? false
    readonly property bool covered: (Play.latest?.coveredFor ?? null) !== null
    readonly property bool busy: waiting !== null || Play.event !== null || finished || passing

    function begin(): void {
        if (!waiting || !(board || covered) || Play.event || reading.running)
            return;
        Play.next = waiting.next;
        const [animation, rest] = board?.timing(waiting.what) ?? [0, 0];
        Play.event = waiting.what;
        card = Theme.patience ? waiting.spotlight : null;
        waiting = null;
        pause = (Theme.still && !card ? animation + rest : rest) * Theme.patience;
        animating.interval = animation * Theme.pace;
        animating.interval ? animating.start() : Qt.callLater(proceed);
    }

    function proceed(): void {
        if (!Play.event)
            return;
        if (!card)
            return settle();
        const letters = [card.headline, ...card.lines].join(" ").length;
        animating.interval = Math.min(7000, 1300 + 22 * letters + 250 * card.hands.length) * Theme.patience;
        animating.restart();
        Play.spotlight = card;
        card = null;
    }

    function settle(): void {
        if (!Play.event)
            return;
        animating.stop();
        Play.spotlight = null;
        reading.interval = pause;
        reading.running = pause > 0;
        // The new view goes up before the event comes down, so that no frame shows the old one.
        BoardModel.settled();
        Play.event = null;
    }

    function hurry(): void {
        reading.stop();
        pause = 0;
        if (finished)
            TableModel.showResult();
        else if (passing)
            BoardModel.passScreen();
        else
            Play.event ? proceed() : begin();
    }

    objectName: "eventPlayer"
    onBoardChanged: begin()
    Component.onCompleted: BoardModel.remind()
    Component.onDestruction: {
        waiting = null; // `begin` may yet be called, and would hand it to the next table
        Play.event = null;
        Play.spotlight = null;
    }

    Timer {
        id: animating

        onTriggered: player.proceed()
    }

    Timer {
        id: reading

        onTriggered: player.begin()
    }

    // A sheet disables the screen. The game goes on behind it, but the result would put it away.
    Timer {
        running: player.finished && player.enabled
        interval: 1500 * Theme.patience + 1
        onTriggered: TableModel.showResult()
    }

    Timer {
        running: player.passing && !reading.running
        interval: 450 * Theme.patience + 1
        repeat: true
        onTriggered: BoardModel.passScreen()
    }

    Connections {
        target: BoardModel

        function onHappened(json: string): void {
            player.waiting = JSON.parse(json);
            Qt.callLater(player.begin);
        }

        function onSkipped(): void {
            animating.stop();
            player.waiting = null;
            Play.event = null;
            Play.spotlight = null;
        }
    }
}
