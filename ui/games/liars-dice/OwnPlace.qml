pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The near edge of the table: the player's plate, and their dice beside the cup that hid them.
Place {
    id: own

    required property real plateWidth
    readonly property real start: plateWidth + 0.72 * height
    readonly property real pitch: Math.min(0.62 * height, (width - start) / Math.max(5, cup.dice.length))

    plate.width: plateWidth
    plate.y: height - plate.height

    BidChip {
        x: 10
        y: own.plate.y - height - 5
        visible: own.cup.bid !== null
        bid: own.cup.bid
        standing: own.standing
    }

    Repeater {
        model: own.cup.dice.length

        CountedDie {
            required property int index

            x: own.start + (index + 0.5) * own.pitch - width / 2
            y: 0.44 * own.height - height / 2
            width: 1.28 * own.pitch
            order: index
            die: own.cup.dice[index] ?? null
            lifted: own.cup.lifted
            counted: own.counted
            lost: own.losing && index === own.cup.dice.length - 1
        }
    }

    Cup {
        x: own.plateWidth + 0.38 * own.height + (1 - lift) * 1.2 * own.pitch - width / 2
        y: own.height - height
        width: own.height * 1.05
        seat: own.seat
        lifted: own.cup.dice.length > 0
        shaking: own.shaking
        count: own.cup.count
        owner: own.plate.player.name
    }

    Badge {
        x: own.start + (own.pitch * own.cup.dice.length - width) / 2
        y: own.height - height + 3
        height: 19
        visible: own.cup.dice.length > 0 && !own.cup.lifted
        text: qsTr("Only you can see these")
        size: 11
        weight: Font.DemiBold
        padding: 9
        ink: Theme.brassLight
    }
}
