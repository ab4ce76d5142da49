import QtQuick
import "../../controls"

// The cyan frame of a scan, with its count on a badge.
Patch {
    id: frame

    property int count: 0
    property bool badged: count > 0
    // A frame with nothing left in it steps back, so that many can lie on one grid.
    property bool faint: !badged

    Rectangle {
        anchors.fill: parent
        anchors.margins: -1
        radius: 9
        color: Qt.alpha(Paint.scan, frame.faint ? 0.05 : 0.2)
        border.width: frame.faint ? 4 : 6
        border.color: Qt.alpha(Paint.scanInk, frame.faint ? 0.45 : 0.7)

        Rectangle {
            anchors.fill: parent
            anchors.margins: 1
            radius: 8
            color: "transparent"
            border.width: parent.border.width - 2
            border.color: Paint.scan
        }
    }

    Badge {
        objectName: "scanBadge"
        x: -width / 2 + 2
        y: x
        height: Math.max(22, Math.round(0.54 * frame.unit))
        visible: scale > 0
        scale: frame.badged ? 1 : 0
        color: frame.count ? Paint.scan : "white"
        border.width: 2
        border.color: Paint.scanInk
        text: frame.count
        size: frame.unit > 42 ? 17 : 13
        ink: Paint.scanInk

        Behavior on scale { NumberAnimation { duration: Theme.move; easing.type: Easing.OutBack } }
    }
}
