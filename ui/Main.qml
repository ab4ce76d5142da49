import QtQuick
import Dicepeer
import "controls"

Window {
    id: window

    readonly property var screens: ({
        firstRun: "screens/FirstRun.qml",
        home: "screens/home/Home.qml",
        friends: "screens/friends/Friends.qml",
        history: "screens/HistoryPage.qml",
        dice: "screens/DicePage.qml",
        profile: "screens/profile/Profile.qml",
        settings: "screens/settings/Settings.qml",
        lobby: "screens/lobby/Lobby.qml",
        bracket: "screens/evening/Bracket.qml",
        finale: "screens/evening/Finale.qml",
        table: "screens/table/Table.qml",
        practice: "screens/table/Practice.qml",
        result: "screens/result/Result.qml",
        replay: "screens/replay/Replay.qml"
    })
    // Each screen that has been shown. Holding them keeps them loaded when unused boards are dropped.
    readonly property var loadedScreens: new Map()
    readonly property string screenName: Navigation.screen
    readonly property real fit: Math.min(width / 1280, height / 800)
    // Large text is everything a quarter larger, as far as the window has room.
    readonly property real magnified: SettingsModel.settings.textSize === "large" ? 1.25 : 1
    readonly property bool still: SettingsModel.settings.pace === "still" || reducedMotion
    // A Mac's Qt is too old to know, so the system is asked whenever the player comes or goes.
    readonly property bool reducedMotion: {
        const preference = Application.styleHints.accessibility.motionPreference;
        if (preference !== undefined)
            return preference === Qt.MotionPreference.ReducedMotion;
        return Application.state !== Qt.ApplicationSuspended && Shell.wantsReducedMotion();
    }

    readonly property bool reading: screenName === "practice" || /\/(Walkthrough|Rules)\.qml$/.test(sheet.source)

    function showScreen(): void {
        if (!loadedScreens.has(screenName))
            loadedScreens.set(screenName, Qt.createComponent(screens[screenName], Component.PreferSynchronous, window));
        page.sourceComponent = loadedScreens.get(screenName);
        arrival.restart();
    }

    // Asks whatever must be asked before the window closes, and says whether it can close at once.
    function tryToClose(quitting: bool): bool {
        const afterwards = () => window.tryToClose(quitting);
        const onClose = !quitting && Shell.hasTray() ? SettingsModel.settings.onClose : "quit";
        if (onClose === "ask") {
            App.sheetWanted("KeepInTray", { afterwards: afterwards });
            return false;
        }
        if (onClose === "quit" && Navigation.leavingResigns) {
            App.sheetWanted("Resign", { leaving: true, afterwards: afterwards });
            return false;
        }
        Shell.closed(quitting);
        return true;
    }

    width: 1280
    height: 800
    minimumWidth: Math.max(1024, Math.min(1024 * magnified, Screen.desktopAvailableWidth))
    minimumHeight: Math.max(640, Math.min(640 * magnified, Screen.desktopAvailableHeight - 40))
    visible: true
    title: "dicepeer"
    color: Theme.room
    // The screen that goes may be in the middle of a handler, so the next one comes just after.
    onScreenNameChanged: {
        sheet.source = "";
        page.sourceComponent = null;
        Qt.callLater(showScreen);
    }
    onReadingChanged: if (Navigation.ready) TableModel.read(reading)
    onClosing: close => close.accepted = tryToClose(Shell.isQuitting())
    Component.onCompleted: showScreen()

    Binding { target: Theme; property: "zoom"; value: Math.max(1, Math.min(window.magnified * Math.max(1, window.fit), 1.25 * window.fit)) }
    Binding { target: Theme; property: "compact"; value: room.height < 740 }
    Binding { target: Theme; property: "narrow"; value: room.width < 1180 }
    Binding { target: Theme; property: "felt"; value: SettingsModel.settings.felt }
    Binding { target: Theme; property: "dice"; value: SettingsModel.settings.dice }
    Binding { target: Theme; property: "still"; value: window.still }
    Binding { target: Theme; property: "patience"; value: ({ slow: 1.5, fast: 0.55, instant: 0 })[SettingsModel.settings.pace] ?? 1 }

    Binding {
        target: Theme
        property: "dark"
        value: SettingsModel.settings.theme === "system" ? Application.styleHints.colorScheme !== Qt.Light : SettingsModel.settings.theme === "dark"
    }

    // The LAN, and all that lies beyond the home screen, can wait for the first frame.
    Connections {
        id: firstFrame

        target: window

        function onFrameSwapped(): void {
            firstFrame.enabled = false;
            Qt.callLater(Navigation.drawn);
        }
    }

    Shortcut {
        sequences: Qt.platform.pluginName === "cocoa" ? ["F7", "Ctrl+7"] : ["F7"]
        enabled: Navigation.ready && window.screenName !== "firstRun"
        onActivated: TablesModel.next()
    }

    Connections {
        target: App

        function onSheetWanted(name: string, properties: var): void {
            sheet.setSource("sheets/" + name + ".qml", properties);
        }
    }

    Loader {
        active: Navigation.ready && Qt.platform.pluginName === "cocoa"
        Component.onCompleted: setSource("MacMenus.qml", { window: window })
    }

    Item {
        id: room

        width: window.width / Theme.zoom
        height: window.height / Theme.zoom
        scale: Theme.zoom
        transformOrigin: Item.TopLeft

        Image {
            anchors.fill: parent
            source: Theme.art("table/lamp-" + Theme.mode + ".svg")
        }

        Loader {
            id: page

            objectName: "page"
            anchors.fill: parent
            focus: !sheet.item
            enabled: !sheet.item

            NumberAnimation on opacity {
                id: arrival

                from: 0
                to: 1
                duration: Theme.change
            }
        }

        Loader {
            id: sheet

            objectName: "sheet"
            anchors.fill: parent
            focus: item
            // A board that goes on behind a sheet may ask for the keyboard, but cannot keep it.
            onFocusChanged: if (!focus) Qt.callLater(() => sheet.item && sheet.forceActiveFocus())

            Connections {
                target: sheet.item

                function onClosed(): void {
                    sheet.source = "";
                }
            }
        }

        Loader {
            anchors.right: parent.right
            anchors.rightMargin: window.screenName === "home" ? (Theme.narrow ? 300 : 332) : Theme.margin
            y: Theme.header + (window.screenName === "home" ? 20 : 0)
            source: Navigation.ready && window.screenName !== "firstRun" ? "screens/friends/OfferCard.qml" : ""
        }

        Toast {}

        DropArea {
            anchors.fill: parent
            enabled: !Navigation.atTable
            onDropped: drop => { if (drop.hasUrls) Launcher.openFile(drop.urls[0]); }
        }
    }
}
