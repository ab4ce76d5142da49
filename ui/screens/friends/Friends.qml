pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dicepeer
import "../../controls"

// Everyone whom the player knows, and the ways to add a friend.
FocusScope {
    component Group: Column {
        id: group

        required property string title
        required property Rows people
        property alias delegate: rows.delegate

        width: parent.width
        visible: people.count
        spacing: 2

        Title {
            padding: 4
            text: group.title
        }

        Repeater {
            id: rows

            model: group.people
        }
    }

    component Card: Panel {
        id: card

        required property string title
        default property alias content: body.data

        Layout.fillWidth: true
        implicitHeight: body.height + 32

        Column {
            id: body

            x: 20
            y: 14
            width: card.width - 40
            spacing: 8

            Title { text: card.title }
        }
    }

    focus: true
    Keys.onEscapePressed: Navigation.go("home")
    Component.onCompleted: FriendsModel.listPlayed()

    NavBar {}

    RowLayout {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.header + 8
        width: 960
        height: parent.height - y - Theme.margin
        spacing: 16

        Panel {
            Layout.fillWidth: true
            Layout.fillHeight: true

            Scroller {
                anchors.fill: parent
                padding: 14
                spacing: 14

                Group {
                    title: qsTr("Waiting for your answer")
                    people: FriendsModel.asking

                    delegate: FriendRow {
                        id: asker

                        SmallButton {
                            objectName: "acceptFriend"
                            kind: "brass"
                            text: qsTr("Accept")
                            onClicked: FriendsModel.ask(asker.friend.key)
                            Accessible.name: text + ": " + asker.friend.name
                        }

                        SmallButton {
                            objectName: "declineFriend"
                            text: qsTr("Decline")
                            onClicked: FriendsModel.remove(asker.friend.key)
                            Accessible.name: text + ": " + asker.friend.name
                        }
                    }
                }

                Column {
                    width: parent.width

                    Title {
                        padding: 4
                        text: qsTr("Your friends")
                    }

                    FriendList {}

                    Label {
                        width: parent.width
                        padding: 4
                        visible: !FriendsModel.friends.count
                        text: qsTr("Nobody yet. Swap a code once, or press Add friend beside somebody at a table, in History or under Nearby now. You then see when they are online, and invite them with one click.")
                        wraps: true
                        color: Theme.softInk
                    }
                }

                Group {
                    title: qsTr("You have asked")
                    people: FriendsModel.asked
                    delegate: FriendRow {}
                }

                Group {
                    title: qsTr("Played with")
                    people: FriendsModel.played

                    delegate: FriendRow {
                        id: rival

                        AddFriend {
                            key: rival.friend.key
                            name: rival.friend.name
                            emblem: rival.friend.emblem
                        }
                    }
                }

                Group {
                    title: qsTr("Blocked")
                    people: FriendsModel.blocked
                    delegate: FriendRow {}
                }
            }
        }

        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 380
            Layout.alignment: Qt.AlignTop
            spacing: 16

            Card {
                title: qsTr("Add a friend")

                FriendCode { width: parent.width }
            }

            Card {
                title: qsTr("What friends see")

                Choices {
                    objectName: "appearOffline"
                    width: parent.width
                    name: qsTr("What friends see")
                    choices: [{ value: false, label: qsTr("Online") }, { value: true, label: qsTr("Appear offline") }]
                    value: SettingsModel.settings.appearOffline
                    onPicked: value => SettingsModel.turn("appear_offline", value)
                }

                Label {
                    width: parent.width
                    text: qsTr("Friends see when you are online, and what you play. While you appear offline, or have no friend, the app contacts no relay by itself.")
                    wraps: true
                    size: 13
                    color: Theme.softInk
                }
            }
        }
    }
}
