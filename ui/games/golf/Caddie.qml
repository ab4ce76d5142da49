import QtQuick
import "../../controls"

// Along the foot of the course: the last shot in words, and the die. Taking a club throws it, so the
// button shows only if something came between the two, such as a seat that left.
Item {
    id: caddie

    required property var board
    required property bool rolling
    readonly property var last: board.last

    z: 1

    Rectangle {
        objectName: "lastShot"
        anchors.bottom: parent.bottom
        width: words.x + words.width + 12
        height: 42
        radius: 10
        visible: caddie.last !== null && !die.visible
        color: Paint.glass

        Avatar {
            x: 8
            anchors.verticalCenter: parent.verticalCenter
            width: 26
            seat: caddie.last?.seat ?? 0
            emblem: Play.view.players[seat].emblem
        }

        Art {
            x: 38
            anchors.verticalCenter: parent.verticalCenter
            width: 24
            name: caddie.last ? "dice/flat-" + caddie.last.face + ".svg" : ""
        }

        Column {
            id: words

            x: 70
            anchors.verticalCenter: parent.verticalCenter

            Label {
                text: caddie.last?.club ?? ""
                size: 13
                weight: Font.Bold
                color: Theme.cream
            }

            Label {
                width: Math.min(implicitWidth, caddie.width - throwing.width - 90)
                text: caddie.last?.outcome ?? ""
                size: 12
                color: Theme.cream
            }
        }
    }

    Die {
        id: die

        x: parent.width - width + 6
        y: parent.height - height + 12
        visible: caddie.rolling || face > 0
        face: caddie.board.face ?? 0
        tumbling: caddie.rolling
        Accessible.ignored: !visible
    }

    ThrowButton {
        id: throwing

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: 156
        height: 52
    }
}
