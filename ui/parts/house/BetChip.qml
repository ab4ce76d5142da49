import QtQuick
import "../../controls"

// A chip to bet with, as the target `chip-<amount>`.
Tap {
    id: chip

    required property int amount
    property bool chosen: false
    readonly property bool inactive: !allowed

    target: "chip-" + amount
    width: Theme.compact ? 50 : 58
    height: width
    radius: width / 2
    Accessible.checkable: true
    Accessible.checked: chosen

    Halo {
        width: 1.5 * chip.width
        visible: chip.chosen && chip.live
    }

    ChipFace {
        readonly property bool carried: Play.dragged === chip

        x: carried ? chip.pointer.x - width / 2 : 0
        y: carried ? chip.pointer.y - height / 2 : chip.down ? 1 : chip.live && (chip.chosen || chip.pointed) ? -3 : 0
        width: chip.width
        opacity: chip.allowed ? 1 : 0.45
        amount: chip.amount

        Behavior on y { enabled: !Play.dragged; NumberAnimation { duration: Theme.hover } }
    }
}
