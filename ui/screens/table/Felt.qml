import QtQuick
import Dicepeer
import "../../controls"

// Holds the game's board, and plays it by keyboard. It is one stop for Tab; within it the arrows
// go from target to target.
FocusScope {
    id: felt

    // The target that has the keyboard, which stays put while events go by.
    readonly property Tap cursor: Window.activeFocusItem as Tap
    readonly property bool busy: events.busy
    property string lastTarget
    property bool wasLive: false
    property string scene

    // A board only ever sees views of its own game, from one point of view.
    function follow(): void {
        const view = Play.latest;
        const covered = view?.coveredFor !== null;
        if (view?.scene !== scene || covered !== (loader.item instanceof PassScreen))
            loader.source = "";
        if (!view)
            return;
        Play.view = view;
        scene = view.scene;
        if (!loader.item)
            loader.source = covered ? "PassScreen.qml" : "../../games/" + view.game + "/Board.qml";
        Qt.callLater(placeCursor);
    }

    function placeCursor(): void {
        if (((Window.activeFocusItem as TextInput)?.parent as Tap)?.live)
            return; // the player is typing into a target
        const taps = Play.tapsIn(loader);
        const staying = taps.find(tap => tap.target === lastTarget);
        // On a new turn it never goes back to a target with a key of its own, such as a challenge.
        const chosen = (wasLive ? staying : null) ?? taps.find(tap => tap.info.suggested) ?? (staying?.info.key ? null : staying);
        wasLive = taps.length > 0;
        loader.focus = Boolean(chosen) || !wasLive;
        if (chosen)
            chosen.focus = true;
    }

    function centre(item: Item): point {
        return item.mapToItem(felt, item.width / 2, item.height / 2);
    }

    function moveCursor(across: int, down: int, event: KeyEvent): void {
        const taps = Play.tapsIn(loader).filter(tap => !tap.skipped || event.modifiers & Qt.ShiftModifier);
        let best = cursor?.live ? cursor : taps.find(tap => tap.allowed) ?? taps[0], least = Infinity;
        for (const tap of cursor?.live && Theme.keyboard ? taps : []) {
            const from = centre(cursor), to = centre(tap);
            const along = (to.x - from.x) * across + (to.y - from.y) * down;
            const cost = along + 2.5 * Math.abs((to.x - from.x) * down + (to.y - from.y) * across);
            if (along > 20 && cost < least)
                [best, least] = [tap, cost];
        }
        Theme.keyboard = true;
        best?.forceActiveFocus();
        Play.pointed = best ?? null;
    }

    function pressKey(event: KeyEvent): bool {
        if ([Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key)) {
            events.busy ? events.hurry() : cursor?.press();
        } else if (event.key === Qt.Key_Backspace || event.matches(StandardKey.Undo)) {
            BoardModel.undo();
        } else {
            const plain = event.text && !(event.modifiers & (Qt.ControlModifier | Qt.AltModifier));
            const target = plain && Play.latest?.targets.find(target => target.key === event.text.toUpperCase());
            if (!target)
                return false;
            BoardModel.tap(target.id);
        }
        Theme.keyboard = true;
        return true;
    }

    objectName: "felt"
    // With less room than a board needs, as under a banner, it shrinks rather than clip.
    scale: Math.max(0.5, Math.min(1, parent.width / 860, parent.height / 554))
    transformOrigin: Item.TopLeft
    width: parent.width / scale
    height: parent.height / scale
    activeFocusOnTab: true
    onCursorChanged: if (cursor) lastTarget = cursor.target
    Keys.onLeftPressed: event => moveCursor(-1, 0, event)
    Keys.onRightPressed: event => moveCursor(1, 0, event)
    Keys.onUpPressed: event => moveCursor(0, -1, event)
    Keys.onDownPressed: event => moveCursor(0, 1, event)
    // A key that is held down must not answer the next question too.
    Keys.onPressed: event => event.accepted = event.isAutoRepeat || pressKey(event)
    Component.onCompleted: {
        Play.overlay = overlay;
        follow();
    }
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("The board")

    Connections {
        target: Play

        function onLatestChanged(): void {
            felt.follow();
        }
    }

    Connections {
        target: BoardModel

        function onRefused(target: string, reason: string): void {
            refusal.flash(Play.tapsIn(loader).find(tap => tap.target === target) ?? null, reason, 3000);
            felt.Accessible.announce(reason);
        }

        function onTapped(): void {
            refusal.about = null;
        }
    }

    EventPlayer {
        id: events

        board: loader.item as GameBoard
    }

    Item {
        anchors.fill: parent

        Loader {
            id: loader

            objectName: "board"
            anchors.fill: parent
            focus: true
        }

        Item {
            id: overlay

            anchors.fill: parent

            Callout {
                readonly property Tap tap: Play.pointed as Tap

                objectName: "preview"
                about: tap?.previews && tap.allowed && tap.info.preview && !refusal.visible && !Play.dragged ? tap : null
                title: tap?.info?.label ?? ""
                text: tap?.info?.preview ?? ""
            }

            Callout {
                id: refusal

                objectName: "refusal"
                warning: true
            }
        }
    }

    Loader {
        readonly property Item over: events.board?.spotlit ?? felt
        readonly property point middle: active ? felt.centre(over) : Qt.point(0, 0)

        x: Math.round(Math.max(8, Math.min(middle.x - width / 2, felt.width - width - 8)))
        y: Math.round(Math.max(8, Math.min(middle.y - height / 2, felt.height - height - 8)))
        scale: Math.min(1, (felt.height - 16) / Math.max(1, height))
        transformOrigin: Item.Top
        active: Play.spotlight !== null
        sourceComponent: SpotlightCard { Component.onCompleted: card = Play.spotlight }
    }

    // Someone who is clicking to hurry things along must not press what then appears under the pointer.
    MouseArea {
        id: shield

        width: 32
        height: 32
        visible: lingering.running
        onPressed: lingering.restart()

        Timer {
            id: lingering

            objectName: "lingering"
            interval: 450
        }
    }

    MouseArea {
        anchors.fill: parent
        visible: events.busy
        onPressed: event => {
            shield.x = event.x - shield.width / 2;
            shield.y = event.y - shield.height / 2;
            lingering.running = false;
            lingering.running = Theme.patience > 0;
            events.hurry();
        }
    }
}
