pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

GameBoard {
    id: table

    readonly property int count: board.racers.length
    // Two or three seats sit above the circuit. More stand beside it, as on a timing tower.
    readonly property bool tower: count > 3
    // The gear whose landings are shown: the one being rolled, or else the one pointed at.
    readonly property var gear: board.gears.find(gear => gear.open && (gear.number === board.chosen || Play.pointedId === "gear-" + gear.number && Play.pointedId in Play.targets)) ?? null

    function timing(event: var): var {
        switch (event.kind) {
        case "Moved":
            return event.seat === me ? [0, 0] : [300, 400];
        case "Rolled":
            return [650, 400];
        case "Drove":
            return [Timing.driving(event.drive) + (event.drive.unpaid ? Timing.spin : 0), event.drive.paid.length ? 800 : 300];
        case "SatOut":
            return [600, 100];
        }
        return usualTiming(event);
    }

    gap: Theme.compact ? 8 : 14
    inset: Theme.compact ? 10 : 18

    Grid {
        id: seats

        x: table.inset
        y: table.inset
        columns: table.tower ? 1 : table.count
        columnSpacing: table.gap
        rowSpacing: Math.min(20, (raceway.height - table.count * (Theme.compact ? 63 : 71)) / (table.count - 1))

        Repeater {
            model: table.count

            Driver {
                required property int index

                width: table.tower ? 206 : (table.width - 2 * table.inset + table.gap) / table.count - table.gap
                racer: table.board.racers[index]
                fuse: table.board.fuse
            }
        }
    }

    Raceway {
        id: raceway

        x: table.tower ? seats.x + seats.width + table.gap : table.inset
        y: table.tower ? table.inset : seats.y + seats.height + table.gap
        width: table.width - x - table.inset
        height: gearbox.y - y - table.gap
        board: table.board
        gear: table.gear
    }

    Gearbox {
        id: gearbox

        x: table.inset
        y: table.height - height - table.inset
        width: dashboard.x - x - table.gap
        board: table.board
    }

    Dashboard {
        id: dashboard

        x: table.width - width - table.inset
        y: gearbox.y
        width: Math.round(0.265 * table.width)
        height: gearbox.height
        board: table.board
        gear: table.gear
        rolling: table.rolling
    }
}
