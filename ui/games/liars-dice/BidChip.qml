import QtQuick
import "../../controls"

// A seat's latest bid, in brass while it stands.
Rectangle {
    id: chip

    required property var bid
    required property bool standing
    readonly property string name: bid?.name ?? ""

    width: figure.width + 18
    height: 34
    radius: 10
    color: standing ? Theme.brassLight : Paint.indigo
    border.color: standing ? Theme.brassLip : Theme.brass
    onNameChanged: arrival.restart()

    NumberAnimation on scale {
        id: arrival

        running: false
        from: 0.4
        to: 1
        duration: Theme.move
        easing.type: Easing.OutBack
    }

    BidFigure {
        id: figure

        anchors.centerIn: parent
        bid: chip.bid
        size: 21
        ink: chip.standing ? Theme.brassInk : Theme.cream
    }
}
