import QtQuick
import Dicepeer
import "../../controls"

FocusScope {
    focus: true
    Keys.onEscapePressed: Navigation.go("home")

    NavBar {}

    Scroller {
        anchors.fill: parent
        anchors.topMargin: Theme.header
        padding: 8
        spacing: 16

        Section {
            title: qsTr("You")

            Field {
                objectName: "name"
                width: 320
                text: SettingsModel.name
                placeholderText: qsTr("Your name")
                onEditingFinished: {
                    SettingsModel.introduce(text, SettingsModel.emblem);
                    text = Qt.binding(() => SettingsModel.name);
                }
            }

            EmblemPicker {
                columns: 12
                size: 52
                emblem: SettingsModel.emblem
                onPicked: emblem => SettingsModel.choose("emblem", emblem)
            }

            Setting {
                objectName: "language"
                name: qsTr("Language")
                note: qsTr("German and Spanish are machine translations.")
                choices: [{ value: "system", label: qsTr("As the system") }, { value: "en", label: "English" }, { value: "de", label: "Deutsch" }, { value: "es", label: "Español" }]
                value: SettingsModel.settings.language
                onPicked: value => SettingsModel.choose("language", value)
            }
        }

        Section {
            title: qsTr("At the table")

            PlaySettings { width: parent.width }
        }

        Section {
            title: qsTr("In the tray")
            visible: Shell.hasTray()

            Setting {
                objectName: "onClose"
                name: qsTr("Closing the window")
                note: qsTr("In the tray, invitations from your friends still reach you.")
                choices: [{ value: "ask", label: qsTr("Ask") }, { value: "tray", label: qsTr("Stay in the tray") }, { value: "quit", label: qsTr("Quit") }]
                value: SettingsModel.settings.onClose
                onPicked: value => SettingsModel.choose("on_close", value)
            }

            Setting {
                id: atLogin

                objectName: "atLogin"
                name: qsTr("Start with the computer")
                choices: [{ value: false, label: qsTr("Off") }, { value: true, label: qsTr("On") }]
                value: SettingsModel.startsAtLogin()
                onPicked: wanted => {
                    SettingsModel.startAtLogin(wanted);
                    atLogin.value = SettingsModel.startsAtLogin();
                }
            }
        }

        Section {
            title: qsTr("On the LAN")

            Setting {
                name: qsTr("Your name and emblem")
                note: qsTr("A table that you host is listed for as long as it has a free seat.")
                choices: [{ value: true, label: qsTr("Show me nearby") }, { value: false, label: qsTr("Hide me") }]
                value: SettingsModel.settings.visible
                onPicked: value => SettingsModel.turn("visible", value)
            }

            Setting {
                name: qsTr("Look for friends on")
                note: qsTr("Choose one network to keep a VPN, or any other, from seeing you.")
                room: choices.length > 4 ? 440 : 0
                choices: [{ value: "", label: qsTr("Every network but VPNs") }, ...Array.from(new Set([...SettingsModel.interfaces(), value])).filter(Boolean).map(name => ({ value: name, label: name }))]
                value: SettingsModel.settings.interface
                onPicked: value => SettingsModel.choose("interface", value)
            }
        }

        Section {
            id: online

            readonly property string relay: SettingsModel.settings.relay
            readonly property bool own: relay !== "public" && relay !== "none"
            property bool typing: false

            title: qsTr("Online")

            Setting {
                name: qsTr("Relay")
                note: qsTr("It helps apps behind routers to meet, and sees only encrypted packets. It is used only for invites and friends.")
                choices: [{ value: "public", label: qsTr("Public") }, { value: "own", label: qsTr("My own") }, { value: "none", label: qsTr("None") }]
                value: online.own || online.typing ? "own" : online.relay
                onPicked: value => {
                    online.typing = value === "own";
                    online.typing ? address.forceActiveFocus() : SettingsModel.useRelay(value);
                }
            }

            Field {
                id: address

                objectName: "relay"
                width: parent.width
                visible: online.own || online.typing
                text: online.own ? online.relay : ""
                placeholderText: "https://relay.example.org"
                onEditingFinished: if (text && visible) SettingsModel.useRelay(text)
                Accessible.name: qsTr("Your relay's address")
            }
        }

        YourData {}
    }
}
