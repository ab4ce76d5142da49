import QtQuick
import Dicepeer
import "../../controls"

// Backing up, restoring, and what this app is.
Section {
    title: qsTr("Your profile")

    Label {
        width: parent.width
        text: qsTr("A backup holds your key, friends, matches, coins and settings, and moves them to another computer. Whoever has it can play as you.")
        wraps: true
        color: Theme.softInk
    }

    Flow {
        width: parent.width
        spacing: 8

        Button {
            objectName: "backUp"
            text: qsTr("Back up")
            glyph: "export"
            onClicked: Shell.chooseWhereToBackUp()
        }

        Button {
            objectName: "restore"
            text: qsTr("Restore a backup")
            glyph: "undo"
            onClicked: Shell.chooseBackup()
        }

        Button {
            objectName: "about"
            text: qsTr("About dicepeer")
            glyph: "info"
            onClicked: App.sheetWanted("About", {})
        }
    }

    Connections {
        target: Shell

        function onBackupPicked(): void {
            App.sheetWanted("Restore", {});
        }
    }
}
