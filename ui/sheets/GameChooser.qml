pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// A game to choose. It is for the lobby that is up, unless it is `forFriends`.
Sheet {
    id: sheet

    // There is no table yet: the game that is chosen is hosted.
    property bool forFriends: false
    readonly property int people: forFriends ? 2 : LobbyModel.people
    readonly property string current: forFriends ? GamesModel.suggested.key : LobbyModel.game
    // A tile then chooses its match, and offers the house table second.
    readonly property bool matchesFirst: people > 1 || !LobbyModel.house
    readonly property list<GameData> games: GamesModel.games.all

    function choose(game: string): void {
        if (forFriends)
            Launcher.host(game);
        else
            LobbyModel.chooseGame(game);
        closed();
    }

    title: forFriends ? qsTr("What will you play together?") : qsTr("Choose a game")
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
                // Friends are offered last the games that can only be played against the dealer.
                model: sheet.forFriends ? sheet.games.filter(game => !game.onlyHouse).concat(sheet.games.filter(game => game.onlyHouse)) : sheet.games

                GameChoice {
                    required property GameData modelData

                    width: (shelf.innerWidth - 50) / 6
                    game: modelData
                    current: sheet.current
                    matchFirst: sheet.matchesFirst
                    enabled: modelData.most >= sheet.people
                    onChosen: id => sheet.choose(id)
                }
            }
        }
    }
}
