pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// One owner's dice at a venue, with the note that they stand to take or their TIE flag.
Rectangle {
    id: row

    required property var pile
    required property int face
    // The last move added to it.
    required property bool latest
    // With room, its dice lie in a row of their own, and show their face.
    readonly property bool roomy: height >= 50
    readonly property real line: roomy ? 14 : height / 2
    readonly property var claim: pile?.claim ?? { owner: -1, dice: 0, tied: false, note: 0 }
    readonly property bool neutral: claim.owner < 0
    readonly property color paint: neutral ? "#e2432f" : Theme.seatColours[claim.owner]
    readonly property bool paying: Play.happening("Settled") && claim.note > 0 && !neutral

    radius: 6
    color: paying ? Theme.brassLight : latest ? Qt.alpha(Theme.lastMove, 0.2) : "transparent"
    Accessible.role: Accessible.Row
    Accessible.name: (neutral ? qsTr("Neutral") : Play.view.players[claim.owner].name) + ", " + qsTr("%n dice", "", claim.dice) + ", " + (claim.tied ? qsTr("TIE") : claim.note ? qsTr("Takes %1").arg(claim.note) : qsTr("NO NOTE"))

    Behavior on color { ColorAnimation { duration: Theme.move } }

    Avatar {
        y: row.line - height / 2
        width: 24
        visible: !row.neutral
        seat: row.claim.owner
        emblem: Play.view.players[row.claim.owner]?.emblem ?? ""
    }

    Art {
        x: -5
        y: row.line - height / 2
        width: 34
        visible: row.neutral
        name: "dice/red-blank.png"
    }

    Label {
        x: 26
        y: row.line - height / 2
        text: row.claim.dice
        size: 15
        weight: Font.Bold
        color: row.paying ? Theme.brassInk : Theme.cream
        Accessible.ignored: true
    }

    Grid {
        id: dice

        readonly property real size: row.roomy ? Math.min(26, (row.width - 4) / Math.min(columns, row.claim.dice) - 1) : Math.min(12, (row.width - 76) / 4)

        x: row.roomy ? 2 : 40
        y: row.roomy ? 28 : row.line - height / 2
        columns: row.roomy && row.height < 84 ? 8 : 4
        spacing: 1

        Repeater {
            model: row.claim.dice

            Rectangle {
                id: die

                required property int index
                readonly property bool dashed: index >= row.claim.dice - (row.pile?.dashed ?? 0)

                width: dice.size
                height: width
                radius: width / 5
                color: dashed ? "transparent" : row.paint

                Art {
                    width: die.width
                    visible: die.dashed || row.roomy
                    name: die.dashed ? "venues/dashed.svg" : "venues/pips-" + row.face + ".svg"
                }
            }
        }
    }

    Rectangle {
        x: dice.x - 2
        anchors.verticalCenter: dice.verticalCenter
        width: dice.width + 4
        height: 4
        visible: row.claim.tied
        color: "#ff9783"
        border.color: Theme.night
    }

    Rectangle {
        anchors.right: parent.right
        y: row.line - height / 2
        width: row.roomy ? verdict.width + 10 : 32
        height: 20
        radius: 4
        color: row.claim.tied ? Theme.paperBad : "transparent"

        Label {
            id: verdict

            anchors.centerIn: parent
            width: Math.min(implicitWidth, row.roomy ? row.width - 54 : 32)
            text: row.claim.tied ? qsTr("TIE") : row.claim.note || "–"
            size: row.claim.tied ? 12 : 15
            weight: Font.Bold
            color: row.claim.tied ? "white" : row.paying ? Theme.brassInk : row.neutral ? Theme.cream : Theme.brassLight
            Accessible.ignored: true
        }
    }
}
