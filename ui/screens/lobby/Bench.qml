pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// Those who have no seat in the next game. The host removes one by pressing their name.
Column {
    visible: LobbyModel.bench.count
    spacing: 6

    Caps {
        text: qsTr("Watching this one")
        color: Theme.feltSoftInk
    }

    Flow {
        width: parent.width
        spacing: 6

        Repeater {
            model: LobbyModel.bench

            Chip {
                required property LobbySeatData modelData

                objectName: "benched:" + modelData.name
                text: App.shortened(modelData.name, 16) + " · " + (!modelData.connected ? qsTr("away") : modelData.sitsOut ? qsTr("sits out") : qsTr("waits for a seat"))
                chosen: modelData.you
                enabled: TableModel.hosting && !modelData.you
                onClicked: App.sheetWanted("RemoveMember", { key: modelData.key, name: modelData.name })
            }
        }
    }
}
