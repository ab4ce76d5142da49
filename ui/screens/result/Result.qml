import QtQuick
import Dicepeer
import "../../controls"

// Who won, the story of the game with its secrets open, and the reveal. It also shows any record.
FocusScope {
    id: screen

    // The last that was published, so that there is something to draw while the screen goes.
    property var outcome: App.outcome
    readonly property bool known: outcome.game !== ""
    readonly property int gap: Theme.narrow ? 18 : 28

    function close(): void {
        App.party ? Party.leave() : Outcome.close();
    }

    function follow(): void {
        outcome = App.outcome ?? outcome;
        const ending = outcome.report.ending;
        story.setSource(ending ? "../../games/" + outcome.game + "/Ending.qml" : "", { story: ending?.board, players: outcome.standings });
    }

    focus: true
    Keys.onEscapePressed: close()
    Component.onCompleted: {
        follow();
        Accessible.announce([outcome.headline, outcome.report.title].filter(Boolean).join(". "));
    }

    Connections {
        target: App

        function onOutcomeChanged(): void {
            if (App.outcome)
                screen.follow();
        }
    }

    Header {
        title: screen.outcome.gameName ?? qsTr("A record")
        caption: screen.known ? qsTr("%n signed steps", "", screen.outcome.steps) : ""
        onBack: screen.close()

        Button {
            objectName: "review"
            visible: screen.outcome.report.finding === "verified"
            text: qsTr("Luck or skill?")
            glyph: "hint"
            onClicked: Reviewer.open()
        }

        Button {
            objectName: "inspect"
            visible: screen.outcome.replayable ?? false
            kind: screen.outcome.report.finding === "cheated" ? "brass" : "plain"
            text: screen.outcome.report.finding === "cheated" ? qsTr("See the cheat on the board") : qsTr("Replay, and see every roll")
            glyph: "eye"
            onClicked: Inspector.open()
        }

        Button {
            objectName: "export"
            visible: screen.known
            text: qsTr("Export record")
            glyph: "export"
            bare: Theme.narrow
            onClicked: {
                exporter.source = "";
                exporter.setSource("Exporter.qml", { outcome: screen.outcome });
            }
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
            anchors.bottomMargin: App.party ? next.height + 2 * Math.min(screen.gap, 22) : screen.gap

            Podium {
                id: podium

                width: Theme.narrow ? 256 : 304
                height: parent.parent.height - 2 * screen.gap
                visible: screen.known
                outcome: screen.outcome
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
                report: screen.outcome.report
                signers: screen.outcome.signers ?? []
            }
        }

        WhatNext {
            id: next

            x: area.x + story.x
            y: area.y + area.height + Math.min(screen.gap, 22)
            width: area.width - story.x
            split: story.width
            gap: screen.gap
            visible: App.party
        }
    }

    // Qt's dialogs are large, so they are loaded only for someone who exports.
    Loader {
        id: exporter
    }
}
