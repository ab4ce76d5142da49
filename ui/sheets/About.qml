pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

Sheet {
    id: sheet

    readonly property var credits: [
        ["Qt, PySide6", "LGPL 3"], ["iroh", "MIT, Apache 2.0"], ["python-zeroconf", "LGPL 2.1"],
        ["cryptography", "Apache 2.0, BSD"], ["Backgammon Sage", "MPL 2.0"], ["NumPy", "BSD"],
        ["Python", "PSF"], ["Inter, Vollkorn", "SIL OFL 1.1"]
    ]

    title: qsTr("About dicepeer")
    bodyHeight: column.height

    Column {
        id: column

        width: parent.width
        spacing: 16

        Row {
            spacing: 16

            Art {
                width: 88
                name: "icon.png"
            }

            Column {
                anchors.verticalCenter: parent.verticalCenter
                width: column.width - 104
                spacing: 4

                Title { text: qsTr("Version %1").arg(Shell.version) }

                Label {
                    width: parent.width
                    text: qsTr("Dice games among friends, with no server and no account. It is free software under the MIT licence, and comes with no warranty.")
                    wraps: true
                    color: Theme.softInk
                }
            }
        }

        Caps { text: qsTr("Made with") }

        Grid {
            columns: 2
            spacing: 6

            Repeater {
                model: sheet.credits

                Label {
                    required property var modelData

                    width: column.width / 2 - 3
                    text: modelData[0] + " · " + modelData[1]
                    size: 13
                }
            }
        }

        Button {
            objectName: "licences"
            focus: true
            text: qsTr("Show the licences")
            glyph: "rules"
            onClicked: Qt.openUrlExternally(Shell.licences)
        }
    }
}
