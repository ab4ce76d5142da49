pragma ComponentBehavior: Bound
import QtQuick

// A rival's cup beside its latest bid. Lifted, the cup stands aside for its dice.
Place {
    id: rival

    readonly property real floor: plate.height + 2
    readonly property real room: height - floor
    readonly property real pitch: Math.min(0.47 * room, 0.23 * width)
    readonly property int columns: cup.dice.length === 4 ? 2 : Math.min(3, cup.dice.length)

    Repeater {
        model: rival.cup.dice.length

        CountedDie {
            required property int index

            x: 0.64 * rival.width + (index % rival.columns - (rival.columns - 1) / 2) * rival.pitch - width / 2
            y: rival.floor + rival.room / 2 + (rival.cup.dice.length > 3 ? Math.floor(index / rival.columns) - 0.5 : 0) * rival.pitch - height / 2
            width: 1.34 * rival.pitch
            order: index
            die: rival.cup.dice[index] ?? null
            lifted: true
            counted: rival.counted
            lost: rival.losing && index === rival.cup.dice.length - 1
        }
    }

    Cup {
        id: cover

        x: (0.5 - 0.35 * lift - (chip.visible ? 0.17 : 0)) * rival.width - width / 2
        y: rival.floor
        width: rival.room * 300 / 320
        seat: rival.seat
        lifted: rival.cup.lifted
        shaking: rival.shaking
        count: rival.cup.count
        owner: rival.plate.player.name
    }

    BidChip {
        id: chip

        x: cover.x + 0.9 * cover.width
        y: rival.floor + (rival.room - height) / 2
        visible: rival.cup.bid !== null && !rival.cup.lifted
        bid: rival.cup.bid
        standing: rival.standing
    }
}
