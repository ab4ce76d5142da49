pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

FocusScope {
    id: screen

    property string family: ""
    readonly property list<GameData> games: GamesModel.games.all
    readonly property list<string> found: GamesModel.found
    readonly property var families: [
        { value: "", label: qsTr("All %1").arg(games.length) },
        { value: "quick", label: qsTr("Quick") },
        { value: "for_two", label: qsTr("For two") },
        { value: "party", label: qsTr("Party") },
        { value: "bluffing", label: qsTr("Bluffing") },
        { value: "boards", label: qsTr("Boards") },
        { value: "solo", label: qsTr("Solo") },
        { value: "coins", label: qsTr("Coins") }
    ].filter(kind => !kind.value || games.some(game => game.families.includes(kind.value)))
    readonly property int gap: Theme.compact ? 12 : 16

    function wanted(game: GameData): bool {
        return found.includes(game.key) && (!family || game.families.includes(family));
    }

    focus: true

    NavBar {}

    Scroller {
        id: page

        anchors.fill: parent
        anchors.topMargin: Theme.header
        anchors.leftMargin: 16
        anchors.rightMargin: company.width + 36
        padding: 8
        spacing: screen.gap

        Hero {
            width: parent.width
            height: Theme.compact ? 164 : 204
        }

        Loader {
            width: parent.width
            height: 72
            visible: Navigation.ready ? TablesModel.tables.count + GroupsModel.groups.count > 0 : HistoryModel.hasTables
            source: Navigation.ready && visible ? "YourTables.qml" : ""
        }

        Item {
            width: parent.width
            height: Math.max(36, kinds.height + 4)

            Choices {
                id: kinds

                y: 2
                width: parent.width - search.width - 12
                name: qsTr("Kind of game")
                choices: screen.families
                value: screen.family
                onPicked: value => screen.family = value
            }

            Field {
                id: search

                objectName: "search"
                anchors.right: parent.right
                width: Theme.narrow ? 150 : 220
                height: 36
                radius: 18
                glyph: "search"
                placeholderText: qsTr("Find a game")
                onTextChanged: GamesModel.search(text)
                Component.onCompleted: if (Navigation.ready) GamesModel.search("")
            }
        }

        Grid {
            id: grid

            columns: Math.max(3, Math.floor((page.innerWidth + screen.gap) / (208 + screen.gap)))
            spacing: screen.gap

            Repeater {
                model: GamesModel.games

                Loader {
                    id: place

                    required property GameData modelData
                    required property int index

                    width: Math.floor((page.innerWidth - (grid.columns - 1) * screen.gap) / grid.columns)
                    active: Navigation.ready || index < 2 * grid.columns // the first frame shows no more
                    visible: screen.wanted(modelData)
                    sourceComponent: GameTile { game: place.modelData }
                }
            }
        }

        Label {
            width: parent.width
            topPadding: 40
            visible: !screen.games.some(screen.wanted)
            text: qsTr("No game here matches that.")
            size: 15
            color: Theme.softInk
            horizontalAlignment: Text.AlignHCenter
        }
    }

    // It needs the network, and so comes just after the first frame.
    Loader {
        id: company

        anchors.right: parent.right
        anchors.rightMargin: 24
        y: Theme.header + 8
        width: Theme.narrow ? 252 : 284
        height: parent.height - y - (Theme.compact ? 12 : 24)
        source: Navigation.ready ? "Company.qml" : ""
    }
}
