import QtQuick
import Dicepeer
import "../controls"
import "../screens/evening"

// Tonight's standings, with keeping the group and ending the evening.
Sheet {
    id: sheet

    title: EveningModel.groupName || qsTr("Tonight")
    bodyHeight: body.contentHeight

    Scroller {
        id: body

        anchors.fill: parent
        padding: 4
        spacing: 14

        StandingsTable {
            width: parent.width
            scores: EveningModel.standings
        }

        KeepGroup { width: parent.width }

        Button {
            objectName: "endEvening"
            visible: EveningModel.leads && EveningModel.standings.count > 0 && !EveningModel.awayFromGroup
            text: qsTr("End the evening on the podium")
            glyph: "trophy"
            onClicked: {
                sheet.closed();
                EveningModel.endEvening(true);
            }
        }
    }
}
