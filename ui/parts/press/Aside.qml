pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The dice set aside in this turn, a group for each roll.
Panel {
    id: shelf

    required property var groups

    onFelt: true
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Set aside: %1").arg(groups.map(group => qsTr("%1 for %2").arg(group.faces.join(" ")).arg(group.points)).join("; ") || qsTr("Nothing yet in this turn"))

    Caps {
        id: title

        x: 16
        anchors.verticalCenter: parent.verticalCenter
        text: qsTr("Set aside")
        Accessible.ignored: true
        color: Theme.feltSoftInk
    }

    Item {
        anchors.fill: parent
        anchors.leftMargin: title.width + 32
        anchors.rightMargin: 10
        clip: true

        Label {
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width
            visible: !shelf.groups.length
            text: qsTr("Nothing yet in this turn")
            size: 13
            Accessible.ignored: true
            color: Theme.feltSoftInk
        }

        Row {
            x: Math.min(0, parent.width - width)
            anchors.verticalCenter: parent.verticalCenter
            spacing: 8
            add: Transition { NumberAnimation { property: "scale"; from: 0.5; to: 1; duration: Theme.move; easing.type: Easing.OutBack } }

            Repeater {
                model: shelf.groups.length

                Slab {
                    id: group

                    required property int index
                    readonly property var kept: shelf.groups[index] ?? { faces: [], points: 0 }

                    width: row.width + 20
                    height: Math.min(48, shelf.height - 10)

                    LastMove {
                        visible: group.index === shelf.groups.length - 1
                        radius: group.radius
                        border.width: 2
                    }

                    Row {
                        id: row

                        anchors.centerIn: parent
                        spacing: 8

                        FlatDice {
                            faces: group.kept.faces
                            size: group.height - 16
                            Accessible.ignored: true
                        }

                        Label {
                            anchors.verticalCenter: parent.verticalCenter
                            text: group.kept.points
                            size: 16
                            weight: Font.Bold
                            color: Theme.accent
                            Accessible.ignored: true
                        }
                    }
                }
            }
        }
    }
}
