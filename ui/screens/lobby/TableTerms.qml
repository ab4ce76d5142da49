pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// The game and its options. The host chooses, and guests see the choice.
Panel {
    id: panel

    required property var lobby
    required property bool hosting

    implicitHeight: cover.height + form.contentHeight + 2

    Item {
        id: cover

        x: 1
        y: 1
        width: parent.width - 2
        height: Theme.compact ? 0 : panel.lobby.options.length > 2 || panel.lobby.stakes ? 116 : 150
        clip: true

        Art {
            width: parent.width
            height: Math.round(width * 272 / 440)
            name: panel.lobby.game ? "tiles/" + panel.lobby.game + ".svg" : ""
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
            visible: !Theme.compact || !panel.hosting
            text: panel.lobby.pitch ?? ""
            wraps: true
        }

        Button {
            objectName: "changeGame"
            visible: panel.hosting
            implicitHeight: 34
            size: 13
            text: qsTr("Choose another game")
            glyph: "shuffle"
            onClicked: App.sheetWanted("GameChooser", {})
        }

        Column {
            visible: panel.lobby.stakes ?? false
            spacing: 6

            Caps { text: qsTr("Played for") }

            Choices {
                enabled: panel.hosting
                name: qsTr("Played for")
                choices: [{ value: false, label: qsTr("Coins") }, { value: true, label: panel.lobby.house ? qsTr("Free table") : qsTr("Play chips") }]
                value: panel.lobby.playChips ?? false
                onPicked: value => Hosting.playForChips(value)
            }

            Label {
                objectName: "stakes"
                width: form.innerWidth
                text: panel.lobby.stakes ?? ""
                wraps: true
                size: 13
                color: Theme.accent
            }

            TiedUpCoins { visible: !!panel.lobby.shortfall && App.wallet.tiedUp.length > 0 }
        }

        Repeater {
            model: panel.lobby.options.length

            Column {
                id: group

                required property int index
                readonly property var option: panel.lobby.options[index] ?? { choices: [] }

                spacing: 6

                Caps { text: group.option.label ?? "" }

                Choices {
                    width: form.innerWidth
                    enabled: panel.hosting
                    name: group.option.label ?? ""
                    choices: group.option.choices
                    value: group.option.value
                    onPicked: value => Hosting.chooseOption(group.option.key, value)
                }
            }
        }

        Column {
            spacing: 6

            Caps { text: qsTr("Time for a move") }

            Choices {
                width: form.innerWidth
                enabled: panel.hosting
                name: qsTr("Time for a move")
                choices: panel.lobby.timeLimits ?? []
                value: panel.lobby.timeLimit
                onPicked: value => Hosting.limitTime(value)
            }
        }

        Column {
            objectName: "hints"
            spacing: 6

            Caps { text: qsTr("Hints") }

            Choices {
                enabled: panel.hosting
                name: qsTr("Hints")
                choices: [{ value: false, label: qsTr("Off") }, { value: true, label: qsTr("On for everyone") }]
                value: panel.lobby.hints ?? false
                onPicked: value => Hosting.allowHints(value)
            }
        }
    }
}
