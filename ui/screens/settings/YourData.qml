import QtQuick
import QtQuick.Dialogs
import Dicepeer
import "../../controls"

// Backing up, restoring, and what this app is.
Section {
    id: section

    readonly property list<string> backups: [qsTr("dicepeer backups (*.dicepeer-backup)")]

    title: qsTr("Your profile")

    Label {
        width: parent.width
        text: qsTr("A backup holds your key, matches, coins and settings, and moves them to another computer. Whoever has it can play as you.")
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
            onClicked: {
                saver.selectedFile = Shell.backupFile;
                saver.open();
            }
        }

        Button {
            objectName: "restore"
            text: qsTr("Restore a backup")
            glyph: "undo"
            onClicked: picker.open()
        }

        Button {
            objectName: "about"
            text: qsTr("About dicepeer")
            glyph: "info"
            onClicked: App.sheetWanted("About", {})
        }
    }

    FileDialog {
        id: saver

        title: qsTr("Back up")
        fileMode: FileDialog.SaveFile
        defaultSuffix: "dicepeer-backup"
        nameFilters: section.backups
        onAccepted: Shell.backUp(selectedFile)
    }

    FileDialog {
        id: picker

        title: qsTr("Restore a backup")
        nameFilters: section.backups
        onAccepted: Shell.pick(selectedFile)
    }

    Connections {
        target: Shell

        function onBackupPicked(): void {
            App.sheetWanted("Restore", {});
        }
    }
}
