import QtQuick
import Dicepeer
import "../../controls"

// A game in play: the header, the board on its felt, and the rail.
FocusScope {
    id: screen

    readonly property var view: Play.latest
    readonly property string game: view?.game ?? LobbyModel.game
    readonly property bool ranked: view?.ranks.length > 0
    readonly property bool advised: HintsModel.open
    property bool drawerOpen: false

    function showRules(): void {
        App.sheetWanted("Rules", { game: game, title: header.title });
    }

    function pressFunctionKey(key: int): void {
        if (key === Qt.Key_F1)
            showRules();
        else if (key === Qt.Key_F2)
            advised ? HintsModel.close() : HintsModel.ask();
        else if (key === Qt.Key_F5)
            App.sheetWanted("TypedMove", {});
    }

    function leave(): void {
        if (TableModel.correspondence && TableModel.playing)
            TableModel.goHome();
        else if (TableModel.playing && TableModel.shared)
            App.sheetWanted("Resign", { leaving: true });
        else
            TableModel.leave();
    }

    focus: true
    onAdvisedChanged: (advised ? hints : felt).forceActiveFocus()
    onEnabledChanged: BoardModel.obscure(!enabled)
    Keys.onEscapePressed: {
        if (drawerOpen || !felt.activeFocus) {
            drawerOpen = false;
            felt.forceActiveFocus();
        } else {
            App.sheetWanted("TableMenu", {});
        }
    }
    Keys.onPressed: event => {
        if (event.key === Qt.Key_I && ranked) {
            App.sheetWanted("Ranks", {});
        } else if (event.text === "?") {
            App.sheetWanted("KeySheet", {});
        } else if (event.text === "/") {
            drawerOpen = Theme.narrow;
            rail.startTyping();
        } else {
            pressFunctionKey(event.key);
        }
    }
    Component.onCompleted: {
        BoardModel.obscure(!enabled);
        if (!SettingsModel.settings.walkthroughsSeen.split(" ").includes(game))
            App.sheetWanted("Walkthrough", { game: game });
    }

    Connections {
        target: App
        enabled: screen.enabled

        function onFunctionKeyWanted(key: int): void {
            screen.pressFunctionKey(key);
        }
    }

    Header {
        id: header

        title: LobbyModel.gameName
        caption: screen.view?.caption ?? ""
        onBack: screen.leave()

        Button {
            objectName: "undo"
            visible: screen.view?.canUndo ?? false
            text: qsTr("Undo")
            glyph: "undo"
            bare: Theme.narrow
            onClicked: BoardModel.undo()
        }

        Button {
            objectName: "hint"
            visible: TableModel.hints && !TableModel.watching
            enabled: screen.view?.deciding ?? false
            kind: screen.advised ? "brass" : "plain"
            text: qsTr("Hint")
            glyph: "hint"
            bare: true
            onClicked: screen.advised ? HintsModel.close() : HintsModel.ask()
        }

        Button {
            objectName: "ranks"
            visible: screen.ranked
            text: qsTr("The ranks of hands")
            glyph: "info"
            bare: true
            onClicked: App.sheetWanted("Ranks", {})
        }

        Button {
            objectName: "rules"
            text: qsTr("Rules")
            glyph: "rules"
            bare: Theme.narrow
            onClicked: screen.showRules()
        }

        Button {
            objectName: "drawer"
            visible: Theme.narrow
            kind: screen.drawerOpen ? "brass" : "plain"
            text: qsTr("Table talk")
            glyph: "chat"
            bare: true
            onClicked: screen.drawerOpen = !screen.drawerOpen
        }

        Button {
            objectName: "menu"
            text: qsTr("Menu")
            glyph: "menu"
            bare: true
            onClicked: App.sheetWanted("TableMenu", {})
        }
    }

    Prompt {
        id: due

        x: Math.round(Math.max(header.titleEnd + 16, Math.min((tableTop.x + tableTop.width + 140 - width) / 2, header.buttonsStart - 16 - width)))
        anchors.verticalCenter: header.verticalCenter
        room: header.buttonsStart - header.titleEnd - 32
    }

    TableTop {
        id: tableTop

        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: Theme.header + (banner.visible ? banner.height + 8 : 0)
        anchors.rightMargin: Theme.narrow && !screen.advised ? Theme.margin : Theme.rail + 2 * Theme.margin

        Felt {
            id: felt

            focus: true
        }
    }

    Ribbon {
        anchors.fill: tableTop
        text: qsTr("Not yet played: %1").arg(App.shortened(hints.moves[hints.chosen]?.move ?? "", 60))
    }

    Banner {
        id: banner

        x: tableTop.x
        y: Theme.header
        width: tableTop.width
    }

    Rail {
        id: rail

        anchors.right: parent.right
        anchors.rightMargin: Theme.margin
        y: Theme.header
        height: parent.height - y - Theme.margin
        visible: !Theme.narrow || screen.drawerOpen
        phrases: screen.view?.phrases ?? []
        onSent: felt.forceActiveFocus()

        Seals { width: parent.width }
    }

    Hints {
        id: hints

        x: rail.x
        y: rail.y
        width: rail.width
        visible: screen.advised
    }

    Announcer {
        mine: due.mine
        prompt: due.lead + " " + due.detail
        request: due.request
        hurried: due.hurried
    }
}
