import QtQuick

// Shows that someone watches, and tells of each who comes or goes. It opens the list of them.
Button {
    id: button

    readonly property var watchers: (App.party?.lobby?.watchers ?? []).filter(watcher => !watcher.you)
    readonly property string latest: App.shortened(watchers[watchers.length - 1]?.name ?? "", Theme.narrow ? 7 : 12)
    property var known: null

    function tell(words: string): void {
        Play.write({ words: words, tone: "plain", seat: -1, speaker: "" });
        Accessible.announce(words);
    }

    function lackedBy(others: var, people: var): var {
        return people.filter(person => !others.some(other => other.key === person.key));
    }

    objectName: "watchers"
    visible: watchers.length > 0
    padding: 10
    glyph: "eye"
    text: watchers.length > 1 ? latest + " +" + (watchers.length - 1) : latest
    onClicked: App.sheetWanted("Watchers", {})
    onWatchersChanged: {
        if (known && App.party) {
            lackedBy(known, watchers).forEach(watcher => tell(qsTr("%1 is watching.").arg(watcher.name)));
            lackedBy(watchers, known).forEach(watcher => tell(qsTr("%1 has stopped watching.").arg(watcher.name)));
        }
        known = watchers;
    }
    Accessible.name: qsTr("Watching: %1").arg(watchers.map(watcher => watcher.name).join(", "))
}
