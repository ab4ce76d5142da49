import QtQuick
import Dicepeer
import "../../controls"

// Who won, the story of the game with its secrets open, and the reveal. It also shows any record.
FocusScope {
    id: screen

    readonly property bool known: ResultModel.game !== ""
    readonly property string ending: ResultModel.ending
    readonly property int gap: Theme.narrow ? 18 : 28
    // A call that was put off can come after the screen has been unloaded, and a Loader then crashes.
    property bool unloaded: false

    function close(): void {
        Navigation.atTable ? TableModel.leave() : ResultModel.close();
    }

    function showEnding(): void {
        if (!unloaded)
            story.setSource(ending ? "../../games/" + ResultModel.game + "/Ending.qml" : "", JSON.parse(ending || "{}"));
    }

    focus: true
    Keys.onEscapePressed: close()
    onEndingChanged: Qt.callLater(showEnding)
    Component.onDestruction: unloaded = true
    Component.onCompleted: {
        showEnding();
        Accessible.announce([ResultModel.headline, ResultModel.title].filter(Boolean).join(". "));
    }

    Header {
        title: ResultModel.gameName || qsTr("A record")
        caption: screen.known ? qsTr("%n signed steps", "", ResultModel.steps) : ""
        onBack: screen.close()

        Button {
            objectName: "review"
            visible: ResultModel.finding === "verified"
            text: qsTr("Luck or skill?")
            glyph: "hint"
            onClicked: ReviewModel.begin()
        }

        Button {
            objectName: "inspect"
            visible: ResultModel.replayable
            kind: ResultModel.finding === "cheated" ? "brass" : "plain"
            text: ResultModel.finding === "cheated" ? qsTr("See the cheat on the board") : qsTr("Replay, and see every roll")
            glyph: "eye"
            onClicked: ReplayModel.open()
        }

        Button {
            objectName: "export"
            visible: screen.known
            text: qsTr("Export record")
            glyph: "export"
            bare: Theme.narrow
            onClicked: ResultModel.chooseWhereToExport()
        }
    }

    TableTop {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: Theme.header

        Item {
            id: area

            anchors.fill: parent
            anchors.margins: screen.gap
            anchors.bottomMargin: Navigation.atTable ? next.height + 2 * Math.min(screen.gap, 22) : screen.gap

            Podium {
                id: podium

                width: Theme.narrow ? 256 : 304
                height: parent.parent.height - 2 * screen.gap
                visible: screen.known
            }

            Loader {
                id: story

                objectName: "story"
                x: podium.width + screen.gap
                y: -6
                width: certificate.x - x - screen.gap
                height: parent.height + 6
            }

            Certificate {
                id: certificate

                x: screen.known ? parent.width - width : (parent.width - width) / 2
                y: (parent.height - height) / 2
                width: Theme.narrow && screen.known ? 316 : 376
                height: screen.known ? parent.height : 220
            }
        }

        WhatNext {
            id: next

            x: area.x + story.x
            y: area.y + area.height + Math.min(screen.gap, 22)
            width: area.width - story.x
            split: story.width
            gap: screen.gap
            visible: Navigation.atTable
        }
    }

    Loader {
        anchors.fill: parent
        active: podium.promoted && Theme.patience > 0
        source: "LevelUp.qml"
    }
}
