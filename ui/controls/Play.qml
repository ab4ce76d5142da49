pragma Singleton
import QtQuick
import Dicepeer

// The game on the board, as boards and their pieces read it.
QtObject {
    id: play

    readonly property var latest: JSON.parse(BoardModel.json)
    // The current view. It outlasts its game, so that a board has something to draw as it goes.
    property var view: null
    readonly property var targets: {
        const byId = {};
        for (const target of latest?.targets ?? [])
            byId[target.id] = target;
        return byId;
    }

    // While an event is animated: what happened, and the view that will follow it.
    property var event: null
    property var next: null
    // Once it has been animated: the card that is held up to explain it, if any.
    property var spotlight: null

    // The Tap under the pointer or the keyboard's focus, and the one being dragged.
    property Item pointed: null
    property Item dragged: null
    readonly property string pointedId: pointed?.objectName.slice("tap:".length) ?? ""
    // The layer above the board, for what must not be covered.
    property Item overlay: null

    readonly property bool botsMuted: SettingsModel.settings.switches.split(" ").includes("bots/muted")

    readonly property ListModel log: ListModel {}
    readonly property int longestLog: 1500

    signal spoke(string key, string text)
    signal announced(string text)

    // Green is for the gains of those who play here. A watcher has no rivals.
    function isRival(seat: var): bool {
        const players = latest?.players ?? [];
        return players[seat]?.here === false && players.some(player => player.here);
    }

    function happening(kind: string): bool {
        return event?.kind === kind;
    }

    // Whether the move that is being animated names the die at this place. Of equal dice, it names the first.
    function picks(dice: var, place: int): bool {
        const same = face => face === dice[place];
        return dice.slice(0, place).filter(same).length < (event?.move?.faces ?? []).filter(same).length;
    }

    // Whether the player has turned on one of this game's own switches.
    function switchedOn(key: string): bool {
        return SettingsModel.settings.switches.split(" ").includes(view?.game + "/" + key);
    }

    // Every live Tap in or under an item.
    function tapsIn(item: Item): var {
        if (!item.visible)
            return [];
        const own = item.objectName.startsWith("tap:") && item.objectName.slice("tap:".length) in targets;
        return item.children.reduce((found, child) => found.concat(tapsIn(child)), own ? [item] : []);
    }

    function write(line: var): void {
        if (log.count >= longestLog)
            log.remove(0);
        log.append(line);
    }

    function writeChat(key: string, name: string, text: string): void {
        const players = Navigation.screen === "table" ? latest?.players ?? [] : [];
        write({ words: text, tone: "chat", seat: players.findIndex(player => player.key === key), speaker: name });
    }

    // The log has lines from before anything has read it.
    Component.onCompleted: Qt.callLater(() => log.count || TableModel.recallChat())

    readonly property list<QtObject> listeners: [
        Connections {
            target: BoardModel

            function onCleared(): void {
                play.log.clear();
                play.event = null;
                TableModel.recallChat();
            }

            function onLogged(json: string): void {
                const line = JSON.parse(json);
                play.write({
                    words: line.text,
                    tone: line.tone === "good" && play.isRival(line.seat) ? "strong" : line.tone,
                    seat: line.seat ?? -1,
                    speaker: ""
                });
                play.announced(line.text);
            }
        },
        Connections {
            target: TableModel

            function onLeft(): void {
                if (!Navigation.atTable)
                    play.log.clear();
            }

            function onRecalled(key: string, name: string, text: string): void {
                play.writeChat(key, name, text);
            }

            function onSpoke(key: string, name: string, text: string): void {
                play.writeChat(key, name, text);
                play.spoke(key, text);
                play.announced(name + ": " + text);
            }
        }
    ]
}
