pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The two taps of a bid, a face and then a count, and the challenge beside them.
Item {
    id: bar

    required property var bidding
    required property real challengeWidth
    required property real gap
    readonly property real arrow: 28
    readonly property real pitch: (width - challengeWidth - 2 * gap - 2 * arrow) / 11

    Repeater {
        model: 6

        BidKey {
            id: key

            required property int index

            x: index * bar.pitch
            width: bar.pitch - 4
            target: "face-" + (index + 1)
            chosen: bar.bidding.face === index + 1

            Art {
                anchors.centerIn: parent
                width: Math.min(42, key.width - 12)
                name: "dice/flat-" + (key.index + 1) + ".svg"
                opacity: key.allowed || key.chosen ? 1 : 0.35
            }
        }
    }

    Item {
        x: 6 * bar.pitch + bar.gap
        width: 5 * bar.pitch + 2 * bar.arrow
        height: bar.height

        Slab {
            anchors.fill: parent
            visible: !bar.bidding.counts.length
            kind: "flat"
            onFelt: true

            Label {
                anchors.centerIn: parent
                width: Math.min(implicitWidth, parent.width - 16)
                text: qsTr("Pick a face, then how many")
                weight: Font.Medium
                color: Theme.feltSoftInk
            }
        }

        Repeater {
            model: 2

            BidKey {
                id: shift

                required property int index

                x: index * (parent.width - bar.arrow)
                width: bar.arrow - 3
                visible: live
                target: index ? "more" : "fewer"

                Icon {
                    anchors.centerIn: parent
                    name: shift.index ? "forward" : "back"
                    size: 16
                    color: Theme.paperInk
                }
            }
        }

        Repeater {
            model: 5

            BidKey {
                id: offer

                required property int index
                readonly property var shown: bar.bidding.counts[index] ?? null

                x: bar.arrow + index * bar.pitch
                width: bar.pitch - 3
                visible: shown !== null
                target: shown ? "count-" + shown.count : ""

                Title {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: 0.36 * parent.height - height / 2
                    text: (offer.shown?.count ?? "") + "×"
                    size: 23
                    weight: Font.Bold
                    color: offer.ink
                    Accessible.ignored: true
                }

                Label {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: 0.78 * parent.height - height / 2
                    text: qsTr("%1%").arg(offer.shown?.percent ?? 0)
                    size: 12
                    weight: Font.DemiBold
                    color: !offer.allowed ? offer.ink : offer.shown?.percent < 50 ? Theme.paperBad : Theme.paperGood
                    Accessible.ignored: true
                }
            }
        }
    }

    TapButton {
        anchors.right: parent.right
        width: bar.challengeWidth
        visible: !throwing.visible
        target: "challenge"
        idleText: qsTr("Challenge")
        kind: "paper"
    }

    ThrowButton {
        id: throwing

        anchors.right: parent.right
        width: bar.challengeWidth
    }
}
