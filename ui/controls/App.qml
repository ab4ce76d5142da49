pragma Singleton
import QtQuick
import Dicepeer

// What Python publishes outside a game, each parsed once.
QtObject {
    readonly property var prefs: JSON.parse(Prefs.json)
    readonly property var shelf: JSON.parse(Shelf.json)
    readonly property var lan: JSON.parse(Neighbourhood.json)
    readonly property var history: JSON.parse(History.json)
    readonly property var wallet: JSON.parse(Earnings.json)
    readonly property var shell: JSON.parse(Shell.json)
    // The rest are made just after the first frame.
    readonly property bool open: shell.open
    readonly property var review: open ? JSON.parse(Reviewer.json) : null
    readonly property var advice: open ? JSON.parse(Advice.json) : null
    readonly property var replay: open ? JSON.parse(Inspector.json) : null
    readonly property var party: open ? JSON.parse(Party.json) : null
    readonly property var pulse: open ? JSON.parse(Pulse.json) : null
    readonly property var outcome: open ? JSON.parse(Outcome.json) : null

    // Where the player is, when not at a table: "home", "history", "dice", "profile" or "settings".
    property string page: "home"

    // Asks the window to lay one of the files in sheets/ over the screen.
    signal sheetWanted(string name, var properties)
    // Asks the table to do what one of F1 to F5 does.
    signal functionKeyWanted(int key)

    // How this app reaches another, in words, or nothing if it has no link to it.
    function route(key: string): string {
        const route = pulse.links[key];
        return route ? (route.relayed ? qsTr("Relayed · %1 ms") : qsTr("Direct · %1 ms")).arg(route.roundTrip) : "";
    }

    function grouped(amount: real): string {
        return amount.toLocaleString(Qt.locale(), "f", 0);
    }

    function shortened(name: string, most: int): string {
        return Shell.shortened(name, most);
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
