import QtQuick
import QtQuick.Layouts
import "../../controls"

// The side of the home screen: friends, who is on the LAN, and a place to paste an invite.
ColumnLayout {
    id: side

    spacing: Theme.compact ? 12 : 16

    FriendsPanel {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(implicitHeight, side.height - invite.height - nearby.least - 2 * side.spacing)
    }

    Nearby {
        id: nearby

        Layout.fillWidth: true
        Layout.fillHeight: true
    }

    GotInvite {
        id: invite

        Layout.fillWidth: true
    }
}
