pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// Hides the board between two people who share a computer, in a game with secrets. The next
// person was looking away, so it also tells them what they missed.
Item {
    id: cover

    readonly property var player: Play.view.players[Play.view.coveredFor] ?? Play.view.players[0]
    readonly property var news: {
        const lines = [];
        for (let index = Play.log.count - 1; index >= 0 && lines.length < 4; index--) {
            const line = Play.log.get(index);
            if (line.tone !== "heading" && line.tone !== "chat")
                lines.unshift({ words: line.words, tone: line.tone, seat: line.seat, speaker: "" });
        }
        return lines;
    }

    objectName: "cover"

    Column {
        anchors.centerIn: parent
        spacing: Theme.compact ? 8 : 14

        Avatar {
            anchors.horizontalCenter: parent.horizontalCenter
            width: Theme.compact ? 104 : 140
            seat: cover.player.seat
            emblem: cover.player.emblem

            Art {
                anchors.centerIn: parent
                z: -1
                width: 1.7 * parent.width
                opacity: 0.4
                name: "pieces/halo.svg"
            }
        }

        Title {
            width: cover.width - 64
            topPadding: 8
            text: qsTr("Over to %1").arg(cover.player.name)
            size: 40
            fontSizeMode: Text.HorizontalFit
            color: Theme.feltInk
            horizontalAlignment: Text.AlignHCenter
        }

        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            bottomPadding: 6
            text: qsTr("Everyone else, look away.")
            size: 16
            color: Theme.feltSoftInk
        }

        TapButton {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 260
            target: "uncover"
            kind: "brass"
            glyph: "eye"
        }

        Item {
            width: 1
            height: 6
        }

        Panel {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 460
            height: recent.height + 24

            Column {
                id: recent

                objectName: "missed"
                y: 12

                Caps {
                    leftPadding: 14
                    bottomPadding: 4
                    text: qsTr("Just now")
                }

                Repeater {
                    model: cover.news

                    LogLine { width: 460 }
                }
            }
        }
    }
}
