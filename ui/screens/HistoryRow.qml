import QtQuick
import Dicepeer
import "../controls"

Pressable {
    id: row

    required property PastMatchData modelData
    readonly property string verdict: modelData.resumable ? qsTr("Resume") : ({ verified: qsTr("Verified"), cheated: qsTr("Cheat caught"), incomplete: qsTr("Not proven") })[modelData.finding]
    readonly property string outcome: {
        if (modelData.forfeit || modelData.calledOff)
            return modelData.forfeit ? qsTr("Won by forfeit") : qsTr("Called off");
        if (modelData.winners.length)
            return qsTr("%1 won").arg((modelData.place === 1 ? [SettingsModel.name] : []).concat(modelData.winners).join(", "));
        return "";
    }

    objectName: "match"
    height: 76
    radius: 14
    text: [modelData.gameName, company.text, verdict].join(", ")
    onClicked: modelData.resumable ? Launcher.resume(modelData.key) : Launcher.openMatch(modelData.key)

    background: Panel {
        color: row.hovered ? Theme.raised : Theme.panel

        Art {
            x: 10
            y: 10
            width: 91
            height: 56
            name: App.tile(row.modelData.game)
        }

        Column {
            x: 118
            width: buttons.x - x - 16
            anchors.verticalCenter: parent.verticalCenter

            Title { text: row.modelData.gameName }

            Label {
                id: company

                width: parent.width
                text: new Date(row.modelData.when).toLocaleString(Qt.locale(), "d MMM yyyy, HH:mm") + " · " + (row.modelData.others.length ? qsTr("with %1").arg(row.modelData.others.join(", ")) : qsTr("on your own")) + (row.outcome ? " · " + row.outcome : "")
                mayBeCut: true
                size: 13
                color: Theme.softInk
            }
        }

        Title {
            id: place

            x: parent.width - 270
            anchors.verticalCenter: parent.verticalCenter
            text: row.modelData.place > 0 ? App.ordinal(row.modelData.place) : ""
            size: 26
            color: row.modelData.place === 1 ? Theme.accent : Theme.softInk
        }

        Row {
            id: buttons

            x: place.x - width - 16
            anchors.verticalCenter: parent.verticalCenter
            spacing: 6

            // Of several rivals, the next is offered once this one has been asked.
            AddFriend {
                readonly property RivalData rival: row.modelData.rivals.all.find(each => !FriendsModel.settled.includes(each.key)) ?? null

                key: rival?.key ?? ""
                name: rival?.name ?? ""
                emblem: rival?.emblem ?? ""
                text: qsTr("Add %1").arg(App.shortened(name, 12))
            }

            SmallButton {
                objectName: "complete"
                visible: row.modelData.completable
                text: qsTr("Reopen")
                onClicked: Launcher.resume(row.modelData.key)
            }
        }

        Row {
            x: parent.width - 186
            anchors.verticalCenter: parent.verticalCenter
            spacing: 8

            Mark { mark: ({ verified: "passed", cheated: "failed" })[row.modelData.finding] ?? "open" }

            Label {
                anchors.verticalCenter: parent.verticalCenter
                text: row.verdict
                weight: Font.DemiBold
            }
        }

        Icon {
            x: parent.width - 36
            anchors.verticalCenter: parent.verticalCenter
            name: row.modelData.resumable ? "play" : "forward"
            color: Theme.softInk
        }
    }
}
