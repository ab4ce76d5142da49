pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// The foot of the certificate: each app that signed, over the start of its key.
Grid {
    id: grid

    columns: 2
    columnSpacing: 24
    rowSpacing: 8

    Repeater {
        model: ResultModel.signers

        Column {
            id: signature

            required property SignerData modelData

            width: (grid.width - grid.columnSpacing) / 2
            spacing: 3

            Title {
                width: parent.width
                text: signature.modelData.name
                color: Theme.paperInk
            }

            Rectangle {
                width: parent.width
                height: 1
                color: Theme.paperSoftInk
            }

            Label {
                text: qsTr("key %1").arg(signature.modelData.fingerprint)
                size: 12
                color: Theme.paperSoftInk
            }
        }
    }
}
