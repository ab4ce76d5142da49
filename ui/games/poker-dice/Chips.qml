pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// Up to 36 chips, in stacks of six that spread to the left.
Item {
    id: chips

    required property int count

    width: 150
    height: 56

    Repeater {
        model: Math.min(36, chips.count)

        Art {
            required property int index
            readonly property int stack: index / 6

            x: [104, 62, 83, 20, 41, 0][stack]
            y: [8, 8, 26, 8, 26, 26][stack] - 5 * (index % 6)
            z: [0, 0, 1, 0, 1, 1][stack]
            width: 46
            name: "pieces/chip-" + ["red", "green", "black", "white", "red", "green"][stack] + ".svg"
        }
    }
}
