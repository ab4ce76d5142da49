import QtQuick
import "../../controls"

// The golden sun in the middle of the cloth. It holds the bid and its chance, and then the count.
Item {
    id: sun

    required property var shown
    required property int counted
    readonly property var bid: shown.bids[shown.bids.length - 1] ?? null
    readonly property bool challenged: shown.challenger !== null
    readonly property bool decided: shown.result !== null && counted >= shown.found
    readonly property real share: !bid ? 0 : challenged ? Math.min(1, counted / bid.count) : shown.percent / 100
    readonly property color verdict: shown.result?.held ? Paint.holds : Paint.fails
    readonly property string note: !bid ? qsTr("1s are wild") : !challenged ? qsTr("%1% that it holds").arg(shown.percent) : !decided ? qsTr("%1 found").arg(counted) : shown.result?.held ? qsTr("%1 found: true").arg(counted) : qsTr("Only %1: a lie").arg(counted)

    objectName: "bid"
    height: width
    Accessible.role: Accessible.Graphic
    Accessible.name: (bid ? bid.name : qsTr("%n dice in play", "", shown.total)) + ". " + note

    Art {
        width: sun.width
        name: "liars-dice/sun.svg"
        rotation: 11.25 * sun.shown.bids.length

        Behavior on rotation { NumberAnimation { duration: Theme.theirMove; easing.type: Easing.OutCubic } }
    }

    Title {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 0.41 * sun.height - height / 2
        width: Math.min(implicitWidth, 0.56 * sun.width)
        visible: !sun.bid
        text: qsTr("%n dice", "", sun.shown.total)
        size: 0.16 * sun.width
        weight: Font.Bold
        color: Theme.brassLight
        Accessible.ignored: true
    }

    BidFigure {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 0.4 * sun.height - height / 2
        visible: sun.bid !== null
        bid: sun.bid
        size: (sun.bid?.count > 9 ? 0.19 : 0.23) * sun.width
        ink: Theme.brassLight
    }

    Meter {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 0.555 * sun.height
        width: 0.5 * sun.width
        height: 7
        visible: sun.bid !== null
        share: sun.share
        color: "black"
        border.color: Theme.brassLip
        fill: sun.decided ? sun.verdict : sun.challenged ? Theme.brassLight : sun.share < 0.5 ? Paint.fails : Paint.holds
    }

    Badge {
        anchors.horizontalCenter: parent.horizontalCenter
        y: (sun.bid ? 0.69 : 0.6) * sun.height - height / 2
        height: size + 10
        room: 1.2 * sun.width
        padding: 9
        text: sun.note
        size: sun.challenged ? 17 : 13
        color: sun.decided ? sun.verdict : Paint.indigo
        ink: sun.decided ? Theme.night : Theme.cream
    }
}
