pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// Seats, bots, options and chat, before a game.
FocusScope {
    id: screen

    focus: true

    Header {
        title: LobbyModel.gameName || qsTr("Joining")
        caption: !LobbyModel.joined ? "" : TableModel.hosting ? qsTr("Your table") : qsTr("%1's table").arg(LobbyModel.hostName)
        onBack: TableModel.leave()

        Button {
            objectName: "walkthrough"
            visible: LobbyModel.joined
            text: qsTr("How to play")
            glyph: "info"
            onClicked: App.sheetWanted("Walkthrough", { game: LobbyModel.game })
        }

        Button {
            visible: LobbyModel.joined
            text: qsTr("Rules")
            glyph: "rules"
            onClicked: App.sheetWanted("Rules", { game: LobbyModel.game, title: LobbyModel.gameName })
        }
    }

    TableTop {
        id: tableTop

        readonly property int inset: Theme.compact ? 14 : 24

        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: Theme.header
        anchors.rightMargin: rail.visible ? Theme.rail + 2 * Theme.margin : Theme.margin

        Title {
            anchors.centerIn: parent
            visible: !LobbyModel.joined
            text: patience.running ? qsTr("Knocking on the door…") : qsTr("No answer yet. Still trying…")
            size: 32
            color: Theme.feltInk

            Timer {
                id: patience

                interval: 11000
                running: true
            }
        }

        Column {
            id: seating

            x: tableTop.inset
            y: tableTop.inset - 6
            width: Math.min(560, terms.x - 2 * x)
            visible: LobbyModel.joined
            spacing: Theme.compact ? 6 : 10

            Title {
                text: qsTr("Who is playing")
                size: 26
                color: Theme.feltInk
            }

            Repeater {
                model: LobbyModel.seats

                LobbySeat {
                    required property LobbySeatData modelData

                    width: parent.width
                    seat: modelData
                }
            }

            Flow {
                width: parent.width
                spacing: 8

                Button {
                    objectName: "addSeat"
                    visible: LobbyModel.canAddSeat
                    text: qsTr("Seat for a friend")
                    glyph: "plus"
                    onClicked: LobbyModel.addSeat("")
                }

                Button {
                    objectName: "addBot"
                    visible: LobbyModel.canAddSeat
                    text: qsTr("Add a bot")
                    glyph: "bot"
                    onClicked: LobbyModel.addSeat("normal")
                }

                Button {
                    objectName: "addCompanion"
                    visible: LobbyModel.canShare
                    text: qsTr("Share this computer")
                    glyph: "people"
                    onClicked: App.sheetWanted("LocalPlayer", {})
                }
            }

            RunningScore {}
        }

        Tray {
            x: seating.x + (seating.width - width) / 2
            y: (seating.y + seating.height + parent.height - height) / 2
            visible: LobbyModel.joined && y > seating.y + seating.height
            faces: LobbyModel.seats.all.slice(0, 6).map((seat, index) => seat.open ? 0 : [5, 3, 6, 1, 4, 2][index])
            size: Math.min(132, seating.width / (0.7 * count + 0.3))
            Accessible.ignored: true
        }

        TableTerms {
            id: terms

            anchors.right: parent.right
            anchors.rightMargin: tableTop.inset
            y: tableTop.inset
            width: Theme.narrow ? 290 : 340
            height: Math.min(implicitHeight, status.y - y - 12)
            visible: LobbyModel.joined
        }

        Label {
            id: status

            anchors.bottom: start.visible ? start.top : start.bottom
            anchors.bottomMargin: 10
            x: terms.x
            width: terms.width
            text: !LobbyModel.joined ? "" : LobbyModel.shortfall ? LobbyModel.shortfall : !TableModel.hosting ? TableModel.hostMissing || qsTr("Waiting for %1 to start.").arg(LobbyModel.hostName) : LobbyModel.whyCannotStart || (LobbyModel.free ? qsTr("You can start without the empty seats.") : LobbyModel.seats.count < 2 ? "" : qsTr("The dice will draw the order of play."))
            wraps: true
            weight: Font.Medium
            color: Theme.feltInk
            horizontalAlignment: Text.AlignHCenter
            onTextChanged: words => { if (TableModel.hostMissing) Accessible.announce(words); }
        }

        Button {
            id: start

            objectName: "start"
            anchors.bottom: parent.bottom
            anchors.bottomMargin: tableTop.inset
            x: terms.x
            width: terms.width
            height: Theme.compact ? 48 : 58
            radius: 14
            visible: TableModel.hosting
            enabled: !LobbyModel.whyCannotStart
            focus: true
            kind: "brass"
            onFelt: true
            size: 18
            glyph: "play"
            text: qsTr("Start")
            onClicked: LobbyModel.start()
        }
    }

    Rail {
        id: rail

        anchors.right: parent.right
        anchors.rightMargin: Theme.margin
        y: tableTop.y
        height: tableTop.height
        title: TableModel.hosting ? qsTr("Bring friends") : qsTr("Table talk")
        phrases: [qsTr("Hello!"), qsTr("Ready"), qsTr("One moment")]

        InviteCard {
            width: parent.width
            visible: TableModel.hosting
        }
    }
}
