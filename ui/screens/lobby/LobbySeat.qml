import QtQuick
import Dicepeer
import "../../controls"

// A person, a bot or an open seat, with what the host can do about it.
Plate {
    id: plate

    required property LobbySeatData seat
    readonly property bool editable: TableModel.hosting && !seat.you && !LobbyModel.pairing

    component Small: SmallButton {
        anchors.verticalCenter: parent.verticalCenter
    }

    objectName: "seat:" + seat.seat
    player: ({ seat: -1, name: seat.heldFor?.name ?? (seat.open ? qsTr("Open seat") : seat.name), emblem: seat.heldFor?.emblem ?? seat.emblem, bot: seat.bot })
    badge: seat.bot ? "bot" : seat.you ? "" : ({ friend: "verified", namesake: "warning" })[seat.standing] ?? ""
    badgeColour: badge === "verified" ? Theme.good : badge === "warning" ? Theme.bad : Theme.softInk
    dimmed: seat.open || !seat.connected
    status: {
        if (seat.heldFor)
            return seat.heldFor.online ? qsTr("Invited. This seat is held for them") : qsTr("Offline. They are invited as soon as they are online");
        if (seat.open)
            return LobbyModel.declined.length ? qsTr("%1 declined").arg(LobbyModel.declined.join(", ")) : qsTr("Waiting for a friend");
        if (seat.bot)
            return qsTr("Bot") + " · " + seat.level;
        if (seat.owner)
            return seat.ours ? qsTr("At this computer") : qsTr("At %1's computer").arg(seat.owner);
        const standing = ({ friend: qsTr("Friend"), played: qsTr("Played with"), stranger: qsTr("New to you"), blocked: qsTr("Blocked"), namesake: qsTr("A stranger with a friend's name") })[seat.standing];
        const role = seat.cannotCoverStake ? qsTr("Cannot cover the stake") : seat.you ? "" : !seat.connected ? (LobbyModel.pairing || TableModel.correspondence ? qsTr("Not here yet") : qsTr("Reconnecting")) : seat.reading ? qsTr("Reading how to play") : seat.leads && !LobbyModel.pairing ? qsTr("Host") : seat.intent === "undecided" ? qsTr("Not back yet") : "";
        const route = Theme.narrow ? "" : App.route(seat.key); // the key needs the room
        return [seat.you ? qsTr("You") : standing, role, route, qsTr("key %1").arg(seat.fingerprint)].filter(Boolean).join(" · ");
    }

    TopUp {
        anchors.verticalCenter: parent.verticalCenter
        implicitHeight: 32
        size: 13
        visible: plate.seat.you && LobbyModel.stake > 0 && !WalletModel.noTopUp
    }

    AddFriend {
        anchors.verticalCenter: parent.verticalCenter
        key: plate.seat.key
        name: plate.seat.name
        emblem: plate.seat.emblem
        bare: true
    }

    Small {
        objectName: "level"
        visible: plate.editable && plate.seat.bot
        text: plate.seat.level
        glyph: "step"
        onClicked: LobbyModel.fillSeat(plate.seat.seat, plate.seat.nextLevel)
        Accessible.name: qsTr("Level: %1. Press for the next").arg(plate.seat.level)
    }

    Small {
        objectName: "swap"
        visible: plate.editable || plate.seat.ours
        text: plate.seat.heldFor ? qsTr("Free the seat") : plate.seat.open ? qsTr("Use a bot") : plate.seat.bot ? qsTr("Free the seat") : qsTr("Remove")
        onClicked: {
            if (plate.seat.heldFor)
                LobbyModel.withdrawInvitation(plate.seat.heldFor.key);
            else if (plate.seat.key)
                App.sheetWanted("RemoveMember", { key: plate.seat.key, name: plate.seat.name });
            else if (TableModel.hosting)
                LobbyModel.fillSeat(plate.seat.seat, plate.seat.open ? "normal" : "");
            else
                LobbyModel.removeLocalPlayer(plate.seat.seat);
        }
    }

    Small {
        objectName: "remove"
        visible: plate.editable && !plate.seat.key && !plate.seat.owner && !plate.seat.heldFor && LobbyModel.canRemoveSeat
        text: qsTr("Take this seat away")
        glyph: "close"
        bare: true
        onClicked: LobbyModel.removeSeat(plate.seat.seat)
    }
}
