pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

GameBoard {
    id: table

    readonly property var playable: board.bag.filter(slot => slot.pips.length)
    // The club whose landings are drawn: the one in hand, the one pointed at, or the only one.
    readonly property var aimed: playable.find(slot => slot.club === (board.club ?? Play.pointedId)) ?? (playable.length === 1 ? playable[0] : null)

    function timing(event: var): var {
        const theirs = event.seat !== me;
        return ({
                Moved: [0, theirs ? 550 : 0],
                Rolled: [650, 250],
                Shot: [1450, theirs ? 550 : 0],
                Scored: [1200, 100],
                NextHole: [1300, 500]
            })[event.kind] ?? usualTiming(event);
    }

    gap: Theme.compact ? 8 : 12
    inset: Theme.compact ? 10 : 20
    spotlit: links

    SeatRow {
        id: seats

        x: table.inset
        y: table.gap
        width: table.width - 2 * x
        widest: count > 1 ? width : links.width

        plate: Golfer {
            required property int index

            width: seats.pitch
            seat: index
            board: table.board
        }
    }

    Links {
        id: links

        x: table.inset
        y: seats.y + seats.height + table.gap
        width: bag.x - x - table.gap
        height: card.y - y - table.gap
        board: table.board
        aimed: table.aimed
        rolling: table.rolling
    }

    Scorecard {
        id: card

        x: table.inset
        y: table.height - height - table.inset
        width: links.width
        card: table.board.card
        players: Play.view.players
        current: table.board.number
        rowHeight: table.height < 620 ? 18 : 22
    }

    Bag {
        id: bag

        x: table.width - width - table.inset
        y: seats.count > 1 ? links.y : seats.y
        width: 276
        height: table.height - y - table.inset
        board: table.board
    }
}
