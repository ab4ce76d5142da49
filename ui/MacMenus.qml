pragma ComponentBehavior: Bound
import QtQuick
import Qt.labs.platform as Native
import Dicepeer
import "controls"

// The menus at the top of a Mac's screen. Qt adds Services, Hide and Quit, and reads Ctrl as Cmd.
Native.MenuBar {
    id: bar

    readonly property TextInput field: (window as Window)?.activeFocusItem as TextInput
    readonly property bool atTable: Navigation.screen === "table"

    // With no role, Qt would guess one from the text, and might move the item to the app's menu.
    component Command: Native.MenuItem {
        role: Native.MenuItem.NoRole
    }

    // A Mac's function keys set its brightness and volume, so Cmd and a digit stands in for each.
    component TableCommand: Command {
        required property int number

        objectName: "table:" + number
        shortcut: "Ctrl+" + number
        enabled: bar.atTable
        onTriggered: App.functionKeyWanted(Qt.Key_F1 + number - 1)
    }

    function toggle(state: int): void {
        window.visibility = window.visibility === state ? Window.Windowed : state;
    }

    Native.Menu {
        title: qsTr("File")

        Command {
            objectName: "about"
            text: qsTr("About dicepeer")
            role: Native.MenuItem.AboutRole
            onTriggered: App.sheetWanted("About", {})
        }

        Command {
            objectName: "settings"
            text: qsTr("Settings…")
            role: Native.MenuItem.PreferencesRole
            shortcut: "Ctrl+,"
            enabled: Navigation.atHome
            onTriggered: Navigation.go("settings")
        }

        Command {
            objectName: "open"
            text: qsTr("Check a Record…")
            shortcut: "Ctrl+O"
            enabled: !Navigation.atTable
            onTriggered: ResultModel.chooseRecord()
        }

        Command {
            objectName: "close"
            text: qsTr("Close Window")
            shortcut: "Ctrl+W"
            onTriggered: bar.window.close()
        }
    }

    Native.Menu {
        title: qsTr("Edit")

        Command {
            text: qsTr("Cut")
            shortcut: "Ctrl+X"
            enabled: Boolean(bar.field?.selectedText)
            onTriggered: bar.field.cut()
        }

        Command {
            text: qsTr("Copy")
            shortcut: "Ctrl+C"
            enabled: Boolean(bar.field?.selectedText)
            onTriggered: bar.field.copy()
        }

        Command {
            objectName: "paste"
            text: qsTr("Paste")
            shortcut: "Ctrl+V"
            enabled: Boolean(bar.field)
            onTriggered: bar.field.paste()
        }

        Command {
            text: qsTr("Select All")
            shortcut: "Ctrl+A"
            enabled: Boolean(bar.field)
            onTriggered: bar.field.selectAll()
        }
    }

    Native.Menu {
        title: qsTr("Table")

        TableCommand { number: 1; text: qsTr("Rules") }
        TableCommand { number: 2; text: qsTr("Hint") }
        TableCommand { number: 3; text: qsTr("Repeat the Last Event") }
        TableCommand { number: 4; text: qsTr("Read Out the Scores") }
        TableCommand { number: 5; text: qsTr("Type a Move…") }
    }

    Native.Menu {
        title: qsTr("Window")

        Command {
            objectName: "minimize"
            text: qsTr("Minimize")
            shortcut: "Ctrl+M"
            onTriggered: bar.window.showMinimized()
        }

        Command {
            text: qsTr("Zoom")
            onTriggered: bar.toggle(Window.Maximized)
        }

        Command {
            objectName: "fullScreen"
            text: bar.window?.visibility === Window.FullScreen ? qsTr("Exit Full Screen") : qsTr("Enter Full Screen")
            shortcut: "Ctrl+Meta+F"
            onTriggered: bar.toggle(Window.FullScreen)
        }
    }

    Native.Menu {
        title: qsTr("Help")

        Command {
            objectName: "checkup"
            text: qsTr("Can't see your friend?")
            onTriggered: App.sheetWanted("NetworkCheck", {})
        }

        Command {
            text: qsTr("Keys")
            enabled: bar.atTable
            onTriggered: App.sheetWanted("KeySheet", {})
        }
    }
}
