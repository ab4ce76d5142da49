import QtQuick
import Dicepeer

// The settings that can also be changed in the middle of a game.
Column {
    Setting {
        name: qsTr("Theme")
        choices: [{ value: "system", label: qsTr("As the system") }, { value: "dark", label: qsTr("Dark") }, { value: "light", label: qsTr("Light") }]
        value: SettingsModel.settings.theme
        onPicked: value => SettingsModel.choose("theme", value)
    }

    Setting {
        name: qsTr("Animation")
        choices: [{ value: "slow", label: qsTr("Slow") }, { value: "normal", label: qsTr("Normal") }, { value: "fast", label: qsTr("Fast") }, { value: "still", label: qsTr("No motion") }, { value: "instant", label: qsTr("Instant") }]
        value: SettingsModel.settings.pace
        onPicked: value => SettingsModel.choose("pace", value)
    }

    Setting {
        objectName: "sound"
        name: qsTr("Sound")
        choices: [{ value: true, label: qsTr("On") }, { value: false, label: qsTr("Muted") }]
        value: SettingsModel.settings.sound
        onPicked: value => SettingsModel.turn("sound", value)
    }

    Setting {
        name: qsTr("Text size")
        choices: [{ value: "usual", label: qsTr("Usual") }, { value: "large", label: qsTr("Large") }]
        value: SettingsModel.settings.textSize
        onPicked: value => SettingsModel.choose("text_size", value)
    }

    Setting {
        objectName: "throwing"
        name: qsTr("When the rules force a roll")
        choices: [{ value: false, label: qsTr("I throw") }, { value: true, label: qsTr("Throw for me") }]
        value: SettingsModel.settings.autoThrow
        onPicked: value => SettingsModel.turn("auto_throw", value)
    }
}
