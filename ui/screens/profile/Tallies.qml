pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// Rows of a `name` with a `tile` or an `emblem`, how many games were `played`, and a `score`.
Panel {
    id: panel

    required property string title
    required property string empty
    required property Rows rows

    height: column.height + 28

    Column {
        id: column

        x: 24
        y: 14
        width: parent.width - 2 * x
        spacing: 6

        Title { text: panel.title }

        Label {
            width: parent.width
            visible: !panel.rows.count
            text: panel.empty
            wraps: true
            color: Theme.softInk
        }

        Repeater {
            model: panel.rows

            Item {
                id: row

                required property TallyData modelData
                required property int index

                width: column.width
                height: 40

                Art {
                    anchors.verticalCenter: parent.verticalCenter
                    width: 55
                    height: 34
                    asynchronous: true
                    name: App.tile(row.modelData.tile)
                }

                Avatar {
                    x: 8
                    width: 40
                    visible: emblem
                    seat: row.index + 1
                    emblem: row.modelData.emblem
                }

                Column {
                    x: 68
                    width: score.x - x - 8
                    anchors.verticalCenter: parent.verticalCenter

                    Label {
                        width: parent.width
                        text: row.modelData.name
                        weight: Font.DemiBold
                    }

                    Label {
                        text: qsTr("%n games", "", row.modelData.played)
                        size: 12
                        color: Theme.softInk
                    }
                }

                Label {
                    id: score

                    anchors.right: parent.right
                    anchors.verticalCenter: parent.verticalCenter
                    text: row.modelData.score
                    weight: Font.DemiBold
                    color: Theme.accent
                }
            }
        }
    }
}
