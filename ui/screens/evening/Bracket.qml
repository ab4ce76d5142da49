pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Dicepeer
import "../../controls"

// A group's tournament: its rounds side by side, and the way to the player's next game.
FocusScope {
    id: screen

    readonly property list<FixtureRowData> fixtures: EveningModel.fixtures.all
    readonly property int rounds: Math.max(0, ...fixtures.map(fixture => fixture.round + 1))
    readonly property bool knockout: EveningModel.knockout
    readonly property int column: 216
    readonly property int row: 96
    readonly property string champions: EveningModel.champions.join(", ")
    readonly property string news: champions ? qsTr("The tournament goes to %1.").arg(champions) : EveningModel.nextRival ? qsTr("Your next game is against %1.").arg(EveningModel.nextRival) : qsTr("Wait for the others, or watch one of their games.")
    property bool stopping: false

    // In a knockout, a game stands between the two that lead to it.
    function topOf(round: int, slot: int): real {
        const span = knockout ? Math.pow(2, round) : 1;
        return 28 + row * (span * slot + (span - 1) / 2);
    }

    focus: true
    onNewsChanged: Accessible.announce(news)

    Header {
        title: LobbyModel.gameName
        caption: screen.knockout ? qsTr("Knockout") : qsTr("Round robin")
        onBack: TableModel.leave()

        Button {
            text: qsTr("How to play")
            glyph: "info"
            onClicked: App.sheetWanted("Walkthrough", { game: LobbyModel.game })
        }

        Button {
            objectName: "tonight"
            text: qsTr("Tonight")
            glyph: "trophy"
            onClicked: App.sheetWanted("Standings", {})
        }
    }

    TableTop {
        id: tableTop

        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: Theme.header
        anchors.rightMargin: Theme.rail + 2 * Theme.margin

        Flickable {
            anchors.fill: parent
            anchors.margins: 16
            anchors.bottomMargin: foot.height + 32
            contentWidth: screen.rounds * screen.column - 24
            contentHeight: Math.max(0, ...screen.fixtures.map(each => screen.topOf(each.round, each.slot))) + screen.row
            leftMargin: Math.max(0, (width - contentWidth) / 2)
            topMargin: Math.max(0, (height - contentHeight) / 2)
            clip: true
            activeFocusOnTab: contentWidth > width || contentHeight > height
            boundsBehavior: Flickable.StopAtBounds
            Keys.onLeftPressed: flick(900, 0)
            Keys.onRightPressed: flick(-900, 0)
            Keys.onUpPressed: flick(0, 700)
            Keys.onDownPressed: flick(0, -700)
            T.ScrollBar.vertical: ScrollBar {}
            T.ScrollBar.horizontal: ScrollBar {}
            Accessible.role: Accessible.List
            Accessible.name: qsTr("The tournament's games")

            Repeater {
                model: screen.rounds

                Caps {
                    required property int index

                    x: index * screen.column
                    text: screen.knockout && index === screen.rounds - 1 ? qsTr("Final") : qsTr("Round %1").arg(index + 1)
                    color: Theme.feltSoftInk
                }
            }

            Repeater {
                model: EveningModel.fixtures

                FixtureCard {
                    id: card

                    required property FixtureRowData modelData
                    readonly property real drop: screen.topOf(fixture.round + 1, Math.floor(fixture.slot / 2)) - y

                    fixture: modelData
                    x: fixture.round * screen.column
                    y: screen.topOf(fixture.round, fixture.slot)

                    Item {
                        x: card.width
                        y: card.height / 2
                        visible: screen.knockout && card.fixture.round < screen.rounds - 1

                        Rectangle { width: 17; height: 2; color: Theme.feltSoftInk }
                        Rectangle { x: 15; y: Math.min(0, card.drop); width: 2; height: Math.abs(card.drop) + 2; color: Theme.feltSoftInk }
                        Rectangle { x: 15; y: card.drop; width: 17; height: 2; color: Theme.feltSoftInk }
                    }
                }
            }
        }

        Item {
            id: foot

            x: 24
            y: parent.height - height - 18
            width: parent.width - 48
            height: 48

            Title {
                width: buttons.x - 12
                anchors.verticalCenter: parent.verticalCenter
                text: screen.news
                color: Theme.feltInk
            }

            Row {
                id: buttons

                anchors.right: parent.right
                spacing: 8

                Button {
                    objectName: "endTournament"
                    height: 48
                    visible: EveningModel.leads
                    kind: screen.champions ? "brass" : "plain"
                    onFelt: true
                    text: screen.champions ? qsTr("Back to the lobby") : screen.stopping ? qsTr("Yes, stop it") : qsTr("Stop the tournament")
                    onClicked: screen.champions || screen.stopping ? EveningModel.endTournament() : screen.stopping = true
                }

                Button {
                    objectName: "playFixture"
                    height: 48
                    padding: 24
                    visible: EveningModel.nextRival
                    focus: true
                    kind: "brass"
                    onFelt: true
                    size: 17
                    glyph: "play"
                    text: qsTr("Sit down")
                    onClicked: EveningModel.playFixture()
                }
            }
        }
    }

    Rail {
        anchors.right: parent.right
        anchors.rightMargin: Theme.margin
        y: tableTop.y
        height: tableTop.height
    }
}
