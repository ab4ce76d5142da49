pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// One person's page: their name and key, the games played together, and removing or blocking them.
Sheet {
    id: sheet

    required property string key
    readonly property FriendPageData page: FriendsModel.page
    readonly property string relation: page?.friend.relation ?? ""
    // "remove" or "block", while that waits to be confirmed.
    property string intent

    function act(): void {
        intent === "block" ? FriendsModel.block(key) : FriendsModel.remove(key);
        closed();
    }

    title: page?.friend.name ?? ""
    cardWidth: 640
    bodyHeight: body.contentHeight + footer.height + 12
    Component.onCompleted: FriendsModel.openPage(key)
    Component.onDestruction: FriendsModel.openPage("")

    Scroller {
        id: body

        anchors.fill: parent
        anchors.bottomMargin: footer.height + 12
        padding: 4
        spacing: 10

        Person {
            width: parent.width
            key: sheet.key
            name: sheet.page?.ownName || sheet.title
            emblem: sheet.page?.friend.emblem ?? ""
            online: sheet.page?.friend.online ?? false
            status: [sheet.page?.friend.status, qsTr("key %1").arg(sheet.page?.friend.fingerprint ?? "")].filter(Boolean).join(" · ")

            Field {
                objectName: "nickname"
                visible: ["friend", "asked"].includes(sheet.relation)
                text: sheet.title
                placeholderText: qsTr("Your name for them")
                onEditingFinished: FriendsModel.rename(sheet.key, text)
            }
        }

        Title {
            topPadding: 4
            text: sheet.page?.games ? qsTr("%n games together", "", sheet.page.games) : qsTr("No games together yet")
        }

        Label {
            width: parent.width
            visible: sheet.page?.games > 0
            text: qsTr("You finished ahead in %1, and they did in %2.").arg(sheet.page?.wins ?? 0).arg(sheet.page?.losses ?? 0)
            wraps: true
            color: Theme.softInk
        }

        Repeater {
            model: sheet.page?.matches

            Pressable {
                id: match

                required property PastMatchData modelData

                objectName: "match"
                width: body.innerWidth
                height: 48
                text: [modelData.gameName, when.text, place.text].join(", ")
                onClicked: modelData.resumable ? Launcher.resume(modelData.key) : Launcher.openMatch(modelData.key)

                background: Panel {
                    radius: match.radius
                    color: match.hovered ? Theme.well : Theme.raised

                    Art {
                        x: 6
                        y: 6
                        width: 58
                        height: 36
                        name: App.tile(match.modelData.game)
                    }

                    Label {
                        x: 76
                        anchors.verticalCenter: parent.verticalCenter
                        text: match.modelData.gameName
                        weight: Font.Bold
                    }

                    Label {
                        id: when

                        x: parent.width - width - 120
                        anchors.verticalCenter: parent.verticalCenter
                        text: App.day(match.modelData.when)
                        size: 13
                        color: Theme.softInk
                    }

                    Label {
                        id: place

                        x: parent.width - width - 14
                        anchors.verticalCenter: parent.verticalCenter
                        text: match.modelData.resumable ? qsTr("Resume") : match.modelData.place > 0 ? App.ordinal(match.modelData.place) : ""
                        weight: Font.Bold
                        color: match.modelData.place === 1 ? Theme.accent : Theme.softInk
                    }
                }
            }
        }
    }

    Column {
        id: footer

        anchors.bottom: parent.bottom
        width: parent.width
        spacing: 8

        Label {
            width: parent.width
            visible: sheet.intent
            text: sheet.intent === "block" ? qsTr("They will not be able to see you, ask you, or join a table of yours.") : qsTr("You will no longer see each other online. Your games together are kept.")
            wraps: true
            color: Theme.bad
            onVisibleChanged: if (visible) Accessible.announce(text)
        }

        Row {
            anchors.right: parent.right
            spacing: 8

            Button {
                objectName: "challengeFriend"
                visible: sheet.relation === "friend" && !sheet.intent
                kind: "brass"
                glyph: "clock"
                text: qsTr("Challenge")
                onClicked: App.sheetWanted("GameChooser", { forFriends: true, challenged: sheet.key })
            }

            Button {
                objectName: "removeFriend"
                visible: sheet.relation !== "played" && sheet.intent !== "block"
                glyph: sheet.relation === "blocked" ? "undo" : "trash"
                text: sheet.intent ? qsTr("Yes, remove") : ({ friend: qsTr("Remove"), asked: qsTr("Take the request back"), asking: qsTr("Decline") })[sheet.relation] ?? qsTr("Unblock")
                onClicked: {
                    if (sheet.relation === "friend" && !sheet.intent)
                        sheet.intent = "remove";
                    else
                        sheet.act();
                }
            }

            Button {
                objectName: "block"
                visible: sheet.relation !== "blocked" && sheet.intent !== "remove"
                glyph: "lock"
                text: sheet.intent ? qsTr("Yes, block") : qsTr("Block")
                onClicked: {
                    if (sheet.intent)
                        sheet.act();
                    else
                        sheet.intent = "block";
                }
            }

            Button {
                objectName: "cancel"
                visible: sheet.intent
                text: qsTr("Cancel")
                onClicked: sheet.intent = ""
            }
        }
    }
}
