import QtQuick
import "../../controls"

// What a score pays so far, and how it stands against the score that breaks even.
Row {
    id: meter

    required property real score
    required property real par
    required property real payout
    // The score at the right end of the bar.
    property real most: 1.6 * par
    property real length: 220
    readonly property bool ahead: score >= par

    spacing: 10
    Accessible.role: Accessible.Indicator
    Accessible.name: qsTr("Pays %1.").arg(payout) + " " + words.text

    Art {
        anchors.verticalCenter: parent.verticalCenter
        width: 36
        name: "pieces/coin.svg"
    }

    Title {
        anchors.verticalCenter: parent.verticalCenter
        width: Math.max(implicitWidth, 64)
        text: meter.payout
        size: 36
        weight: Font.Bold
        color: Theme.feltAccent
        Accessible.ignored: true
    }

    Column {
        anchors.verticalCenter: parent.verticalCenter
        spacing: 6

        Meter {
            width: meter.length
            height: 10
            share: meter.score / meter.most
            fill: meter.ahead ? Theme.good : Theme.brass

            Rectangle {
                x: parent.width * meter.par / meter.most - 1
                y: -4
                width: 2
                height: 18
                color: Theme.feltInk
            }
        }

        Label {
            id: words

            text: qsTr("Score %1 · %2 breaks even").arg(meter.score).arg(meter.par)
            size: 13
            weight: Font.DemiBold
            Accessible.ignored: true
            color: Theme.feltInk
        }
    }
}
