import QtQuick

// A figure or a few words on a small pill.
Rectangle {
    id: badge

    property alias text: words.text
    property alias ink: words.color
    property alias size: words.size
    property alias weight: words.weight
    // The space at each end, and the most width that it may take.
    property int padding: 5
    property real room: Infinity
    // Nothing else tells a screen reader what it says.
    property bool spoken: false

    width: Math.min(room, Math.max(height, words.implicitWidth + 2 * padding))
    height: 22
    radius: height / 2
    color: Theme.night

    Label {
        id: words

        anchors.centerIn: parent
        width: Math.min(implicitWidth, badge.room - 10)
        size: 13
        weight: Font.Bold
        color: Theme.cream
        Accessible.ignored: !badge.spoken || !text
    }
}
