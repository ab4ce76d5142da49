pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// The reveal, check by check. Each verdict has its own seal and colour.
Slab {
    id: paper

    readonly property var look: ({
            verified: { word: qsTr("Verified"), colour: Theme.paperGood, seal: "verified" },
            cheated: { word: qsTr("Cheated"), colour: Theme.paperBad, seal: "broken" },
            incomplete: { word: qsTr("Incomplete"), colour: Theme.paperAccent, seal: "open" },
            unsupported: { word: qsTr("Not checked"), colour: Theme.paperAccent, seal: "open" },
            invalid: { word: qsTr("Invalid"), colour: Theme.paperSoftInk, seal: "void" }
        })[ResultModel.finding]
    readonly property string verdict: look.word + ". " + ResultModel.title
    readonly property int inset: width < 350 ? 20 : 28
    // How many checks have been ticked off so far.
    property int ticked: 0

    objectName: "verdict:" + ResultModel.finding
    kind: "paper"
    radius: 8
    // The screen announces the first verdict. A late reveal, or another record, can change it.
    onVerdictChanged: if (ticked > 0) Accessible.announce(verdict)
    Accessible.role: Accessible.Grouping
    Accessible.name: verdict

    Timer {
        interval: 250 * Theme.pace + 1
        running: paper.ticked <= ResultModel.points.count
        repeat: true
        onTriggered: paper.ticked++
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: 8
        radius: 4
        color: "transparent"
        border.color: ResultModel.finding === "verified" ? "#d9b974" : paper.look.colour
    }

    Column {
        id: heading

        x: paper.inset
        y: paper.inset
        width: parent.width - 2 * x

        Caps {
            text: qsTr("The reveal") + " · " + paper.look.word
            color: paper.look.colour
        }

        Title {
            width: parent.width - seal.width + 14
            text: ResultModel.title
            size: 32
            weight: Font.Bold
            fontSizeMode: Text.HorizontalFit
            color: Theme.paperInk
        }

        Label {
            width: parent.width - seal.width + 10
            visible: !Theme.compact || ResultModel.points.count < 5
            text: ResultModel.lead
            wraps: true
            color: Theme.paperSoftInk
        }
    }

    Scroller {
        id: checks

        anchors.fill: parent
        anchors.topMargin: heading.y + heading.height + 14
        anchors.leftMargin: paper.inset
        anchors.rightMargin: 10
        anchors.bottomMargin: 12
        activeFocusOnTab: contentHeight > height || activeFocus

        Repeater {
            model: ResultModel.points

            Item {
                id: check

                required property PointData modelData
                required property int index
                readonly property int air: Theme.compact ? 5 : ResultModel.points.count > 5 ? 11 : 13

                width: heading.width
                height: words.height + 2 * air
                opacity: index < paper.ticked ? 1 : 0.15

                Behavior on opacity { NumberAnimation { duration: Theme.change } }

                Rectangle {
                    width: parent.width
                    height: 1
                    color: Theme.paperLine
                }

                Mark {
                    y: check.air
                    mark: check.modelData.mark
                }

                Column {
                    id: words

                    x: 36
                    y: check.air + 2
                    width: parent.width - x
                    spacing: 1

                    Label {
                        width: parent.width
                        text: check.modelData.title
                        wraps: true
                        size: Theme.compact ? 14 : 15
                        weight: Font.Bold
                        color: Theme.paperInk
                    }

                    Label {
                        width: parent.width
                        text: check.modelData.detail
                        wraps: true
                        size: 13
                        color: Theme.paperSoftInk
                    }
                }
            }
        }
    }

    Signatures {
        x: paper.inset
        y: parent.height - height - paper.inset + 6
        width: heading.width
        visible: y > checks.y + checks.contentHeight
    }

    Art {
        id: seal

        x: parent.width - width - 2
        y: -14
        width: paper.width < 350 ? 84 : 104
        height: width * 128 / 104
        name: "pieces/seal-" + paper.look.seal + ".svg"
        opacity: paper.ticked > ResultModel.points.count ? 1 : 0
        scale: opacity ? 1 + 0.6 * (1 - opacity) : 1

        Behavior on opacity { NumberAnimation { duration: Theme.change } }
    }
}
