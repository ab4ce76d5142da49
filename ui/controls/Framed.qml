import QtQuick

// A scene in a wooden frame. Its children go `inside`, and are cut off at the frame.
Item {
    id: framed

    // A thin rim in place of the frame, for a scene that needs its room.
    property bool slim: false
    default property alias content: inside.data
    readonly property alias inside: inside

    Glow { shadow: true }

    Item {
        id: inside

        anchors.fill: parent
        anchors.margins: framed.slim ? 11 : 22
        clip: true
    }

    Wood { name: framed.slim ? "rim" : "frame" }
}
