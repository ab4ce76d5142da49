import QtQuick

Item {
    id: line

    required property string words
    required property string tone
    required property int seat
    required property string speaker
    readonly property bool heading: tone === "heading"
    readonly property bool chat: tone === "chat"

    width: Theme.rail
    height: heading ? 30 : label.height + (chat ? 32 : 6)

    Caps {
        id: caps

        x: 14
        y: 11
        width: Math.min(implicitWidth, line.width - 28)
        visible: line.heading
        text: line.heading ? line.words : ""
    }

    Rectangle {
        x: caps.x + caps.width + 8
        y: 18
        width: line.width - x - 14
        height: 1
        visible: line.heading
        color: Theme.line
    }

    Avatar {
        x: 14
        y: line.chat ? 8 : 3
        width: 16
        visible: !line.heading && line.seat >= 0
        seat: line.seat
    }

    Rectangle {
        x: 36
        y: 2
        width: Math.max(label.contentWidth, name.width) + 18
        height: label.height + 25
        visible: line.chat
        radius: 10
        topLeftRadius: 3
        color: Theme.raised

        Label {
            id: name

            x: 9
            y: 5
            width: Math.min(implicitWidth, label.width)
            text: line.speaker
            size: 11
            weight: Font.Bold
            color: Theme.softInk
        }
    }

    Label {
        id: label

        x: line.chat ? 45 : line.seat >= 0 ? 38 : 14
        y: line.chat ? 22 : 3
        width: line.width - x - (line.chat ? 23 : 14)
        visible: !line.heading
        text: line.words
        wraps: true
        size: 13
        weight: line.tone === "plain" || line.chat ? Font.Normal : Font.DemiBold
        color: ({ plain: Theme.softInk, good: Theme.good, bad: Theme.bad, hurts: Theme.bad })[line.tone] ?? Theme.ink
    }
}
