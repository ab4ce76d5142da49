import QtQuick
import "../../controls"

// A word or two about a seat's hand. The last move is ringed.
Badge {
    property bool latest: false

    height: 24
    padding: 10
    opacity: text ? 1 : 0
    color: Qt.alpha(Theme.night, 0.8)
    border.width: latest ? 2 : 0
    border.color: Theme.lastMove
    weight: Font.DemiBold
    spoken: true
}
