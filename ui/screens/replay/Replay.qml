import QtQuick
import Dicepeer
import "../../controls"
import "../table"

// A record on the real board, beside every roll and secret in it.
FocusScope {
    id: screen

    readonly property bool atCheat: ReplayModel.faultStep >= 0 && ReplayModel.shown === Math.min(ReplayModel.faultStep + 1, ReplayModel.length)

    focus: true
    Keys.onEscapePressed: ReplayModel.close()

    Header {
        id: header

        title: ResultModel.gameName
        caption: Play.latest?.caption ?? ""
        onBack: ReplayModel.close()

        Label {
            anchors.verticalCenter: parent.verticalCenter
            visible: viewpoints.visible
            text: qsTr("Seen by")
            size: 13
            color: Theme.softInk
        }

        Choices {
            id: viewpoints

            readonly property list<StandingData> players: ResultModel.standings.all

            anchors.verticalCenter: parent.verticalCenter
            visible: ReplayModel.hasSecrets
            name: qsTr("Point of view")
            choices: [
                { value: -2, label: qsTr("Whoever has the secret") },
                ...players.map(player => ({ value: player.seat, label: App.shortened(player.name, 36 / players.length) })),
                { value: -1, label: qsTr("A watcher") }
            ]
            value: ReplayModel.view
            onPicked: value => ReplayModel.lookFrom(value)
        }
    }

    TableTop {
        id: tableTop

        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: Theme.header
        anchors.rightMargin: evidence.width + 2 * Theme.margin
        anchors.bottomMargin: transport.height + 2 * Theme.margin + (ReviewModel.open ? graph.height + Theme.margin : 0)

        Item {
            anchors.fill: parent
            anchors.bottomMargin: screen.atCheat ? claim.height + 24 : 0

            Felt { id: felt }
        }

        Rectangle {
            objectName: "cheat"
            anchors.fill: parent
            visible: screen.atCheat
            radius: 16
            color: "transparent"
            border.width: 4
            border.color: "#e2543f"

            Rectangle {
                anchors.bottom: parent.bottom
                width: parent.width
                height: claim.height + 24
                bottomLeftRadius: 16
                bottomRightRadius: 16
                color: Theme.paperBad

                Label {
                    id: claim

                    anchors.centerIn: parent
                    width: parent.width - 48
                    text: ReplayModel.reason
                    wraps: true
                    maximumLineCount: 3
                    size: 16
                    weight: Font.Bold
                    color: "white"
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }

    Ribbon {
        anchors.fill: tableTop
        text: review.better ? qsTr("The better move") : qsTr("The move that was played")
    }

    Graph {
        id: graph

        x: tableTop.x
        y: transport.y - height - Theme.margin
        width: tableTop.width
        height: Theme.compact ? 92 : 132
        visible: ReviewModel.open
    }

    Transport {
        id: transport

        x: tableTop.x
        y: parent.height - height - Theme.margin
        width: tableTop.width
        focus: true
        ready: !felt.busy
    }

    Evidence {
        id: evidence

        x: parent.width - width - Theme.margin
        y: Theme.header
        width: Theme.narrow ? 260 : 320
        height: parent.height - y - Theme.margin
        visible: !ReviewModel.open
    }

    Review {
        id: review

        anchors.fill: evidence
        visible: ReviewModel.open
    }
}
