pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer

// The strip above the home screen, the history and the settings.
Item {
    width: parent.width
    height: Theme.header

    Row {
        x: 16
        anchors.verticalCenter: parent.verticalCenter

        Die {
            anchors.verticalCenter: parent.verticalCenter
            width: 56
            face: 5
            rotation: -12
            Accessible.ignored: true
        }

        Title {
            anchors.verticalCenter: parent.verticalCenter
            rightPadding: 32
            text: "dicepeer"
            size: 28
        }

        Repeater {
            model: [{ page: "home", name: qsTr("Play") }, { page: "friends", name: qsTr("Friends") }, { page: "history", name: qsTr("History") }, { page: "dice", name: qsTr("Dice") }, { page: "profile", name: qsTr("Profile") }, { page: "settings", name: qsTr("Settings") }]

            Pressable {
                id: tab

                required property var modelData
                readonly property bool current: Navigation.page === modelData.page

                objectName: "page:" + modelData.page
                y: 8
                height: 40
                horizontalPadding: 14
                text: modelData.name
                onClicked: Navigation.go(modelData.page)
                Accessible.role: Accessible.PageTab

                contentItem: Label {
                    text: tab.text
                    size: 15
                    weight: tab.current ? Font.Bold : Font.Medium
                    color: tab.current || tab.hovered ? Theme.ink : Theme.softInk
                    verticalAlignment: Text.AlignVCenter

                    Rectangle {
                        anchors.bottom: parent.bottom
                        width: parent.width
                        height: 3
                        radius: 2
                        visible: tab.current
                        color: Theme.accent
                    }
                }
            }
        }
    }

    Pressable {
        id: purse

        objectName: "purse"
        anchors.right: parent.right
        anchors.rightMargin: 16
        anchors.verticalCenter: parent.verticalCenter
        height: 46
        horizontalPadding: 8
        text: qsTr("%1, level %2, with %3 coins").arg(SettingsModel.name).arg(WalletModel.level).arg(WalletModel.coins)
        onClicked: Navigation.go("profile")

        background: Rectangle {
            radius: purse.radius
            color: purse.hovered ? Theme.raised : "transparent"
        }

        contentItem: Row {
            spacing: 8

            Art {
                anchors.verticalCenter: parent.verticalCenter
                width: 26
                name: "pieces/coin.svg"
            }

            Label {
                anchors.verticalCenter: parent.verticalCenter
                rightPadding: 14
                text: WalletModel.noTopUp ? App.grouped(WalletModel.coins) : qsTr("%1 · Top up").arg(WalletModel.coins)
                size: 15
                weight: Font.Bold
                color: Theme.accent
            }

            Column {
                anchors.verticalCenter: parent.verticalCenter

                Label {
                    anchors.right: parent.right
                    width: Math.min(implicitWidth, 160)
                    text: SettingsModel.name
                    size: 15
                    weight: Font.Bold
                }

                Label {
                    anchors.right: parent.right
                    text: qsTr("Level %1").arg(WalletModel.level)
                    size: 12
                    color: Theme.softInk
                }
            }

            Avatar {
                anchors.verticalCenter: parent.verticalCenter
                width: 38
                emblem: SettingsModel.emblem
            }
        }
    }
}
