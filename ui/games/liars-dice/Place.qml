import QtQuick
import "../../controls"

// The base of a seat's place: what it knows of its cup, and its plate with its count of dice.
Item {
    id: place

    required property int seat
    required property var shown
    required property int counted
    readonly property var cup: shown.cups[seat]
    readonly property bool shaking: Play.happening("RolledInSecret") ? Play.event.seat === seat : Play.view.rolling && Play.view.seat === seat
    readonly property bool losing: shown.result?.loser === seat && counted >= shown.found
    readonly property bool standing: cup.bid !== null && shown.bids[shown.bids.length - 1].seat === seat
    readonly property alias plate: plate

    SeatPlate {
        id: plate

        width: parent.width
        z: 2
        seat: place.seat
        out: place.cup.count === 0
        note: out ? qsTr("Out") : place.losing ? qsTr("Loses a die") : place.shown.challenger === place.seat ? qsTr("Challenged") : ""

        Art {
            anchors.verticalCenter: parent.verticalCenter
            width: 20
            visible: !plate.out
            name: "dice/flat-5.svg"
        }

        PlateScore {
            visible: !plate.out
            text: place.cup.count
            lit: plate.lit
            Accessible.name: qsTr("%n dice", "", place.cup.count)
        }
    }
}
