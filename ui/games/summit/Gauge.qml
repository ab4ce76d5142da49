import QtQuick
import "../../controls"

// The exact chance that the next roll busts.
Panel {
    id: gauge

    required property var reading
    // It reads as it would after the chosen card.
    required property bool foreseen
    readonly property color tint: (Theme.dark ? ["#7fdcab", "#f0c468", "#ffa864", "#ff9783"] : ["#1c6b45", "#7a5c00", "#a04608", "#ab2a20"])[reading.band]

    objectName: "gauge"
    height: Theme.compact ? 70 : 78
    Accessible.role: Accessible.Indicator
    Accessible.name: word.text + ", " + percent.text + ", " + count.text

    Column {
        x: 14
        anchors.verticalCenter: parent.verticalCenter
        width: gauge.width - 28
        spacing: Theme.compact ? 3 : 5

        Title {
            id: word

            width: parent.width
            text: gauge.reading.word
            weight: Font.Bold
            font.letterSpacing: 1
            color: gauge.tint
            Accessible.ignored: true

            Title {
                id: percent

                anchors.right: parent.right
                text: qsTr("%1%").arg(gauge.reading.percent)
                color: gauge.tint
                Accessible.ignored: true
            }
        }

        Meter {
            width: parent.width
            color: Theme.line
            border.width: 0
            share: gauge.reading.busts / 1296
            fill: gauge.tint
        }

        Label {
            id: count

            text: (gauge.foreseen ? qsTr("After this, %1 of 1296 rolls would bust") : qsTr("%1 of 1296 rolls would bust")).arg(gauge.reading.busts)
            size: 12
            color: Theme.softInk
            Accessible.ignored: true
        }
    }
}
