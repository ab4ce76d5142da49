pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../controls"

// What could keep two apps apart, checked on this computer.
Sheet {
    title: qsTr("Can't see your friend?")
    cardWidth: 620
    bodyHeight: column.height
    Component.onCompleted: NetworkCheckModel.examine()

    Column {
        id: column

        width: parent.width
        spacing: 14

        Repeater {
            model: NetworkCheckModel.diagnoses

            Row {
                id: row

                required property DiagnosisData modelData

                spacing: 12

                Mark { mark: row.modelData.passed ? "passed" : "failed" }

                Column {
                    width: column.width - 36
                    spacing: 2

                    Label {
                        text: row.modelData.title
                        size: 15
                        weight: Font.Bold
                    }

                    Label {
                        width: parent.width
                        text: row.modelData.detail
                        wraps: true
                        color: Theme.softInk
                    }
                }
            }
        }

        Label {
            width: parent.width
            text: NetworkCheckModel.busy ? qsTr("Checking…") : qsTr("If all is well here, have your friend run this check too. Or host a table and send them an invite code, which works between any two networks.")
            wraps: true
        }

        Button {
            focus: true
            enabled: !NetworkCheckModel.busy
            text: qsTr("Check again")
            glyph: "rotate-right"
            onClicked: NetworkCheckModel.examine()
        }
    }
}
