pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// A game to choose. Unless it is opened with other properties, it is for the lobby that is up.
Sheet {
    id: sheet

    property int people: LobbyModel.people
    property string current: LobbyModel.game
    // A tile then chooses its match, and offers the house table second.
    property bool forFriends: people > 1 || !LobbyModel.house
    // Is given the id of the game that was chosen.
    property var choose: game => LobbyModel.chooseGame(game)

    title: qsTr("Choose a game")
    cardWidth: 920
    bodyHeight: shelf.contentHeight

    Scroller {
        id: shelf

        anchors.fill: parent
        padding: 6

        Grid {
            columns: 6
            spacing: 10

            Repeater {
                model: GamesModel.games

                GameChoice {
                    required property GameData modelData

                    width: (shelf.innerWidth - 50) / 6
                    game: modelData
                    current: sheet.current
                    forFriends: sheet.forFriends
                    enabled: modelData.most >= sheet.people
                    onChosen: id => {
                        sheet.choose(id);
                        sheet.closed();
                    }
                }
            }
        }
    }
}
