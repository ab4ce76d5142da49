pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// A game to choose. It is for the lobby that is up, unless it is `forFriends`.
Sheet {
    id: sheet

    // There is no table yet: the game that is chosen is hosted.
    property bool forFriends: false
    // The key of a friend who is challenged to it, with no hurry.
    property string challenged
    readonly property int people: forFriends ? 2 : LobbyModel.people
    readonly property string current: challenged ? ordered[0].key : forFriends ? GamesModel.suggested.key : LobbyModel.game
    // A tile then chooses its match, and offers the house table second.
    readonly property bool matchesFirst: people > 1 || !LobbyModel.house
    readonly property list<GameData> games: GamesModel.games.all
    // Friends are offered last the games that can only be played against the dealer.
    readonly property list<GameData> ordered: {
        const handovers = game => GamesModel.handovers(game.forFriends);
        const offered = challenged ? games.filter(game => game.fewest <= 2).sort((one, other) => handovers(one) - handovers(other)) : games;
        return forFriends ? offered.filter(game => !game.onlyHouse).concat(offered.filter(game => game.onlyHouse)) : offered;
    }

    function choose(game: string): void {
        if (challenged)
            Launcher.challenge(game, challenged);
        else if (forFriends)
            Launcher.host(game);
        else if (TableModel.hosting)
            LobbyModel.chooseGame(game);
        else
            EveningModel.vote(game);
        closed();
    }

    title: challenged ? qsTr("A game with no hurry") : forFriends ? qsTr("What will you play together?") : TableModel.hosting ? qsTr("Choose a game") : qsTr("Suggest a game")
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
                model: sheet.ordered

                GameChoice {
                    required property GameData modelData

                    width: (shelf.innerWidth - 50) / 6
                    game: modelData
                    current: sheet.current
                    matchFirst: sheet.matchesFirst
                    note: sheet.challenged ? qsTr("Changes hands %1 times").arg(GamesModel.handovers(modelData.forFriends)) : modelData.most < sheet.people ? qsTr("%1 at a table").arg(modelData.most) : ""
                    onChosen: id => sheet.choose(id)
                }
            }
        }
    }
}
