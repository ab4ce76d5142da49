pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The cars as the flag fell, and how each was driven.
GameEnding {
    id: ending

    title: qsTr("As the flag fell")
    caption: qsTr("A bar is a turn, as tall as its gear. Amber overshot a corner, and red spun.")

    Framed {
        y: ending.head
        width: parent.width
        height: traces.y - y - 10
        slim: true

        Circuit {
            anchors.fill: parent
            plan: ending.story.plan
            racers: ending.story.racers
            players: ending.players
        }
    }

    Panel {
        id: traces

        y: parent.height - height
        width: parent.width
        height: rows.height + 22

        Column {
            id: rows

            x: 14
            y: 8

            Repeater {
                model: ending.story.traces

                Trace {
                    required property var modelData

                    width: traces.width - 28
                    height: Math.min(52, Math.floor(0.32 * ending.height / ending.story.traces.length))
                    seat: modelData.seat
                    turns: modelData.turns
                    player: ending.players[seat]
                    longest: Math.max(12, ...ending.story.traces.map(trace => trace.turns.length))
                }
            }
        }
    }
}
