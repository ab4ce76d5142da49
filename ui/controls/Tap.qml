import QtQuick
import Dicepeer

// The one kind of thing that can be tapped on a board. It is live while the view lists its
// target, and takes its name, its preview and its refusal from there.
Item {
    id: tap

    required property string target
    property real radius: 10
    // Whether to show the target's preview in a callout. A button prints it instead.
    property bool previews: true
    // A drag is two taps: this one, unless it is `held` already, and the one that it is dropped on,
    // which may be this one again.
    property bool draggable: false
    property bool held: false
    property bool takesDrops: true
    // The arrow keys pass over it, unless Shift is held.
    property bool skipped: false

    readonly property var info: Play.targets[target] ?? null
    readonly property bool live: info !== null
    readonly property bool allowed: live && !info.refusal
    readonly property bool pointed: live && Play.pointed === tap
    readonly property bool down: mouse.pressed && allowed
    // Where the pointer is during a drag, for drawing what is carried.
    readonly property point pointer: Qt.point(mouse.mouseX, mouse.mouseY)

    function press(): void {
        BoardModel.tap(target);
    }

    function under(x: real, y: real): Item {
        const topFirst = Play.tapsIn(Play.overlay.parent).reverse();
        return topFirst.find(other => other.takesDrops && other.contains(mapToItem(other, x, y))) ?? null;
    }

    objectName: "tap:" + target
    // The focus belongs to one target. Carried over to the next, an Enter could challenge or fold.
    onTargetChanged: focus = false
    onActiveFocusChanged: if (activeFocus && Theme.keyboard) Play.pointed = tap
    Accessible.role: Accessible.Button
    Accessible.ignored: !live
    Accessible.focusable: live
    Accessible.name: info?.label ?? ""
    Accessible.description: info?.refusal ?? info?.preview ?? ""
    Accessible.onPressAction: press()

    MouseArea {
        id: mouse

        property point start
        property int movesBefore: -1
        property bool again: false

        anchors.fill: parent
        z: 9
        enabled: tap.live || Play.dragged === tap
        visible: enabled
        hoverEnabled: true
        cursorShape: !tap.allowed ? Qt.ArrowCursor : tap.draggable ? Qt.OpenHandCursor : Qt.PointingHandCursor
        onEntered: if (!Play.dragged) Play.pointed = tap
        onExited: if (!Play.dragged && Play.pointed === tap) Play.pointed = null
        onPressed: event => {
            start = Qt.point(event.x, event.y);
            Theme.keyboard = false;
            tap.forceActiveFocus();
        }
        onPositionChanged: event => {
            if (pressed && tap.draggable && !Play.dragged && Math.hypot(event.x - start.x, event.y - start.y) > 8) {
                Play.dragged = tap;
                if (!tap.held)
                    tap.press();
            }
            if (Play.dragged === tap)
                Play.pointed = tap.under(event.x, event.y);
        }
        onReleased: event => {
            const dropped = Play.dragged === tap, onto = Play.pointedId;
            const inside = tap.contains(Qt.point(event.x, event.y));
            const secondHalf = again;
            Play.dragged = null;
            again = false;
            if (dropped) {
                BoardModel.tap(onto);
            } else if (inside && !(secondHalf && Play.view.moves !== movesBefore)) {
                movesBefore = Play.view.moves;
                tap.press();
            }
        }
        onCanceled: Play.dragged = null
        // The second half of a double click is a tap too, unless the first half made a move.
        onDoubleClicked: again = true
    }

    FocusRing {
        shown: tap.activeFocus && tap.live
        radius: tap.radius + 4
    }
}
