import QtQuick

// The strip above a table: a way back, what this is, and buttons at the right.
Item {
    id: header

    property string title
    property string caption
    readonly property real titleEnd: start.x + start.width
    readonly property real buttonsStart: end.x
    default property alias buttons: end.data

    signal back

    width: parent.width
    height: Theme.header

    Row {
        id: start

        x: Theme.margin
        anchors.verticalCenter: parent.verticalCenter
        spacing: 12

        Button {
            objectName: "back"
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Back")
            glyph: "back"
            bare: true
            onClicked: header.back()
        }

        Title {
            id: name

            anchors.verticalCenter: parent.verticalCenter
            text: header.title
            size: Theme.compact ? 22 : 26
        }

        Label {
            anchors.baseline: name.baseline
            text: header.caption
            size: 13
            color: Theme.softInk
        }
    }

    Row {
        id: end

        anchors.right: parent.right
        anchors.rightMargin: Theme.margin
        anchors.verticalCenter: parent.verticalCenter
        spacing: 8

        WatchersButton {}
    }
}
