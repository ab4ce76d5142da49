pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// The game and its options. The host chooses, and guests see the choice.
Panel {
    id: panel

    readonly property bool editable: TableModel.hosting && !LobbyModel.pairing

    implicitHeight: cover.height + form.contentHeight + 2

    Item {
        id: cover

        x: 1
        y: 1
        width: parent.width - 2
        height: Theme.compact ? 0 : LobbyModel.options.count > 2 || LobbyModel.stakes ? 116 : 150
        clip: true

        Art {
            width: parent.width
            height: Math.round(width * 272 / 440)
            name: App.tile(LobbyModel.game)
        }
    }

    Scroller {
        id: form

        anchors.fill: parent
        anchors.topMargin: cover.height + 1
        anchors.bottomMargin: 1
        padding: 14
        spacing: Theme.compact ? 8 : 12

        Label {
            width: parent.width
            visible: !Theme.compact || !panel.editable
            text: LobbyModel.pitch
            wraps: true
        }

        Button {
            objectName: "changeGame"
            visible: panel.editable || (LobbyModel.maySitOut && LobbyModel.mayChat)
            implicitHeight: 34
            size: 13
            text: panel.editable ? qsTr("Choose another game") : qsTr("Suggest a game")
            glyph: "shuffle"
            onClicked: App.sheetWanted("GameChooser", {})
        }

        Votes { width: parent.width }

        Column {
            visible: LobbyModel.stakes && !LobbyModel.pairing && !TableModel.correspondence
            spacing: 6

            Caps { text: qsTr("Played for") }

            Choices {
                enabled: panel.editable
                name: qsTr("Played for")
                choices: [{ value: false, label: qsTr("Coins") }, { value: true, label: LobbyModel.house ? qsTr("Free table") : qsTr("Play chips") }]
                value: LobbyModel.playChips
                onPicked: value => LobbyModel.playForChips(value)
            }

            Label {
                objectName: "stakes"
                width: form.innerWidth
                text: LobbyModel.stakes
                wraps: true
                size: 13
                color: Theme.accent
            }

            TiedUpCoins { visible: !!LobbyModel.shortfall && WalletModel.tiedUp.count > 0 }
        }

        Repeater {
            model: LobbyModel.options

            Column {
                id: group

                required property HouseRuleData modelData

                spacing: 6

                Caps { text: group.modelData.label }

                Choices {
                    width: form.innerWidth
                    enabled: panel.editable
                    name: group.modelData.label
                    choices: group.modelData.choices.all
                    value: group.modelData.value
                    onPicked: value => LobbyModel.chooseOption(group.modelData.key, value)
                }
            }
        }

        Column {
            spacing: 6

            Caps { text: qsTr("Time for a move") }

            Choices {
                width: form.innerWidth
                enabled: panel.editable
                name: qsTr("Time for a move")
                choices: LobbyModel.timeLimits.all
                value: LobbyModel.timeLimit
                onPicked: value => LobbyModel.limitTime(value)
            }
        }

        Column {
            objectName: "hints"
            spacing: 6

            Caps { text: qsTr("Hints") }

            Choices {
                enabled: panel.editable
                name: qsTr("Hints")
                choices: [{ value: false, label: qsTr("Off") }, { value: true, label: qsTr("On for everyone") }]
                value: LobbyModel.hints
                onPicked: value => LobbyModel.allowHints(value)
            }
        }
    }
}
