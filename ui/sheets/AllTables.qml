import QtQuick
import Dicepeer
import "../controls"
import "../screens/home"

// Every open table, those that wait for the player first, and then every group.
Sheet {
    title: qsTr("Your tables and groups")
    cardWidth: 900
    bodyHeight: body.contentHeight

    Scroller {
        id: body

        anchors.fill: parent
        padding: 6

        Grid {
            columns: 3
            spacing: 9

            Repeater {
                model: TablesModel.tables
                TableCard { width: 274 }
            }

            Repeater {
                model: GroupsModel.groups
                GroupCard { width: 274 }
            }
        }
    }
}
