import QtQuick
import Dicepeer
import "../../controls"

// Times the stage's events. Each waits until the last has been read, is animated, and is settled.
Item {
    id: director

    required property GameBoard board
    property var waiting: null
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
        waiting = null;
        pause = (Theme.still ? animation + rest : rest) * Theme.patience;
        animating.interval = animation * Theme.pace;
        animating.interval ? animating.start() : Qt.callLater(settle);
    }

    function settle(): void {
        if (!Play.event)
            return;
        animating.stop();
        reading.interval = pause;
        reading.running = pause > 0;
        // The new view goes up before the event comes down, so that no frame shows the old one.
        Stage.settled();
        Play.event = null;
    }

    function hurry(): void {
        reading.stop();
        pause = 0;
        if (finished)
            Party.showResult();
        else if (passing)
            Stage.passScreen();
        else
            Play.event ? settle() : begin();
    }

    objectName: "director"
    onBoardChanged: begin()
    Component.onCompleted: Stage.remind()
    Component.onDestruction: Play.event = null

    Timer {
        id: animating

        onTriggered: director.settle()
    }

    Timer {
        id: reading

        onTriggered: director.begin()
    }

    // A sheet disables the screen. The game goes on behind it, but the result would put it away.
    Timer {
        running: director.finished && director.enabled
        interval: 1500 * Theme.patience + 1
        onTriggered: Party.showResult()
    }

    Timer {
        running: director.passing && !reading.running
        interval: 450 * Theme.patience + 1
        repeat: true
        onTriggered: Stage.passScreen()
    }

    Connections {
        target: Stage

        function onHappened(json: string): void {
            director.waiting = JSON.parse(json);
            Qt.callLater(director.begin);
        }

        function onSkipped(): void {
            animating.stop();
            director.waiting = null;
            Play.event = null;
        }
    }
}
