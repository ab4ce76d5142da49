pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

Sheet {
    id: sheet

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
                    onPicked: value => SettingsModel.flip(Play.view.game, taste.key, value)
                }
            }
        }

        // A button that depends on whose turn it is stays in place, or the rest would move.
        Flow {
            width: parent.width
            spacing: 8

            Button {
                objectName: "walkthrough"
                focus: true
                text: qsTr("How to play")
                glyph: "info"
                onClicked: App.sheetWanted("Walkthrough", { game: LobbyModel.game })
            }

            Button {
                text: qsTr("Keys")
                glyph: "move"
                onClicked: App.sheetWanted("KeySheet", {})
            }

            Button {
                objectName: "typeMove"
                visible: TableModel.playing
                enabled: Play.latest?.deciding ?? false
                text: qsTr("Type a move")
                glyph: "send"
                onClicked: App.sheetWanted("TypedMove", {})
            }

            Repeater {
                model: LobbyModel.othersChatting

                Button {
                    required property LobbySeatData modelData
                    readonly property bool muted: TableModel.muted.includes(modelData.key)

                    objectName: "mute"
                    text: (muted ? qsTr("Unmute %1") : qsTr("Mute %1")).arg(modelData.name)
                    glyph: muted ? "chat" : "mute"
                    onClicked: TableModel.toggleMute(modelData.key)
                }
            }

            Repeater {
                model: LobbyModel.players

                AddFriend {
                    required property LobbySeatData modelData

                    implicitHeight: 40
                    padding: 16
                    size: 14
                    key: modelData.key
                    name: modelData.name
                    emblem: modelData.emblem
                    text: (asked ? qsTr("Asked %1") : qsTr("Add %1")).arg(name)
                }
            }

            Button {
                objectName: "muteBots"
                visible: Play.latest?.players.some(player => player.bot) ?? false
                text: Play.botsMuted ? qsTr("Let the bots talk") : qsTr("Mute the bots")
                glyph: Play.botsMuted ? "chat" : "mute"
                onClicked: SettingsModel.flip("bots", "muted", !Play.botsMuted)
            }

            Button {
                objectName: "stepAway"
                visible: TableModel.playing && !TableModel.holdup.steppedAway
                text: qsTr("Let a bot play for me")
                glyph: "bot"
                onClicked: {
                    TableModel.stepAway(true);
                    sheet.closed();
                }
            }

            Button {
                visible: LobbyModel.code
                text: qsTr("Copy the invite, for watchers")
                glyph: "copy"
                onClicked: LobbyModel.copyInvite(false)
            }

            Button {
                objectName: "nudge"
                visible: TableModel.shared && LobbyModel.mayChat
                enabled: TableModel.mayNudge
                text: qsTr("Nudge")
                glyph: "signal"
                onClicked: {
                    TableModel.nudge();
                    sheet.closed();
                }
            }

            Button {
                objectName: "askForClock"
                visible: TableModel.playing && TableModel.shared && TableModel.mayAskForClock
                text: qsTr("Ask for a clock")
                glyph: "clock"
                onClicked: {
                    TableModel.askForClock();
                    sheet.closed();
                }
            }

            Button {
                objectName: "callOff"
                visible: TableModel.playing && TableModel.shared
                text: qsTr("Offer to call it off")
                glyph: "close"
                onClicked: {
                    TableModel.offerToCallOff();
                    sheet.closed();
                }
            }

            Button {
                objectName: "dealMeIn"
                visible: LobbyModel.maySitOut && LobbyModel.sitsOut
                text: qsTr("Play in the next game")
                glyph: "play"
                onClicked: EveningModel.sitOut(false)
            }

            Button {
                objectName: "resign"
                visible: TableModel.playing
                text: qsTr("Resign")
                glyph: "resign"
                onClicked: App.sheetWanted("Resign", {})
            }
        }
    }
}
