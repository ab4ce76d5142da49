pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The main layout: the numbers, Come, the field, and the two lines with their odds.
Item {
    id: lines

    required property var board
    readonly property var numbers: [4, 5, 6, 8, 9, 10]
    readonly property real column: Math.floor(width / 7)
    readonly property real unit: height / 100
    // The height of the row above the numbers, and of the one below them.
    readonly property real strip: Math.round(10 * unit)
    readonly property int big: Theme.compact ? 26 : 32

    function columnOf(number: int): real {
        return width - (6 - numbers.indexOf(number)) * column;
    }

    // Where a Come or Don't Come bet waits on its number, with its odds beside it.
    component Travelled: Rectangle {
        id: cell

        required property string sort
        required property int number
        required property string caption
        readonly property var bet: lines.board.zones[sort + "-" + number]
        readonly property bool used: bet.chips > 0 || bet.others.length > 0 || bet.result !== null

        width: lines.column
        height: lines.strip
        color: Qt.alpha(Paint.shade, 0.35)
        border.color: Qt.alpha(Paint.ruling, 0.4)

        Label {
            anchors.centerIn: parent
            width: Math.min(implicitWidth, cell.width - 4)
            visible: !cell.used
            text: cell.caption
            size: 11
            color: Paint.faintInk
            Accessible.ignored: true
        }

        Zone {
            width: Math.floor(cell.width / 2)
            height: cell.height
            visible: cell.used
            board: lines.board
            name: cell.sort + "-" + cell.number
            underChips: "hidden"
            lie: 0.5
        }

        Zone {
            x: Math.floor(cell.width / 2)
            width: cell.width - x
            height: cell.height
            visible: cell.used
            board: lines.board
            name: cell.sort + "-odds-" + cell.number
            underChips: "hidden"
            title: qsTr("Odds")
            titleSize: 11
            lie: 0.5
        }
    }

    Zone {
        id: dontCome

        width: lines.columnOf(4)
        height: 2 * lines.strip + Math.round(21 * lines.unit)
        board: lines.board
        name: "dont-come"
        tint: Qt.alpha(Paint.shade, 0.35)
        title: qsTr("Don't\nCome")
        titleSize: 15
        note: qsTr("%1 · bar 12").arg(facts.pays)
        lie: 0.5
    }

    Repeater {
        model: lines.numbers

        Column {
            id: box

            required property int modelData

            x: lines.columnOf(modelData)

            Travelled {
                sort: "dont-come"
                number: box.modelData
                caption: qsTr("Don't Come")
            }

            Zone {
                width: lines.column
                height: dontCome.height - 2 * lines.strip
                board: lines.board
                name: "place-" + box.modelData
                title: box.modelData
                titleSize: lines.big + 6
                serif: true
                ink: Theme.brassLight
                tint: lines.board.point === box.modelData ? Paint.point : Qt.alpha(Paint.shade, 0.28)
                underChips: "note aside"
                note: facts.chips ? facts.pays : qsTr("Place %1").arg(facts.pays)
                lie: 1.1
            }

            Travelled {
                sort: "come"
                number: box.modelData
                caption: qsTr("Come")
            }
        }
    }

    Zone {
        id: come

        y: dontCome.height
        width: lines.width
        height: Math.round(14 * lines.unit)
        board: lines.board
        name: "come"
        title: qsTr("COME")
        titleSize: lines.big
        serif: true
        inline: true
        ink: Paint.comeInk
        tint: Paint.come
        lie: 0.78
    }

    Zone {
        id: field

        y: come.y + come.height
        width: lines.width
        height: Math.round(18 * lines.unit)
        board: lines.board
        name: "field"
        tint: Qt.alpha(Paint.shade, 0.15)
        title: qsTr("FIELD  2 · 3 · 4 · 9 · 10 · 11 · 12")
        titleSize: lines.big - 4
        serif: true
        ink: Theme.brassLight
        note: qsTr("Pays 1:1, but 2:1 on a 2 and 3:1 on a 12")
        lie: 0.95
    }

    Repeater {
        model: [{ name: "dont-pass", title: qsTr("Don't Pass") }, { name: "pass", title: qsTr("PASS LINE") }]

        Row {
            id: line

            required property var modelData
            required property int index
            readonly property real dont: Math.round(12 * lines.unit)

            y: field.y + field.height + index * dont
            height: index ? lines.height - y : dont

            Zone {
                width: lines.columnOf(9)
                height: line.height
                board: lines.board
                name: line.modelData.name
                title: line.modelData.title
                titleSize: line.index ? lines.big : 20
                serif: true
                inline: true
                note: line.index ? facts.pays : qsTr("%1 · bar 12").arg(facts.pays)
                lie: 0.94
                tint: line.index ? Qt.alpha(Paint.pass, 0.75) : Qt.alpha(Paint.shade, 0.35)
            }

            Zone {
                width: 2 * lines.column
                height: line.height
                board: lines.board
                name: line.modelData.name + "-odds"
                title: qsTr("Odds")
                titleSize: 15
                inline: true
                note: facts.pays || qsTr("true")
                underChips: "all aside"
                tint: line.index ? Qt.alpha(Paint.pass, 0.5) : Qt.alpha(Paint.shade, 0.35)
            }
        }
    }
}
