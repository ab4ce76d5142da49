pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The hole from above, in a wooden frame. The camera closes in as the ball nears the pin.
Framed {
    id: links

    required property var board
    required property var aimed
    required property bool rolling
    readonly property var flying: Play.happening("Shot") ? Play.next.board.last : null

    Accessible.role: Accessible.Grouping
    Accessible.name: board.spoken
    slim: true

    Camera {
        id: lens

        objectName: "camera"
        anchors.fill: parent
        frame: links.board.frame
        sides: 54
        ends: 76
    }

    Ground {
        scenery: links.board.scenery
        camera: lens
    }

    Flight {
        shot: links.flying ?? links.board.last
        camera: lens
        flying: links.flying !== null
    }

    Landings {
        pips: links.aimed?.pips ?? []
        face: links.board.face ?? 0
        camera: lens
        opacity: links.flying ? 0 : 1
    }

    Flag {
        pin: links.board.scenery.pin
        conceded: links.board.conceded
        camera: lens
    }

    Repeater {
        model: links.board.golfers.length

        Ball {
            required property int index

            seat: index
            board: links.board
            camera: lens
            struck: links.flying?.seat === index
        }
    }

    HoleSign {
        x: 8
        y: 8
        board: links.board
    }

    Overview {
        x: parent.width - width - 8
        y: 8
        board: links.board
    }

    Caddie {
        anchors.fill: parent
        anchors.margins: 8
        board: links.board
        rolling: links.rolling
    }

    News {
        anchors.centerIn: parent
        board: links.board
    }
}
