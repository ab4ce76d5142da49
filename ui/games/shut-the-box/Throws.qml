import QtQuick
import "../../controls"

// The throw or, where there is a choice, a button for one die and a button for two.
Row {
    spacing: 10

    Repeater {
        model: 2

        TapButton {
            required property int index

            target: "roll-" + (index + 1)
            visible: live
            glyph: "die"
            kind: info?.suggested ? "brass" : "paper"
        }
    }

    ThrowButton { width: 330 }
}
