pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// An enamel plate on the baize, with one figure on it.
Rectangle {
    id: plaque

    required property string heading
    required property string figure
    required property string note
    property bool bad: false

    height: column.height + 18
    radius: 10
    color: bad ? Theme.paper : Paint.navy
    border.color: Theme.brass
    border.width: 2
    Accessible.role: Accessible.StaticText
    Accessible.name: heading + " " + figure + ". " + note

    Repeater {
        model: 2

        Rectangle {
            required property int index

            x: index ? plaque.width - 11 : 6
            y: 6
            width: 5
            height: 5
            radius: 2.5
            color: Theme.brass
        }
    }

    Column {
        id: column

        x: 8
        y: 9
        width: plaque.width - 2 * x
        spacing: -3

        Caps {
            x: 6
            width: parent.width - 2 * x
            text: plaque.heading
            color: plaque.bad ? Theme.paperInk : Paint.mist
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }

        Title {
            width: parent.width
            text: plaque.figure
            size: 38
            weight: Font.Bold
            color: plaque.bad ? Theme.paperBad : Theme.brassLight
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }

        Label {
            width: parent.width
            visible: text
            text: plaque.note
            wraps: true
            lineHeight: 1
            size: 12
            weight: Font.DemiBold
            color: plaque.bad ? Theme.paperInk : Theme.cream
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
    }
}
