pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// What the attacker does to one side's waters: scans, the aim, its impacts, and the last shots.
Item {
    id: attack

    // The side as it stands, and as it is drawn, which is ahead while an answer is animated.
    required property var side
    required property var shown
    required property int unit

    readonly property var aim: side.aim
    readonly property bool answering: Play.happening("Told") && Play.event.seat === side.seat
    readonly property var strikes: answering ? Play.event.fact.strikes ?? [] : []

    Repeater {
        model: attack.side.shots.length

        Outline {
            required property int index

            objectName: "lastShot"
            z: 1
            area: attack.side.shots[index]
            unit: attack.unit
            colour: Theme.brassLight
            tint: 0
        }
    }

    Repeater {
        model: attack.shown.frames.length

        ScanFrame {
            required property int index
            readonly property var frame: attack.shown.frames[index]

            z: badged ? 1 : 0
            area: frame?.area
            unit: attack.unit
            count: frame?.badge ?? 0
            // A scan that found nothing keeps its 0. One whose hulls have all been hit loses its badge.
            badged: count > 0 || Boolean(frame?.foundNone)
            faint: !count
        }
    }

    Sights {
        readonly property var aim: attack.shown.aim

        z: 2
        area: aim && !aim.answered ? aim.area : null
        unit: attack.unit
        scan: aim?.scan ?? false
        scale: area ? 1 : 1.5

        Behavior on scale { NumberAnimation { duration: Theme.change; easing.type: Easing.OutCubic } }
    }

    Repeater {
        model: attack.strikes.length

        Impact {
            required property int index

            z: 2
            area: attack.aim?.struck[index]
            unit: attack.unit
            wet: attack.strikes[index] === "miss"
        }
    }
}
