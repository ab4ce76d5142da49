pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

Sheet {
    id: sheet

    readonly property var company: [...App.party?.lobby.seats ?? [], ...App.party?.lobby.watchers ?? []]
    readonly property var others: company.filter(person => App.party.lobby.chatting.includes(person.key) && !person.you).slice(0, 12)

    title: qsTr("This table")
    cardWidth: 720
    bodyHeight: column.height

    Column {
        id: column

        width: parent.width
        spacing: 16

        PlaySettings {
            width: parent.width

            Repeater {
                model: Play.latest?.switches.length ?? 0

                Setting {
                    required property int index
                    readonly property var taste: Play.view.switches[index]

                    objectName: "switch:" + taste.key
                    name: taste.label
                    choices: [{ value: false, label: qsTr("Off") }, { value: true, label: qsTr("On") }]
                    value: Play.switchedOn(taste.key)
                    onPicked: value => Prefs.flip(Play.view.game, taste.key, value)
                }
            }
        }

        Flow {
            width: parent.width
            spacing: 8

            Button {
                objectName: "walkthrough"
                focus: true
                text: qsTr("How to play")
                glyph: "info"
                onClicked: App.sheetWanted("Walkthrough", { game: App.party.lobby.game })
            }

            Button {
                text: qsTr("Keys")
                glyph: "move"
                onClicked: App.sheetWanted("KeySheet", {})
            }

            Button {
                objectName: "typeMove"
                visible: Play.latest?.deciding ?? false
                text: qsTr("Type a move")
                glyph: "send"
                onClicked: App.sheetWanted("TypedMove", {})
            }

            Repeater {
                model: sheet.others

                Button {
                    required property var modelData
                    readonly property bool muted: App.party?.muted.includes(modelData.key) ?? false

                    objectName: "mute"
                    text: (muted ? qsTr("Unmute %1") : qsTr("Mute %1")).arg(modelData.name)
                    glyph: muted ? "chat" : "mute"
                    onClicked: Party.toggleMute(modelData.key)
                }
            }

            Button {
                objectName: "stepAway"
                visible: (App.party?.playing ?? false) && !App.party.steppedAway
                text: qsTr("Let a bot play for me")
                glyph: "bot"
                onClicked: {
                    Party.stepAway(true);
                    sheet.closed();
                }
            }

            Button {
                visible: App.party?.lobby.code ?? false
                text: qsTr("Copy the invite, for watchers")
                glyph: "copy"
                onClicked: Hosting.copyInvite(false)
            }

            Button {
                objectName: "resign"
                visible: App.party?.playing ?? false
                text: qsTr("Resign")
                glyph: "resign"
                onClicked: App.sheetWanted("Resign", {})
            }
        }
    }
}
