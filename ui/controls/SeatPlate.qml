import QtQuick
import Dicepeer

// A seat at the table: lit on its turn, with its connection and whatever its player says.
Plate {
    id: plate

    required property int seat
    // What the game has to say under the name. A lost connection or a departure takes its place.
    property string note
    // Out of the game by its rules.
    property bool out: false
    readonly property bool departed: Play.view.left.includes(seat)
    readonly property bool lost: !departed && TableModel.lost.includes(player.key)
    readonly property bool away: !departed && TableModel.away.includes(player.key)
    readonly property bool remote: !player.bot && !player.here && !departed && Navigation.screen !== "replay"

    player: Play.view.players[seat] ?? Play.view.players[0]
    lit: Play.view.awaited.includes(seat)
    dimmed: out || departed
    status: departed ? qsTr("Left") : lost ? (TableModel.correspondence ? qsTr("Offline") : qsTr("Reconnecting")) : away ? qsTr("A bot is playing") : hover.hovered && remote ? App.route(player.key) || qsTr("Through another player") : note
    badge: player.bot || away ? "bot" : !remote ? "" : lost ? (TableModel.correspondence ? "" : "warning") : TableModel.muted.includes(player.key) ? "mute" : App.connection(player.key)?.relayed === false ? "signal" : "link"
    badgeColour: lost ? Theme.bad : badge === "signal" ? Theme.good : away ? Theme.accent : Theme.softInk

    HoverHandler {
        id: hover

        parent: plate
    }

    // The time limit, as it runs out.
    Rectangle {
        parent: plate
        x: plate.height / 2
        y: plate.height - 6
        width: (plate.width - plate.height) * Math.max(0, TableModel.secondsLeft) / Math.max(1, Play.view.timeLimit)
        height: 3
        radius: 2
        visible: plate.lit && !plate.player.bot
        color: TableModel.secondsLeft <= 10 ? Theme.bad : Theme.accent
    }

    Callout {
        id: bubble

        objectName: "speech"
        parent: Play.overlay
        speech: true

        Connections {
            target: Play

            function onSpoke(key: string, text: string): void {
                if (Play.view.players.findIndex(player => player.key === key) === plate.seat)
                    bubble.flash(plate, text, 4000);
            }
        }

        Connections {
            target: Banter
            enabled: Theme.patience > 0 && !Play.botsMuted

            function onRemarked(seat: int, words: string): void {
                if (seat === plate.seat) {
                    bubble.flash(plate, words, 2800);
                    plate.Accessible.announce(qsTr("%1: %2").arg(plate.player.name).arg(words));
                }
            }
        }
    }
}
