pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The circuit during a race, in its frame: the last move, and where the next may end.
Framed {
    id: raceway

    required property var board
    // The gear whose landings are shown, or null.
    required property var gear
    readonly property var drove: Play.happening("Drove") ? Play.event : null
    slim: true

    Circuit {
        id: circuit

        anchors.fill: parent
        plan: raceway.board.plan
        racers: raceway.board.racers
        players: Play.view.players
        driver: raceway.board.winner ?? raceway.board.seat
        drove: raceway.drove

        Trail {
            readonly property var last: raceway.board.last

            visible: last !== null && !raceway.drove
            survey: circuit.survey
            seat: last?.seat ?? 0
            from: last?.drive.start ?? 0
            to: last?.drive.car.position ?? 0
            spun: Boolean(last?.drive.unpaid)
        }

        Repeater {
            // Once the die has landed, only its own space stays marked.
            model: raceway.gear?.landings.filter(landing => !raceway.board.roll || landing.rolls.includes(raceway.board.roll)) ?? []

            Reach {
                required property var modelData

                z: raceway.drove ? 0 : 3 // over the cars, until one drives there
                survey: circuit.survey
                landing: modelData
            }
        }
    }

    Slab {
        anchors.centerIn: parent
        width: news.width + 96
        height: 64
        radius: 18
        kind: "brass"
        visible: raceway.board.winner !== null
        scale: visible ? 1 : 0.5

        Behavior on scale { NumberAnimation { duration: Theme.move; easing.type: Easing.OutBack } }

        Art {
            x: 14
            y: 7
            width: 48
            name: "gears/flag.svg"
        }

        Title {
            id: news

            readonly property var winner: Play.view.players[raceway.board.winner ?? 0]

            x: 72
            anchors.verticalCenter: parent.verticalCenter
            width: Math.min(implicitWidth, raceway.width - 160)
            text: winner.you ? qsTr("You take the flag") : qsTr("%1 takes the flag").arg(winner.name)
            size: 26
            color: Theme.brassInk
            Accessible.ignored: !visible
        }
    }
}
