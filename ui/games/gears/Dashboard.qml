import QtQuick
import "../../controls"

// The die, and beside it the throw, the chances of the gear pointed at, or the last roll.
Item {
    id: dashboard

    required property var board
    // The gear that is being rolled or pointed at, or null.
    required property var gear
    required property bool rolling
    readonly property var pointed: Play.targets["gear-" + gear?.number] ?? null
    readonly property var words: {
        if (pointed)
            return [qsTr("%1 gear").arg(gear.name), pointed.preview];
        if (gear)
            return [App.nameOf(Play.view.players[board.seat]), board.roll ? qsTr("Rolled %1").arg(board.roll) : qsTr("Rolling in %1").arg(gear.name)];
        if (board.last)
            return [App.nameOf(Play.view.players[board.last.seat]), qsTr("Rolled %1 in %2").arg(board.last.drive.roll).arg(die.gear.name)];
        return [qsTr("Lights out"), qsTr("All open in 1st.")];
    }

    Panel {
        anchors.fill: parent
        radius: 16
        onFelt: true
    }

    GearDie {
        id: die

        x: 2
        anchors.verticalCenter: parent.verticalCenter
        gear: dashboard.gear ?? dashboard.board.gears[(dashboard.board.last?.gear ?? 1) - 1]
        face: dashboard.gear ? dashboard.board.roll : dashboard.board.last?.drive.roll ?? 0
        tumbling: dashboard.rolling
    }

    Column {
        x: 94
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - x - 8
        visible: !throwing.live
        spacing: 2

        Label {
            width: parent.width
            text: dashboard.words[0]
            size: 16
            weight: Font.Bold
            color: Theme.feltInk
        }

        Label {
            width: parent.width
            text: dashboard.words[1] ?? ""
            wraps: true
            lineHeight: 1
            size: 13
            color: Theme.feltSoftInk
        }
    }

    ThrowButton {
        id: throwing

        x: 94
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - x - 12
        height: 72
    }
}
