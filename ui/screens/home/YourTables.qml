pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// One line of the player's groups and open tables, with the way to any that it has no room for.
Row {
    id: strip

    readonly property int total: GroupsModel.groups.count + TablesModel.tables.count
    readonly property int places: Math.max(2, Math.floor(width / 270))
    readonly property int groups: Math.min(GroupsModel.groups.count, Math.max(1, places - TablesModel.tables.count))
    readonly property real each: (width - (all.visible ? all.width + spacing : 0) - (places - 1) * spacing) / places

    spacing: 10

    Repeater {
        model: Math.min(TablesModel.tables.count, strip.places - strip.groups)

        Item {
            id: place

            required property int index

            width: strip.each
            height: table.height

            TableCard {
                id: table

                width: parent.width
                modelData: TablesModel.tables.all[place.index] ?? null
            }
        }
    }

    Repeater {
        model: strip.groups

        Item {
            id: spot

            required property int index

            width: strip.each
            height: group.height

            GroupCard {
                id: group

                width: parent.width
                modelData: GroupsModel.groups.all[spot.index] ?? null
            }
        }
    }

    Button {
        id: all

        objectName: "allTables"
        height: 72
        radius: 14
        visible: strip.total > strip.places
        text: qsTr("All %1").arg(strip.total)
        onClicked: App.sheetWanted("AllTables", {})
        Accessible.name: qsTr("Your tables and groups")
    }
}
