pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The round's pens in order, with the points that each would earn, and the ranks while they fit.
PaperCard {
    id: ranking

    required property var entries
    required property var waiting
    // The rank of the pen that is being filled, or -1.
    required property int rank

    title: qsTr("This round")

    Column {
        id: seats

        x: 6
        y: ranking.head

        Repeater {
            model: ranking.entries.length

            Rectangle {
                id: row

                required property int index
                readonly property var entry: ranking.entries[index] ?? { seat: 0, hand: "", sheep: [], points: 0 }

                width: ranking.width - 12
                height: 54
                radius: 8
                color: Play.happening("Ranked") && !index ? Theme.brassLight : "transparent"
                Accessible.role: Accessible.Row
                Accessible.name: [Play.view.players[entry.seat].name, entry.hand, entry.sheep.map(sheep => sheep.face).join(" "), App.signed(entry.points)].filter(Boolean).join(", ")

                Rectangle {
                    x: 6
                    width: parent.width - 12
                    height: 1
                    color: Theme.paperLine
                }

                Label {
                    x: 8
                    y: 4
                    width: row.width - 16
                    text: row.entry.hand
                    size: 13
                    weight: Font.DemiBold
                    color: row.entry.points ? Theme.paperInk : Theme.paperBad
                    Accessible.ignored: true
                }

                Avatar {
                    x: 5
                    y: 23
                    width: 28
                    seat: row.entry.seat
                    emblem: Play.view.players[seat].emblem
                }

                Row {
                    x: 38
                    y: 24

                    Repeater {
                        model: row.entry.sheep

                        Rectangle {
                            id: fleece

                            required property var modelData

                            width: 26
                            height: 26
                            radius: 7
                            color: modelData.black ? Theme.night : "transparent"

                            FlatDice {
                                anchors.centerIn: parent
                                faces: [fleece.modelData.face]
                                size: fleece.modelData.black ? 19 : 24
                                Accessible.ignored: true
                            }
                        }
                    }
                }

                Title {
                    x: row.width - width - 8
                    y: 18
                    text: App.signed(row.entry.points)
                    size: 24
                    weight: Font.Bold
                    color: Theme.paperAccent
                    Accessible.ignored: true
                }
            }
        }
    
        Repeater {
            model: ranking.waiting.length

            Row {
                id: turn

                required property int index

                x: 5
                height: 28
                spacing: 6

                Avatar {
                    width: 26
                    seat: ranking.waiting[turn.index] ?? 0
                    emblem: Play.view.players[seat].emblem
                }

                Label {
                    y: 5
                    width: ranking.width - 58
                    text: turn.index ? qsTr("Still to play") : qsTr("Herding now")
                    size: 13
                    color: Theme.paperSoftInk
                }
            }
        }
    }

    RankList {
        readonly property real room: ranking.height - seats.y - seats.height - 18

        x: 6
        y: ranking.height - height - 10
        width: ranking.width - 12
        pitch: Math.min(30, Math.floor(room / 8))
        visible: pitch >= 19
        lit: ranking.rank
    }
}
