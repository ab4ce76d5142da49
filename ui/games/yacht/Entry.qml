import QtQuick
import "../../controls"

// Points that have been written on a card, in blue ink.
Title {
    topPadding: 3 // its figures would sit high in a box
    weight: Font.Bold
    color: "#1f4a86"
    Accessible.ignored: true
}
