import QtQuick
import "../../controls"

// A call, in words and in dice. The one to beat is on velvet.
Rectangle {
    id: chip

    required property var claim
    required property string owner
    required property bool tight
    readonly property bool leading: claim?.leading ?? false
    readonly property string called: claim?.dice.join(" ") ?? ""

    width: row.width + (tight ? 14 : 20)
    height: Theme.compact ? 28 : 34
    radius: 10
    visible: claim
    color: leading ? Paint.wine : Theme.panel
    border.width: leading ? 3 : 1
    border.color: leading ? Paint.wineEdge : Theme.line
    onCalledChanged: arrival.restart()
    Accessible.role: Accessible.Graphic
    Accessible.ignored: !claim
    Accessible.name: (leading ? qsTr("%1, to beat: %2") : qsTr("%1: %2")).arg(owner).arg(claim ? claim.title + ", " + called : "")

    NumberAnimation on scale {
        id: arrival

        running: false
        from: 0.5
        to: 1
        duration: Theme.move
        easing.type: Easing.OutBack
    }

    Row {
        id: row

        anchors.centerIn: parent
        spacing: chip.tight ? 4 : 8

        Label {
            anchors.verticalCenter: parent.verticalCenter
            text: chip.claim?.title ?? ""
            size: 13
            weight: Font.DemiBold
            color: chip.leading ? Theme.cream : Theme.softInk
            Accessible.ignored: true
        }

        FlatDice {
            faces: chip.claim?.dice ?? []
            size: chip.tight ? 17 : 20
            Accessible.ignored: true
        }
    }
}
