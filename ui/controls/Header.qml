import QtQuick
import Dicepeer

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

        Button {
            objectName: "home"
            anchors.verticalCenter: parent.verticalCenter
            visible: TableModel.hasCompany && !TableModel.correspondence && ["lobby", "table", "result", "bracket"].includes(Navigation.screen)
            text: qsTr("Go home, and keep your place")
            glyph: "home"
            bare: true
            onClicked: TableModel.goHome()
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

        Button {
            objectName: "nextTable"
            visible: Navigation.atTable && TablesModel.waiting > 0
            padding: 10
            kind: "brass"
            glyph: "forward"
            text: TablesModel.waiting
            onClicked: TablesModel.next()
            Accessible.name: qsTr("Your turn at %n other tables. Go to the next", "", TablesModel.waiting)
        }

        WatchersButton {}
    }
}
