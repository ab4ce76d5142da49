pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// A kept group: its season table, its latest evenings, and leaving it.
Sheet {
    id: sheet

    required property string key
    property bool leaving: false

    cardWidth: 600
    bodyHeight: body.contentHeight
    Component.onCompleted: GroupsModel.openSeason(key)

    Scroller {
        id: body

        anchors.fill: parent
        padding: 4
        spacing: 12

        StandingsTable {
            width: parent.width
            scores: GroupsModel.season
            rated: true
        }

        Caps {
            visible: GroupsModel.evenings.count
            text: qsTr("Evenings")
        }

        Flow {
            width: parent.width
            spacing: 6

            Repeater {
                model: GroupsModel.evenings

                Chip {
                    required property EveningRowData modelData

                    objectName: "evening"
                    text: App.day(modelData.when) + " · " + qsTr("%n games", "", modelData.games)
                    onClicked: App.sheetWanted("PastEvening", { key: modelData.key, title: sheet.title + " · " + App.day(modelData.when) })
                }
            }
        }

        Button {
            objectName: "leaveGroup"
            anchors.right: parent.right
            glyph: "leave"
            text: sheet.leaving ? qsTr("Yes, leave it. We stay friends") : qsTr("Leave this group")
            onClicked: {
                if (sheet.leaving) {
                    GroupsModel.leave(sheet.key);
                    sheet.closed();
                } else {
                    sheet.leaving = true;
                }
            }
        }
    }
}
