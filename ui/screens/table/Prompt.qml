import QtQuick
import Dicepeer
import "../../controls"

// One sentence on what to do now. With the rail shut, the log's last line goes under it.
Rectangle {
    id: prompt

    required property real room
    readonly property var view: Play.latest
    readonly property bool mine: (view?.awaited.includes(view.seat) && view.players[view.seat].here && view.coveredFor === null) ?? false
    readonly property var player: view?.players[mine ? view.seat : view.awaited[0]] ?? null
    readonly property string lead: !view ? qsTr("Drawing the seats…") : mine && player && !player.you ? qsTr("%1: %2").arg(player.name).arg(view.prompt.lead) : view.prompt.lead
    readonly property bool hurried: mine && TableModel.secondsLeft >= 0 && TableModel.secondsLeft <= 10
    readonly property string detail: hurried ? qsTr("%1 s until a bot plays for you.").arg(TableModel.secondsLeft) : view?.prompt.detail ?? ""
    // What the person at the screen is asked to do, once they can. The countdown is left out.
    readonly property string request: view?.targets.length && (mine || view.coveredFor !== null) ? [lead, view.prompt.detail].filter(Boolean).join(" ") : ""
    readonly property var lastLine: Theme.narrow && Play.log.count ? Play.log.get(Play.log.count - 1) : null
    // The log marks a line with its seat's shape. Here it needs the name, or it would seem to be the mover's.
    readonly property string author: view?.players[lastLine?.seat]?.name ?? ""
    readonly property string news: !lastLine ? "" : lastLine.words.includes(author) ? lastLine.words : qsTr("%1: %2").arg(author).arg(lastLine.words)
    readonly property real inset: player ? 44 : 20

    objectName: "prompt"
    width: Math.min(room, Math.ceil(Math.max(first.implicitWidth + second.implicitWidth + (detail ? 8 : 0), third.implicitWidth)) + inset + 20)
    height: news ? 44 : 40
    radius: height / 2
    color: mine ? Theme.ink : Theme.panel
    border.color: mine ? Theme.ink : Theme.line
    Accessible.role: Accessible.StaticText
    Accessible.name: lead + " " + detail

    Avatar {
        x: 9
        anchors.verticalCenter: parent.verticalCenter
        width: 26
        visible: prompt.player
        seat: prompt.player?.seat ?? 0
        emblem: prompt.player?.emblem ?? ""
    }

    Column {
        x: prompt.inset
        width: prompt.width - x - 16
        anchors.verticalCenter: parent.verticalCenter

        Row {
            spacing: 8

            Label {
                id: first

                width: Math.min(implicitWidth, third.width)
                text: prompt.lead
                size: 15
                weight: Font.Bold
                color: prompt.mine ? Theme.panel : Theme.ink
            }

            Label {
                id: second

                width: Math.max(0, third.width - first.width - 8)
                text: prompt.detail
                size: 15
                color: prompt.mine ? Theme.raised : Theme.softInk
            }
        }

        Label {
            id: third

            width: parent.width
            visible: text
            text: prompt.news
            mayBeCut: true
            size: 12
            color: second.color
        }
    }
}
