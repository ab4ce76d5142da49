import QtQuick

// A bar that fills from the left.
Rectangle {
    id: meter

    required property real share
    property alias fill: filled.color

    height: 8
    radius: height / 2
    color: Theme.feltWell
    border.color: Theme.feltLine

    Rectangle {
        id: filled

        width: meter.share > 0 ? Math.max(height, meter.width * Math.min(1, meter.share)) : 0
        height: meter.height
        radius: meter.radius
        color: Theme.brass

        Behavior on width { NumberAnimation { duration: Theme.move } }
    }
}
