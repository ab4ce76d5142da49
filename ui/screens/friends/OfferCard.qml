import QtQuick
import Dicepeer
import "../../controls"

// The one invitation or request that is shown just now, over whatever screen is up.
Panel {
    id: card

    readonly property OfferCardData offer: FriendsModel.offer
    readonly property string kind: offer?.kind ?? ""
    readonly property string who: offer?.friend.key ?? ""
    readonly property string words: offer?.words ?? ""
    // Where the keyboard was before F6 brought it here.
    property Item earlier: null

    function accept(): void {
        const key = who, watching = kind === "watching";
        if (kind === "friendship") {
            FriendsModel.ask(key);
        } else if (kind === "joining") {
            FriendsModel.letIn();
        } else {
            FriendsModel.join(key, watching);
        }
    }

    function answer(act: var): void {
        if (arrival.running) // that click was meant for whatever was here before
            return;
        earlier?.forceActiveFocus();
        earlier = null;
        act();
    }

    objectName: "offer"
    width: 320
    height: column.height + 24
    visible: offer
    border { width: 2; color: Theme.accent }
    onWordsChanged: {
        if (words) {
            arrival.restart();
            Accessible.announce(words + ". " + (offer.warning ? offer.warning + " " : "") + qsTr("Press F6 to answer."));
        }
    }
    Accessible.role: Accessible.Notification
    Accessible.name: words

    NumberAnimation on opacity {
        id: arrival

        from: 0
        to: 1
        duration: 400 * Theme.patience
    }

    Glow { shadow: true }

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }

    Shortcut {
        sequences: Qt.platform.pluginName === "cocoa" ? ["F6", "Ctrl+6"] : ["F6"]
        enabled: card.visible
        onActivated: {
            card.earlier = card.earlier ?? card.Window.activeFocusItem;
            Theme.keyboard = true;
            yes.forceActiveFocus();
        }
    }

    Column {
        id: column

        x: 14
        y: 12
        width: parent.width - 28
        spacing: 8
        Keys.onEscapePressed: card.answer(() => FriendsModel.putOff())

        Item {
            width: parent.width
            height: Math.max(44, title.height)

            Avatar {
                anchors.verticalCenter: parent.verticalCenter
                seat: parseInt(card.who.slice(0, 2), 16) || 0
                emblem: card.offer?.friend.emblem ?? ""
            }

            Label {
                id: title

                x: 54
                anchors.verticalCenter: parent.verticalCenter
                width: parent.width - x
                text: card.words
                wraps: true
                size: 15
                weight: Font.Bold
            }
        }

        Label {
            width: parent.width
            visible: card.kind === "friendship"
            text: [card.offer?.warning, qsTr("Their key starts with %1.").arg(card.offer?.friend.fingerprint ?? "")].filter(Boolean).join(" ")
            wraps: true
            size: 13
            color: card.offer?.warning ? Theme.bad : Theme.softInk
        }

        Flow {
            width: parent.width
            spacing: 6

            SmallButton {
                id: yes

                objectName: "acceptOffer"
                kind: "brass"
                text: ({ seat: qsTr("Join"), watching: qsTr("Watch"), joining: qsTr("Let them in") })[card.kind] ?? qsTr("Accept")
                onClicked: card.answer(card.accept)
            }

            SmallButton {
                objectName: "declineOffer"
                text: qsTr("Decline")
                onClicked: card.answer(() => FriendsModel.decline())
            }

            SmallButton {
                objectName: "putOff"
                text: qsTr("Later")
                onClicked: card.answer(() => FriendsModel.putOff())
            }
        }

        Label {
            width: parent.width
            visible: card.offer?.more > 0
            text: qsTr("%n more are waiting.", "", card.offer?.more ?? 0)
            size: 12
            color: Theme.softInk
        }
    }

    Connections {
        target: FriendsModel

        function onCodeHanded(code: string, name: string): void {
            App.sheetWanted("AskFriend", { code: code, name: name });
        }
    }
}
