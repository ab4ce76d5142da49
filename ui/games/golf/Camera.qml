import QtQuick
import "../../controls"

// Fits a frame of the course, in feet, into its own size. It glides when the frame changes.
Item {
    required property var frame
    // Pixels kept clear round the frame.
    property real sides: 0
    property real ends: 0

    property real across: frame.right - frame.left
    property real down: frame.bottom - frame.top
    property real centreX: (frame.left + frame.right) / 2
    property real centreY: (frame.top + frame.bottom) / 2
    // Pixels to a foot: now, and once the glide is over.
    readonly property real zoom: fit(across, down)
    readonly property real restingZoom: fit(frame.right - frame.left, frame.bottom - frame.top)

    function fit(wide: real, tall: real): real {
        return Math.max(0.01, Math.min((width - 2 * sides) / wide, Math.max(20, height - 2 * ends) / Math.max(1, tall)));
    }

    function at(spot: var): point {
        return Qt.point(width / 2 + (spot[0] - centreX) * zoom, height / 2 + (spot[1] - centreY) * zoom);
    }

    Behavior on across { Glide {} }
    Behavior on down { Glide {} }
    Behavior on centreX { Glide {} }
    Behavior on centreY { Glide {} }

    component Glide: NumberAnimation {
        duration: 2 * Theme.move
        easing.type: Easing.InOutCubic
    }
}
