pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// What holds for the whole game: its sealed secrets, and the options in force.
Rectangle {
    id: card

    readonly property var view: Play.latest
    readonly property var seals: view?.seals ?? []
    readonly property var options: [...view?.options ?? [], ...view?.timeLimit ? [{ label: qsTr("Time for a move"), value: view.timeLimitWords }] : [], ...TableModel.shared ? [{ label: qsTr("Hints"), value: TableModel.hints ? qsTr("On") : qsTr("Off"), usual: !TableModel.hints }] : []]
    readonly property var remote: view?.players.filter(player => player.key && !player.here && !view.left.includes(player.seat)) ?? []

    component Fact: Item {
        property alias name: key.text
        property alias value: setting.text
        property bool marked

        width: parent.width
        height: key.height

        Label {
            id: key

            width: parent.width - setting.width - 8
            size: 12
            color: Theme.softInk
        }

        Label {
            id: setting

            anchors.right: parent.right
            size: 12
            weight: parent.marked ? Font.DemiBold : Font.Medium
            color: parent.marked ? Theme.accent : Theme.ink
        }
    }

    height: column.height + 20
    visible: view
    radius: 10
    color: Theme.well
    border.color: Theme.line

    Column {
        id: column

        x: 12
        y: 10
        width: parent.width - 24
        spacing: 5

        Row {
            spacing: 7

            Icon {
                name: card.view?.sealed ? "lock" : "verified"
                size: 16
                color: Theme.accent
            }

            Label {
                width: column.width - 23
                text: card.view?.sealed ?? qsTr("Every roll is checked")
                size: 13
                weight: Font.Bold
            }
        }

        Repeater {
            model: card.seals.length

            Fact {
                required property int index

                name: card.view?.players[card.seals[index]?.seat]?.name ?? ""
                value: card.seals[index]?.hash ?? ""
                marked: true
            }
        }

        Label {
            width: parent.width
            visible: card.view?.sealed ?? false
            text: card.view?.opened ?? ""
            size: 12
            color: Theme.softInk
        }

        Rectangle {
            width: parent.width
            height: 1
            visible: card.options.length
            color: Theme.line
        }

        Repeater {
            model: card.options.length

            Fact {
                required property int index

                name: card.options[index]?.label ?? ""
                value: card.options[index]?.value ?? ""
                marked: !card.options[index]?.usual
            }
        }

        Repeater {
            model: card.remote.length

            Fact {
                required property int index
                readonly property var player: card.remote[index] ?? { name: "", key: "" }

                name: player.name
                value: App.route(player.key) || (TableModel.lost.includes(player.key) ? qsTr("Not connected") : qsTr("Through a player"))
            }
        }
    }
}
