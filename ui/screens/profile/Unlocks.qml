pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// The felts, dice and emblems that levels unlock. A tap puts one to use.
Panel {
    id: panel

    height: row.y + row.height + 14

    Title {
        x: 24
        y: 14
        text: qsTr("Your collection")
    }

    Row {
        id: row

        x: 16
        y: 50

        Repeater {
            model: WalletModel.unlocks

            Pressable {
                id: choice

                required property int index
                required property UnlockData modelData
                readonly property bool chosen: SettingsModel.settings[modelData.setting] === modelData.value

                objectName: modelData.setting + ":" + modelData.value
                width: (panel.width - 2 * row.x) / WalletModel.unlocks.count
                height: 104
                radius: 14
                enabled: modelData.level <= WalletModel.level
                text: enabled ? modelData.name : qsTr("%1, from level %2").arg(modelData.name).arg(modelData.level)
                onClicked: SettingsModel.choose(modelData.setting, modelData.value)
                Accessible.role: Accessible.RadioButton
                Accessible.checked: chosen

                background: Rectangle {
                    radius: choice.radius
                    color: choice.chosen || (choice.hovered && choice.enabled) ? Theme.raised : "transparent"
                    border.width: choice.chosen ? 2 : 0
                    border.color: Theme.accent

                    Item {
                        id: picture

                        anchors.horizontalCenter: parent.horizontalCenter
                        y: 12
                        width: 56
                        height: width
                        opacity: choice.enabled ? 1 : 0.5

                        Art {
                            anchors.centerIn: parent
                            width: choice.modelData.setting === "dice" ? 84 : 50
                            name: ({ felt: "table/felt-%1-" + Theme.mode + ".svg", dice: "dice/%1-5.png" })[choice.modelData.setting]?.arg(choice.modelData.value) ?? ""
                        }

                        Rectangle {
                            anchors.fill: parent
                            radius: 10
                            visible: choice.modelData.setting === "felt"
                            color: "transparent"
                            border.width: 5
                            border.color: Theme.brassLip
                        }

                        Avatar {
                            width: parent.width
                            visible: choice.modelData.setting === "emblem"
                            seat: choice.index
                            emblem: visible ? choice.modelData.value : ""
                        }
                    }

                    Lock {
                        anchors.horizontalCenter: picture.right
                        anchors.horizontalCenterOffset: -8
                        anchors.bottom: picture.bottom
                        anchors.bottomMargin: -4
                        level: choice.modelData.level
                    }

                    Label {
                        y: 78
                        width: parent.width
                        text: choice.modelData.name
                        size: 12
                        color: choice.enabled ? Theme.ink : Theme.softInk
                        horizontalAlignment: Text.AlignHCenter
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
