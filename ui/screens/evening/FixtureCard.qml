pragma ComponentBehavior: Bound
import QtQuick
import Dicepeer
import "../../controls"

// One game of a tournament: its two players, how it stands, and a way to watch it.
Panel {
    id: card

    required property FixtureRowData fixture
    readonly property bool yours: fixture.first.you || fixture.second.you
    readonly property string status: fixture.walkover ? qsTr("Walkover, unproven") : fixture.decided ? (fixture.first.won || fixture.second.won ? "" : qsTr("A tie")) : fixture.underWay ? qsTr("In play") : fixture.due ? qsTr("Next") : ""

    component Player: Item {
        id: player

        required property SideData side

        width: card.width
        height: 30

        Avatar {
            x: 8
            width: 24
            anchors.verticalCenter: parent.verticalCenter
            seat: -1
            emblem: player.side.emblem
            opacity: player.side.key ? 1 : 0.3
        }

        Label {
            x: 38
            width: parent.width - x - 36
            anchors.verticalCenter: parent.verticalCenter
            text: player.side.name
            weight: player.side.won || player.side.you ? Font.Bold : Font.Normal
            color: card.fixture.decided && !player.side.won ? Theme.softInk : Theme.ink
        }

        Icon {
            x: parent.width - 28
            anchors.verticalCenter: parent.verticalCenter
            visible: player.side.won
            name: "trophy"
            size: 18
            color: Theme.accent
        }

        SmallButton {
            objectName: "walkover"
            x: parent.width - 32
            implicitHeight: 26
            anchors.verticalCenter: parent.verticalCenter
            visible: EveningModel.leads && card.fixture.due && !card.fixture.underWay && player.side.seated
            text: qsTr("Give %1 a walkover").arg(player.side.name)
            glyph: "forward"
            bare: true
            onClicked: EveningModel.giveWalkover(card.fixture.number, player.side.key)
        }
    }

    objectName: "fixture"
    width: 184
    height: 88
    radius: 10
    border.width: yours && fixture.due ? 2 : 1
    border.color: yours && fixture.due ? Theme.accent : Theme.line
    Accessible.role: Accessible.Grouping
    Accessible.name: [qsTr("%1 against %2").arg(fixture.first.name || "?").arg(fixture.second.name || "?"), status, [fixture.first, fixture.second].filter(side => side.won).map(side => qsTr("%1 won").arg(side.name))].join(". ")

    Player { y: 4; side: card.fixture.first }
    Player { y: 32; side: card.fixture.second }

    Label {
        x: 10
        y: 66
        width: (watch.visible ? watch.x : parent.width) - x - 6
        text: card.status
        size: 12
        color: card.fixture.underWay ? Theme.good : Theme.softInk
    }

    Chip {
        id: watch

        objectName: "watchFixture"
        x: parent.width - width - 6
        y: 60
        implicitHeight: 24
        horizontalPadding: 8
        visible: card.fixture.underWay && !card.yours
        text: qsTr("Watch")
        onClicked: EveningModel.watchFixture(card.fixture.number)
    }
}
