import QtQuick
import Dicepeer
import "../controls"

// The standings of an evening that is over.
Sheet {
    required property string key

    bodyHeight: body.contentHeight
    Component.onCompleted: GroupsModel.openEvening(key)

    Scroller {
        id: body

        anchors.fill: parent
        activeFocusOnTab: true

        StandingsTable {
            width: parent.width
            scores: GroupsModel.standings
        }
    }
}
