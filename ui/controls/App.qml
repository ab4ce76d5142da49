pragma Singleton
import QtQuick
import Dicepeer

// What every screen shares: requests to the window, and how figures and names are written.
QtObject {
    // Asks the window to lay one of the files in sheets/ over the screen.
    signal sheetWanted(string name, var properties)
    // Asks the table to do what one of F1 to F5 does.
    signal functionKeyWanted(int key)

    // How this app reaches another, or null if it is not connected to it.
    function connection(key: string): var {
        return TableModel.connections.all.find(each => each.key === key) ?? null;
    }

    function route(key: string): string {
        return connection(key)?.words ?? "";
    }

    // The picture of a game, which a match shares with its house game.
    function tile(game: string): string {
        return game ? "tiles/" + GamesModel.tileOf(game) + ".svg" : "";
    }

    function grouped(amount: real): string {
        return amount.toLocaleString(Qt.locale(), "f", 0);
    }

    function shortened(name: string, most: int): string {
        return Shell.shortened(name, most);
    }

    function day(when: real): string {
        return new Date(when).toLocaleDateString(Qt.locale(), "d MMM yyyy");
    }

    function signed(amount: real): string {
        return (amount > 0 ? "+" : "") + figure(amount);
    }

    function figure(amount: real): string {
        return String(amount).replace("-", "−");
    }

    function nameOf(player: var): string {
        return player.you ? qsTr("You") : player.name;
    }

    function ordinal(place: int): string {
        return [qsTr("1st"), qsTr("2nd"), qsTr("3rd"), qsTr("4th"), qsTr("5th"), qsTr("6th"), qsTr("7th"), qsTr("8th")][place - 1];
    }
}
