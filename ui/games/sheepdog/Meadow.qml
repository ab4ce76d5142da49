pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The field with the flock and the Dog, the pen below it, and the hill that strays run off to.
Framed {
    id: meadow

    required property var board
    required property bool rolling
    readonly property real unit: Math.min(inside.width / 6.2, inside.height / 3.1)
    // The places in the flock of the set that is pointed at, or that another seat is penning.
    readonly property var marked: Play.event?.move?.faces ? [...board.flock.keys()].filter(place => Play.picks(board.flock, place)) : board.offers.find(offer => offer.target === Play.pointedId)?.places ?? []

    Accessible.role: Accessible.Grouping
    Accessible.name: [
        board.flock.length ? qsTr("In the field: %1. The Dog: %2.").arg(board.flock.join(", ")).arg(board.dog) : qsTr("Sheep to roll: %1.").arg(board.loose),
        board.pen.length ? qsTr("In the pen: %1.").arg(board.pen.map(sheep => sheep.black ? qsTr("a black sheep as %1").arg(sheep.face) : sheep.face).join(", ")) : "",
        qsTr("Strayed: %1.").arg(5 - board.pen.length - board.loose)
    ].filter(Boolean).join(" ")

    Art {
        anchors.fill: parent
        name: "sheepdog/meadow.svg"
    }

    Art {
        id: pen

        anchors.horizontalCenter: parent.horizontalCenter
        y: parent.height - height - 4
        width: 5.5 * meadow.unit
        height: 1.35 * meadow.unit
        name: "sheepdog/pen.svg"

        Tap {
            id: gate

            anchors.fill: parent
            target: "gate"

            Rectangle {
                anchors.fill: parent
                visible: gate.allowed
                radius: gate.radius
                color: Qt.alpha(Theme.brassLight, gate.pointed ? 0.45 : 0.2)
                border.width: 3
                border.color: Theme.brassLight
            }
        }
    }

    Item {
        id: dog

        x: 6
        y: pen.y - 1.12 * meadow.unit - (pen.y - 1.7 * meadow.unit) / 3
        width: meadow.unit
        height: width

        Art {
            y: -0.3 * width
            width: 1.15 * meadow.unit
            name: "pieces/dog.svg"
        }

        Die {
            x: 0.2 * meadow.unit
            y: 0.36 * meadow.unit
            width: 0.9 * meadow.unit
            order: 5
            colour: "red"
            face: meadow.board.dog
            tumbling: meadow.rolling
            Accessible.ignored: true
        }
    }

    Repeater {
        model: 5

        Sheep {
            required property int index
            readonly property var penned: meadow.board.pen[index] ?? null
            readonly property int place: index - meadow.board.pen.length
            readonly property bool strayed: place >= meadow.board.loose

            x: penned ? pen.x + (0.25 + index) * meadow.unit : strayed ? meadow.inside.width - (5.3 - index) * 0.42 * meadow.unit - 0.3 * meadow.unit : (meadow.inside.width + 1.15 * meadow.unit - meadow.board.loose * meadow.unit) / 2 + place * meadow.unit
            y: penned ? pen.y + 0.24 * meadow.unit : strayed ? -0.14 * meadow.unit : dog.y + (place % 2 ? 0.08 : -0.04) * meadow.unit
            width: meadow.unit
            order: index
            target: penned || strayed ? "" : "die-" + place
            held: !penned && meadow.board.picked.includes(place)
            fresh: meadow.board.fresh.includes(index)
            scale: strayed ? 0.42 : 1
            bare: strayed
            black: penned?.black ?? false
            face: penned?.face ?? meadow.board.flock[place] ?? 0
            tumbling: meadow.rolling && !penned && !strayed
            marked: !penned && meadow.marked.includes(place)
        }
    }

    Badge {
        anchors.horizontalCenter: pen.horizontalCenter
        y: pen.y - 6
        z: 1
        height: 28
        padding: 12
        text: meadow.board.hand ?? qsTr("The pen is empty")
        size: 14
        ink: meadow.board.hand ? Theme.brassLight : Theme.cream
        spoken: true
    }
}
