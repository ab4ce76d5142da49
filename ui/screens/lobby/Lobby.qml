pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// Seats, bots, options and chat, before a game.
FocusScope {
    id: screen

    readonly property var lobby: App.party?.lobby ?? null
    readonly property bool hosting: App.party?.hosting ?? false
    readonly property var seats: lobby?.seats ?? []
    readonly property bool canAdd: hosting && (lobby?.canAdd ?? false)
    readonly property string hostName: seats[0]?.name ?? ""

    focus: true

    Header {
        title: screen.lobby?.gameName ?? qsTr("Joining")
        caption: !screen.lobby ? "" : screen.hosting ? qsTr("Your table") : qsTr("%1's table").arg(screen.hostName)
        onBack: Party.leave()

        Button {
            visible: screen.lobby
            text: qsTr("Rules")
            glyph: "rules"
            onClicked: App.sheetWanted("Rules", { game: screen.lobby.game, title: screen.lobby.gameName })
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
            visible: !screen.lobby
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
            visible: screen.lobby
            spacing: Theme.compact ? 6 : 10

            Title {
                text: qsTr("Who is playing")
                size: 26
                color: Theme.feltInk
            }

            Repeater {
                model: screen.seats.length

                LobbySeat {
                    required property int index

                    width: parent.width
                    sitter: screen.seats[index] ?? screen.seats[0] ?? {}
                    lobby: screen.lobby ?? {}
                    hosting: screen.hosting
                }
            }

            Flow {
                width: parent.width
                spacing: 8

                Button {
                    objectName: "addSeat"
                    visible: screen.canAdd
                    text: qsTr("Seat for a friend")
                    glyph: "plus"
                    onClicked: Hosting.addSeat("")
                }

                Button {
                    objectName: "addBot"
                    visible: screen.canAdd
                    text: qsTr("Add a bot")
                    glyph: "bot"
                    onClicked: Hosting.addSeat("normal")
                }

                Button {
                    objectName: "addCompanion"
                    visible: screen.canAdd || (!App.party?.watching && screen.seats.some(sitter => sitter.open || (sitter.bot && screen.hosting)))
                    text: qsTr("Share this computer")
                    glyph: "people"
                    onClicked: App.sheetWanted("Companion", {})
                }
            }

            RunningScore {}
        }

        Tray {
            x: seating.x + (seating.width - width) / 2
            y: (seating.y + seating.height + parent.height - height) / 2
            visible: screen.lobby && y > seating.y + seating.height
            faces: screen.seats.slice(0, 6).map((sitter, index) => sitter.open ? 0 : [5, 3, 6, 1, 4, 2][index])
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
            visible: screen.lobby
            lobby: screen.lobby ?? { options: [] }
            hosting: screen.hosting
        }

        Label {
            id: status

            anchors.bottom: start.visible ? start.top : start.bottom
            anchors.bottomMargin: 10
            x: terms.x
            width: terms.width
            text: !screen.lobby ? "" : screen.lobby.shortfall ? screen.lobby.shortfall : !screen.hosting ? qsTr("Waiting for %1 to start.").arg(screen.hostName) : screen.lobby.obstacle ?? (screen.lobby.free ? qsTr("You can start without the empty seats.") : screen.seats.length < 2 ? "" : qsTr("The dice will draw the order of play."))
            wraps: true
            weight: Font.Medium
            color: Theme.feltInk
            horizontalAlignment: Text.AlignHCenter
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
            visible: screen.hosting
            enabled: !screen.lobby?.obstacle
            focus: true
            kind: "brass"
            onFelt: true
            size: 18
            glyph: "play"
            text: qsTr("Start")
            onClicked: Hosting.start()
        }
    }

    Rail {
        id: rail

        anchors.right: parent.right
        anchors.rightMargin: Theme.margin
        y: tableTop.y
        height: tableTop.height
        title: screen.hosting ? qsTr("Bring friends") : qsTr("Table talk")
        phrases: [qsTr("Hello!"), qsTr("Ready"), qsTr("One moment")]

        InviteCard {
            width: parent.width
            visible: screen.hosting
            lobby: screen.lobby ?? {}
        }
    }
}
