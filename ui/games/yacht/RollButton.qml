import QtQuick
import "../../controls"

// The button for a turn's first throw, and for each roll after it.
Item {
    height: again.height

    TapButton {
        id: again

        width: parent.width
        target: "roll"
        visible: live
        glyph: "die"
        kind: "brass"
    }

    ThrowButton { width: parent.width }
}
