import QtQuick

// Every seat's plate in a row. Each plate is to be `pitch` wide.
Row {
    id: row

    property alias plate: repeater.delegate
    property real widest: 320
    readonly property int count: Play.view.players.length
    readonly property real pitch: Math.min(widest, (width - (count - 1) * spacing) / count)

    z: 1 // a plate's tab may reach over what lies below
    spacing: count > 4 ? 6 : 12

    Repeater {
        id: repeater

        model: row.count
    }
}
