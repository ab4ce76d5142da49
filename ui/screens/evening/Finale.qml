pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// The end of an evening: the podium, its luckiest roll and its best play, and keeping the group.
FocusScope {
    id: screen

    readonly property list<ScoreRowData> best: EveningModel.standings.all.filter(person => person.place <= 3)

    component Highlight: Panel {
        id: panel

        required property string title
        required property EveningHighlightData highlight

        width: (feats.width - feats.spacing) / 2
        height: 116

        Column {
            x: 14
            y: 12
            width: parent.width - 28
            spacing: 4

            Caps { text: panel.title }

            Title {
                width: parent.width
                visible: panel.highlight
                text: panel.highlight ? qsTr("%1, in %2").arg(panel.highlight.name).arg(panel.highlight.gameName) : ""
                color: Theme.accent
            }

            Label {
                width: parent.width
                text: panel.highlight?.words ?? (EveningModel.reviewing ? qsTr("Going through the games…") : qsTr("None stood out tonight."))
                wraps: true
                maximumLineCount: 3
                mayBeCut: true
                size: 13
                color: Theme.softInk
            }
        }
    }

    focus: true
    Component.onCompleted: {
        Sounds.play("won");
        Accessible.announce(best.map(person => person.place + ". " + person.name).join(", "));
    }

    Header {
        title: EveningModel.groupName || qsTr("Tonight")
        caption: qsTr("The evening is over")
        onBack: TableModel.leave()

        Button {
            objectName: "talk"
            text: qsTr("Table talk")
            glyph: "chat"
            onClicked: App.sheetWanted("Talk", {})
        }

        Button {
            objectName: "oneMore"
            visible: EveningModel.leads
            text: qsTr("One more game")
            glyph: "play"
            onClicked: EveningModel.endEvening(false)
        }
    }

    TableTop {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: Theme.header

        Art {
            anchors.horizontalCenter: steps.horizontalCenter
            y: steps.y - 60
            width: 380
            name: "pieces/celebration.svg"

            NumberAnimation on scale { from: 0.4; to: 1; duration: 4 * Theme.move; easing.type: Easing.OutBack }
        }

        Row {
            id: steps

            anchors.horizontalCenter: feats.horizontalCenter
            y: (feats.y - height) / 2 + 16
            spacing: 6

            Repeater {
                // The winner in the middle, and the others to either side in turn.
                model: screen.best.reduce((order, _, rank) => rank % 2 ? [rank, ...order] : [...order, rank], [])

                Column {
                    id: step

                    required property int modelData
                    readonly property ScoreRowData person: screen.best[modelData] ?? null

                    anchors.bottom: parent.bottom
                    width: Math.min(160, feats.width / screen.best.length - steps.spacing)
                    spacing: 4

                    Avatar {
                        anchors.horizontalCenter: parent.horizontalCenter
                        width: Math.min(parent.width, step.person?.place === 1 ? 104 : 80)
                        seat: -1
                        emblem: step.person?.emblem ?? ""
                    }

                    Title {
                        width: parent.width
                        text: step.person?.name ?? ""
                        size: 24
                        color: Theme.feltInk
                        horizontalAlignment: Text.AlignHCenter
                    }

                    Slab {
                        id: block

                        width: parent.width
                        height: 190 - 42 * (step.person?.place ?? 3)
                        kind: step.person?.place === 1 ? "brass" : "paper"
                        onFelt: true

                        Title {
                            anchors.centerIn: parent
                            text: step.person ? App.ordinal(step.person.place) : ""
                            size: 34
                            color: block.ink
                        }
                    }
                }
            }
        }

        Row {
            id: feats

            x: 24
            y: parent.height - height - 24
            width: side.x - 48
            spacing: 12

            Highlight { objectName: "luckiestRoll"; title: qsTr("The luckiest roll"); highlight: EveningModel.luckiestRoll }
            Highlight { objectName: "bestPlay"; title: qsTr("The best play"); highlight: EveningModel.bestPlay }
        }

        Panel {
            id: side

            x: parent.width - width - 24
            y: 24
            width: 380
            height: parent.height - 48

            Scroller {
                anchors.fill: parent
                anchors.bottomMargin: keeper.height + 24
                padding: 12

                StandingsTable {
                    width: parent.width
                    scores: EveningModel.standings
                }
            }

            KeepGroup {
                id: keeper

                x: 16
                y: parent.height - height - 16
                width: parent.width - 32
            }
        }
    }
}
