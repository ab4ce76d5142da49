pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer

Grid {
    id: picker

    required property string emblem
    property int size: 60

    signal picked(string emblem, string name)

    columns: 6
    spacing: 8

    Repeater {
        model: SettingsModel.emblems

        Pressable {
            id: choice

            required property int index
            required property EmblemData modelData
            readonly property bool chosen: modelData.key === picker.emblem
            readonly property bool locked: modelData.level > WalletModel.level

            objectName: "emblem:" + modelData.key
            width: picker.size
            height: width
            radius: 14
            enabled: !locked
            text: locked ? qsTr("%1, from level %2").arg(modelData.name).arg(modelData.level) : modelData.name
            onClicked: picker.picked(modelData.key, modelData.name)
            Accessible.role: Accessible.RadioButton
            Accessible.checked: chosen

            background: Rectangle {
                radius: choice.radius
                color: choice.chosen || (choice.hovered && !choice.locked) ? Theme.raised : "transparent"
                border.width: choice.chosen ? 2 : 0
                border.color: Theme.accent

                Avatar {
                    anchors.centerIn: parent
                    width: picker.size - 12
                    seat: choice.index
                    emblem: choice.modelData.key
                    opacity: choice.locked ? 0.3 : 1
                }

                Lock {
                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: parent.bottom
                    level: choice.modelData.level
                }
            }
        }
    }
}
