import QtQuick
import "../../controls"

// ON, beside the point, or else OFF.
Art {
    id: puck

    required property int point

    width: 44
    name: point ? "pieces/puck-on.svg" : "pieces/puck-off.svg"
    Accessible.ignored: false
    Accessible.role: Accessible.Indicator
    Accessible.name: point ? qsTr("The point is %1").arg(point) : qsTr("The point is off")

    Behavior on x { NumberAnimation { duration: Theme.theirMove; easing.type: Easing.InOutCubic } }

    Badge {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -1
        height: 30
        padding: 2
        room: 46
        color: puck.point ? Theme.paper : Theme.night
        text: puck.point ? qsTr("ON") : qsTr("OFF")
        size: 12
        weight: Font.Black
        ink: puck.point ? Theme.paperGood : Theme.cream
    }
}
