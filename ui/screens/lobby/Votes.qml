pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// The games that have been suggested. A guest votes for one, and the host chooses it.
Flow {
    visible: EveningModel.votes.count
    spacing: 6

    Repeater {
        model: EveningModel.votes

        Chip {
            required property VoteData modelData

            objectName: "vote:" + modelData.key
            text: modelData.gameName + " · " + modelData.voters.length
            chosen: TableModel.hosting ? modelData.key === LobbyModel.game : modelData.yours
            onClicked: TableModel.hosting ? LobbyModel.chooseGame(modelData.key) : EveningModel.vote(modelData.key)
            Accessible.name: qsTr("Votes for %1: %2").arg(modelData.gameName).arg(modelData.voters.join(", "))
        }
    }
}
