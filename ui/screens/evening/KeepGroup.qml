import QtQuick
import Dicepeer
import "../../controls"

// Names a group and keeps it for next time, or says that it is kept.
Column {
    id: keeper

    function keep(): void {
        if (!EveningModel.keep(name.text))
            name.forceActiveFocus();
    }

    spacing: 8

    Label {
        width: parent.width
        text: EveningModel.kept ? qsTr("%1 is on your home screen, with its season. One click there invites everyone who has kept it.").arg(EveningModel.groupName) : qsTr("Keep this group to have a season, and to invite everyone with one click next time. That asks its members to be your friends.")
        wraps: true
        size: 13
        color: Theme.softInk
    }

    Row {
        visible: !EveningModel.kept
        spacing: 8

        Field {
            id: name

            objectName: "groupName"
            width: keeper.width - button.width - 8
            text: EveningModel.groupName
            readOnly: EveningModel.groupName !== "" && !EveningModel.leads
            placeholderText: qsTr("A name for the group")
            onAccepted: keeper.keep()
        }

        Button {
            id: button

            objectName: "keepGroup"
            kind: "brass"
            text: qsTr("Keep")
            onClicked: keeper.keep()
        }
    }
}
