pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// For each game, what the player's mistakes have cost, match by match.
Panel {
    height: column.height + 32

    Column {
        id: column

        x: 24
        y: 14
        width: parent.width - 2 * x
        spacing: 10

        Title {
            height: 40
            text: qsTr("Your mistakes")
            verticalAlignment: Text.AlignVCenter
        }

        Label {
            width: parent.width
            visible: !CareerModel.trends.count
            text: qsTr("Each game that is reviewed adds a bar here. The lower, the better you played.")
            wraps: true
            color: Theme.softInk
        }

        Repeater {
            model: CareerModel.trends

            Item {
                id: row

                required property MistakeTrendData modelData
                readonly property real worst: Math.max(1e-9, ...modelData.costs)

                objectName: "form:" + modelData.key
                width: column.width
                height: 44

                Art {
                    anchors.verticalCenter: parent.verticalCenter
                    width: 55
                    height: 34
                    name: App.tile(row.modelData.key)
                }

                Column {
                    x: 68
                    width: bars.x - x - 16
                    anchors.verticalCenter: parent.verticalCenter

                    Label {
                        text: row.modelData.gameName
                        weight: Font.DemiBold
                    }

                    Label {
                        width: parent.width
                        text: row.modelData.trend
                        size: 13
                        color: Theme.softInk
                    }
                }

                Row {
                    id: bars

                    anchors.right: parent.right
                    height: 40
                    spacing: 3

                    Repeater {
                        model: row.modelData.costs

                        Rectangle {
                            required property real modelData

                            y: bars.height - height
                            width: 8
                            height: 3 + 37 * modelData / row.worst
                            radius: 2
                            color: Theme.accent
                        }
                    }
                }
            }
        }
    }

    Button {
        objectName: "grade"
        x: parent.width - width - 24
        y: 14
        visible: CareerModel.ungraded
        text: CareerModel.grading ? qsTr("Stop, with %1 to go").arg(CareerModel.ungraded) : qsTr("Review %n games", "", CareerModel.ungraded)
        glyph: CareerModel.grading ? "pause" : "hint"
        onClicked: CareerModel.grading ? CareerModel.stopGrading() : CareerModel.startGrading()
    }
}
