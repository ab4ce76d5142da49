import QtQuick
import "../../controls"

// The total of the roll, and how much of it is still to be shut.
Column {
    id: sum

    required property var play

    Title {
        text: "= " + sum.play.owed
        size: 56
        weight: Font.Bold
        color: Theme.brassLight
        Accessible.role: Accessible.StaticText
        Accessible.name: qsTr("The roll is %1").arg(sum.play.owed)
    }

    Label {
        text: sum.play.stuck ? qsTr("No tiles make it") : sum.play.picked ? qsTr("%1 more to shut").arg(sum.play.owed - sum.play.picked) : ""
        width: parent.width
        wraps: true
        size: 15
        weight: Font.DemiBold
        color: Theme.cream
    }
}
