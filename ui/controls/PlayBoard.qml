import QtQuick

// The base of a board on which a play is made of steps. The game's `board` holds a `plan`.
//
// It gives each piece a lasting number, so that a change of plan moves the pieces that it concerns
// and no others, and it goes through a play that the player has not seen made, step by step.
GameBoard {
    id: table

    readonly property var plan: board.plan
    // Which step of such a play is being shown, or -1.
    property int frame: -1
    readonly property var shown: frame < 0 ? plan : Play.next.board.plan
    readonly property var wanted: frame < 0 ? plan.pieces : shown.frames[frame] ?? shown.pieces
    // By seat and then by that number.
    property var pieces: [[], []]
    readonly property var everyPiece: pieces[0].concat(pieces[1])
    // Where the last play took the mover's own pieces from.
    readonly property var vacated: frame < 0 ? plan.vacated.filter(piece => piece.seat === plan.seat) : []
    readonly property int stepTime: 560

    readonly property var held: plan.spots.find(spot => spot.role === "held") ?? null
    // Where the piece in hand can land or, failing that, the one that is pointed at.
    readonly property var landings: (held ?? plan.spots.find(spot => spot.role + "-" + spot.place === Play.pointedId))?.landings ?? []

    function timing(event: var): var {
        if (event.kind === "Moved")
            return plan.drafted ? [0, 0] : [stepTime * Play.next.board.plan.frames.length + 200, 250];
        if (event.kind === "Rolled")
            return [650, event.seat === me ? 150 : 500];
        return [event.kind === "Won" ? 1600 : 900, 0];
    }

    function spotAt(place: int): var {
        return plan.spots.find(spot => spot.place === place) ?? null;
    }

    function same(one: var, other: var): bool {
        return one.seat === other.seat && one.place === other.place && one.rank === other.rank;
    }

    function justMoved(piece: var): bool {
        return frame < 0 && plan.arrived.some(other => same(piece, other));
    }

    function arrange(seat: int): void {
        const now = wanted.filter(piece => piece.seat === seat), before = pieces[seat];
        const fresh = now.filter(piece => !before.some(old => same(old, piece)));
        const after = before.length ? before.map(old => now.find(piece => same(old, piece)) ?? fresh.shift()) : now;
        pieces = seat ? [pieces[0], after] : [after, pieces[1]];
    }

    // A captured piece waits until its captor has landed.
    onWantedChanged: {
        arrange(shown.seat);
        Theme.pace && pieces[1 - shown.seat].length ? landed.restart() : arrange(1 - shown.seat);
    }

    Timer {
        id: landed

        interval: Theme.move
        onTriggered: table.arrange(1 - table.shown.seat)
    }

    Timer {
        running: table.frame >= 0
        repeat: true
        interval: Math.max(1, table.stepTime * Theme.pace)
        onTriggered: table.frame++
    }

    Connections {
        target: Play

        function onEventChanged(): void {
            table.frame = Play.happening("Moved") && !table.plan.drafted ? 0 : -1;
        }
    }
}
