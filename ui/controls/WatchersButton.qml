import QtQuick
import Dicepeer

// Shows that someone watches, and tells of each who comes or goes. It opens the list of them.
Button {
    id: button

    readonly property list<LobbySeatData> watchers: LobbyModel.watchers.all.filter(watcher => !watcher.you)
    readonly property string latest: App.shortened(watchers[watchers.length - 1]?.name ?? "", Theme.narrow ? 7 : 12)

    objectName: "watchers"
    visible: watchers.length > 0
    padding: 10
    glyph: "eye"
    text: watchers.length > 1 ? latest + " +" + (watchers.length - 1) : latest
    onClicked: App.sheetWanted("Watchers", {})
    Accessible.name: qsTr("Watching: %1").arg(watchers.map(watcher => watcher.name).join(", "))

    Connections {
        target: LobbyModel

        function onWatchersCameOrWent(words: string): void {
            Play.write({ words: words, tone: "plain", seat: -1, speaker: "" });
            button.Accessible.announce(words);
        }
    }
}
