import QtQuick
import QtQuick.Templates as T
import Dicepeer
import "../../controls"

// Play, a step either way, a slider, and the last thing that happened.
FocusScope {
    id: transport

    // The board has finished its animation.
    required property bool ready
    property bool playing: false
    readonly property bool atEnd: ReplayModel.shown >= ReplayModel.length

    function seek(steps: int): void {
        playing = false;
        ReplayModel.seek(steps);
    }

    height: 56
    onAtEndChanged: if (atEnd) playing = false

    Timer {
        running: transport.playing && transport.ready && (Play.latest?.idle ?? false)
        interval: 60
        repeat: true
        onTriggered: ReplayModel.advance()
    }

    Panel { anchors.fill: parent }

    Row {
        id: buttons

        x: 8
        anchors.verticalCenter: parent.verticalCenter
        spacing: 6

        Button {
            objectName: "stepBack"
            glyph: "back"
            bare: true
            text: qsTr("One step back")
            onClicked: transport.seek(ReplayModel.shown - 1)
        }

        Button {
            objectName: "playReplay"
            focus: true
            kind: "brass"
            glyph: transport.playing ? "pause" : "play"
            bare: true
            text: transport.playing ? qsTr("Pause") : qsTr("Play")
            onClicked: {
                if (transport.atEnd)
                    ReplayModel.seek(0);
                transport.playing = !transport.playing;
            }
        }

        Button {
            objectName: "stepOn"
            glyph: "forward"
            bare: true
            text: qsTr("One step on")
            onClicked: ReplayModel.advance()
        }
    }

    Label {
        x: slider.x
        y: 7
        width: counter.x - x - 12
        text: Play.log.count ? Play.log.get(Play.log.count - 1).words : ""
        size: 13
        weight: Font.Medium
    }

    Label {
        id: counter

        x: parent.width - width - 16
        y: 7
        text: qsTr("%1 of %2 steps").arg(ReplayModel.shown).arg(ReplayModel.length)
        size: 13
        color: Theme.softInk
    }

    T.Slider {
        id: slider

        objectName: "slider"
        x: buttons.width + 24
        y: 26
        width: parent.width - x - 16
        height: 24
        to: ReplayModel.length
        value: ReplayModel.shown
        stepSize: 1
        onMoved: transport.seek(Math.round(value))
        Accessible.name: qsTr("Steps played")

        background: Rectangle {
            y: 9
            width: slider.width
            height: 6
            radius: 3
            color: Theme.line

            Rectangle {
                width: slider.visualPosition * parent.width
                height: 6
                radius: 3
                color: Theme.brass
            }

            Mark {
                x: Math.min(1, (ReplayModel.faultStep + 1) / Math.max(1, slider.to)) * (parent.width - 18)
                y: -6
                width: 18
                visible: ReplayModel.faultStep >= 0
                mark: "failed"
            }
        }

        handle: Rectangle {
            x: slider.visualPosition * (slider.width - width)
            y: 3
            width: 18
            height: 18
            radius: 9
            color: Theme.ink

            FocusRing { shown: slider.activeFocus }
        }
    }
}
