pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// What a lesson says, how far it has come, and the ways on and out. The log runs beneath.
Panel {
    id: coach

    readonly property bool asking: PracticeModel.awaitsNext || PracticeModel.over

    // The keyboard belongs to the board again.
    signal handedBack

    width: Theme.rail
    onAskingChanged: asking ? onward.forceActiveFocus() : handedBack()
    Component.onCompleted: if (asking) Qt.callLater(() => onward.forceActiveFocus())

    Column {
        id: head

        x: 14
        y: 10
        width: coach.width - 28
        spacing: 10

        Title {
            width: parent.width
            text: PracticeModel.lesson ? qsTr("Learn by playing") : qsTr("Try it again")
        }

        Row {
            visible: PracticeModel.lesson
            spacing: 4
            Accessible.role: Accessible.ProgressBar
            Accessible.name: qsTr("Step %1 of %2").arg(PracticeModel.beat + 1).arg(PracticeModel.beats)

            Repeater {
                model: PracticeModel.beats

                Rectangle {
                    required property int index

                    width: (head.width + 4) / PracticeModel.beats - 4
                    height: 6
                    radius: 3
                    color: index <= PracticeModel.beat ? Theme.brass : Theme.line
                }
            }
        }

        Slab {
            width: parent.width
            height: words.height + 26
            radius: 14
            kind: "paper"

            Label {
                id: words

                objectName: "coachSays"
                x: 12
                y: 12
                width: parent.width - 24
                text: PracticeModel.lesson ? PracticeModel.words : PracticeModel.over ? qsTr("That is how it ends this time. Nothing was recorded.") : qsTr("Play on from here against the expert, with fresh dice. This is practice: nothing is recorded, and no coins move.")
                wraps: true
                size: 16
                weight: Font.Medium
                color: Theme.paperInk
            }
        }

        Button {
            id: onward

            objectName: "onward"
            width: parent.width
            implicitHeight: 46
            visible: coach.asking
            kind: "brass"
            size: 16
            text: PracticeModel.over ? qsTr("Done") : qsTr("Next")
            onClicked: PracticeModel.over ? PracticeModel.close() : PracticeModel.next()
        }
    }

    ListView {
        anchors.top: head.bottom
        anchors.bottom: foot.top
        anchors.topMargin: 10
        anchors.bottomMargin: 10
        width: parent.width
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: Play.log
        delegate: LogLine {}
        onCountChanged: Qt.callLater(positionViewAtEnd)
        onHeightChanged: Qt.callLater(positionViewAtEnd)
    }

    Column {
        id: foot

        x: 14
        y: coach.height - height - 14
        spacing: 8

        Button {
            objectName: "startAgain"
            width: head.width
            text: qsTr("Start again")
            glyph: "undo"
            onClicked: {
                PracticeModel.startAgain();
                coach.asking ? onward.forceActiveFocus() : coach.handedBack();
            }
        }

        Button {
            objectName: "leavePractice"
            width: head.width
            visible: !PracticeModel.over
            text: PracticeModel.lesson ? qsTr("Leave the lesson") : qsTr("Back to the review")
            glyph: "leave"
            onClicked: PracticeModel.close()
        }
    }
}
