import QtQuick

// The base of every games/<id>/Board.qml. It fills the felt, which is at least 860×554.
//
// A board draws `board`, which changes only once an event has been animated. Meanwhile
// `Play.event` says what is happening, and `Play.next` is the view that will follow.
Item {
    readonly property var board: Play.view.board
    readonly property int me: Play.view.seat
    // The first seat at this computer. Unlike `me`, it stays put while people here take turns.
    readonly property int firstHere: Math.max(0, Play.view.players.findIndex(player => player.here))
    // Dice are in the air: from this player's throw, or from another's roll, until they land.
    readonly property bool rolling: !Play.spotlight && (Play.view.rolling || Play.happening("Rolled") || Play.happening("RolledInSecret"))
    // The part of the board over which an outcome's card is held up. With none, it is the middle.
    property Item spotlit: null
    // The space between a board's parts, and around them all.
    property int gap: Theme.compact ? 10 : 16
    property int inset: Theme.compact ? 12 : 22

    // How long to animate an event, and how long to let its result be read, in ms at normal pace.
    // A board overrides this for the events that it animates itself.
    function timing(event: var): var {
        return usualTiming(event);
    }

    function usualTiming(event: var): var {
        if (event.kind === "Rolled" || event.kind === "RolledInSecret")
            return [650, event.seat === me ? 400 : 800];
        return event.seat === me ? [0, 0] : [450, 400];
    }
}
