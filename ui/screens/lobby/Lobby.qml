pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// Seats, bots, options and chat, before a game.
FocusScope {
    id: screen

    readonly property bool hosts: TableModel.hosting && !LobbyModel.pairing
    readonly property string status: {
        if (!LobbyModel.joined || LobbyModel.shortfall)
            return LobbyModel.shortfall;
        if (LobbyModel.pairing)
            return qsTr("The game starts when you are both here.");
        if (!TableModel.hosting)
            return TableModel.hostMissing || (LobbyModel.startsWhenReady ? qsTr("The game starts when everyone is ready.") : qsTr("Waiting for %1 to start.").arg(LobbyModel.hostName));
        if (TableModel.correspondence && LobbyModel.startsWhenReady)
            return qsTr("You need not wait here. It starts by itself, once you are all online together.");
        return LobbyModel.whyCannotStart || (LobbyModel.free ? qsTr("You can start without the empty seats.") : LobbyModel.seats.count < 2 ? "" : qsTr("The dice will draw the order of play."));
    }

    focus: true

    Header {
        title: LobbyModel.gameName || qsTr("Joining")
        caption: !LobbyModel.joined || LobbyModel.pairing ? "" : EveningModel.groupName ? EveningModel.groupName : TableModel.hosting ? qsTr("Your table") : qsTr("%1's table").arg(LobbyModel.hostName)
        onBack: TableModel.correspondence ? TableModel.goHome() : TableModel.leave()

        Button {
            objectName: "leave"
            visible: TableModel.correspondence
            text: qsTr("Leave this table")
            glyph: "leave"
            onClicked: TableModel.leave()
        }

        Button {
            objectName: "tonight"
            visible: EveningModel.inCompany && !TableModel.correspondence
            text: qsTr("Tonight")
            glyph: "trophy"
            bare: Theme.narrow
            onClicked: App.sheetWanted("Standings", {})
        }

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
            width: parent.width * 0.7
            text: TableModel.notice || qsTr("Knocking on the door…")
            wraps: true
            size: TableModel.notice ? 22 : 32
            color: Theme.feltInk
            horizontalAlignment: Text.AlignHCenter
            onTextChanged: words => { if (visible) Accessible.announce(words); }
        }

        Scroller {
            id: seating

            x: tableTop.inset - padding
            y: tableTop.inset - 6 - padding
            width: Math.min(560, terms.x - 2 * tableTop.inset) + 2 * padding
            height: Math.min(contentHeight, parent.height - y - 4)
            padding: 6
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

            Label {
                width: parent.width
                visible: LobbyModel.roomToGrow > 0 && !LobbyModel.free
                text: qsTr("There is room for %n more.", "", LobbyModel.roomToGrow)
                size: 13
                color: Theme.feltSoftInk
            }

            Bench { width: parent.width }

            Flow {
                width: parent.width
                spacing: 8

                Button {
                    objectName: "sitOut"
                    visible: LobbyModel.maySitOut
                    kind: LobbyModel.sitsOut ? "brass" : "plain"
                    text: LobbyModel.sitsOut ? qsTr("Take a seat") : qsTr("Sit out")
                    glyph: LobbyModel.sitsOut ? "play" : "eye"
                    onClicked: EveningModel.sitOut(!LobbyModel.sitsOut)
                }

                Button {
                    objectName: "pairOff"
                    visible: screen.hosts && EveningModel.canPairOff
                    text: qsTr("Play in pairs")
                    glyph: "trophy"
                    onClicked: App.sheetWanted("PairOff", {})
                }

                Button {
                    objectName: "nudge"
                    visible: screen.hosts && LobbyModel.startsWhenReady && !TableModel.correspondence
                    text: qsTr("Nudge")
                    glyph: "signal"
                    onClicked: TableModel.nudge()
                }

                Button {
                    objectName: "addSeat"
                    visible: screen.hosts && LobbyModel.canAddSeat && !LobbyModel.roomToGrow
                    text: qsTr("Seat for a friend")
                    glyph: "plus"
                    onClicked: LobbyModel.addSeat("")
                }

                Button {
                    objectName: "addBot"
                    visible: screen.hosts && LobbyModel.canAddSeat && LobbyModel.seated
                    text: qsTr("Add a bot")
                    glyph: "bot"
                    onClicked: LobbyModel.addSeat("normal")
                }

                Button {
                    objectName: "addCompanion"
                    visible: LobbyModel.canShare && LobbyModel.seated && !LobbyModel.pairing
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
            text: screen.status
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
            visible: screen.hosts
            enabled: !LobbyModel.whyCannotStart || LobbyModel.mayStart
            focus: true
            kind: LobbyModel.whyCannotStart && LobbyModel.startsWhenReady ? "plain" : "brass"
            onFelt: true
            size: LobbyModel.whyCannotStart && enabled ? 15 : 18
            glyph: LobbyModel.whyCannotStart && LobbyModel.startsWhenReady ? "pause" : "play"
            text: !LobbyModel.whyCannotStart || !enabled ? qsTr("Start") : LobbyModel.startsWhenReady ? qsTr("Do not start yet") : qsTr("Start when all are ready")
            onClicked: LobbyModel.start()
        }
    }

    Rail {
        id: rail

        anchors.right: parent.right
        anchors.rightMargin: Theme.margin
        y: tableTop.y
        height: tableTop.height
        title: screen.hosts ? qsTr("Bring friends") : qsTr("Table talk")
        phrases: [qsTr("Hello!"), qsTr("Ready"), qsTr("One moment")]

        InviteCard {
            width: parent.width
            visible: screen.hosts
        }
    }
}
