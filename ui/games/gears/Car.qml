import QtQuick
import "../../controls"

// A car on the road, with its driver's emblem beside it. It drives along the track, and it spins.
Item {
    id: car

    required property Survey survey
    required property var racer
    required property var player
    required property bool lit
    // The move that it is making, or null.
    required property var drive
    // How far through the drive it is, and how far through the spin that may follow.
    property real driven: 0
    property real spun: 0

    readonly property var from: berth(drive?.start ?? racer.position)
    readonly property var to: berth(drive?.car.position ?? racer.position)
    // A car that will spin runs wide of its corner first.
    readonly property real farthest: drive?.unpaid ? Math.min(drive.reached, drive.car.position + 2.5) : to.position
    readonly property real position: from.position + (farthest - from.position) * driven + (to.position - farthest) * spun
    readonly property point centre: survey.at(position, from.lane + (to.lane - from.lane) * driven)
    readonly property point beside: survey.at(position, (from.side + (to.side - from.side) * driven) * (survey.road / 2 + 0.5 * emblem.width))
    // It comes out of a spin askew, and stays so while it sits out.
    readonly property real slew: drive?.unpaid ? 770 * spun : racer.sitsOut ? 50 : 0

    // Cars share position 0, so there each has a slot of the grid.
    function berth(position: int): var {
        if (position)
            return { position, lane: survey.lane(position), side: survey.outside(position) };
        return { position: -0.45 - 0.75 * racer.seat, lane: survey.lane(racer.seat), side: racer.seat % 2 ? 1 : -1 };
    }

    objectName: "car:" + racer.seat
    x: centre.x
    y: centre.y
    z: lit ? 2 : 1
    visible: racer.racing
    onDriveChanged: {
        motion.stop();
        driven = spun = 0;
        if (drive) {
            driving.duration = Timing.driving(drive) * Theme.pace;
            motion.start();
        }
    }
    Accessible.role: Accessible.Graphic
    Accessible.ignored: !visible
    Accessible.name: qsTr("%1's car, at position %2").arg(player.name).arg(racer.position)

    SequentialAnimation {
        id: motion

        NumberAnimation { id: driving; target: car; property: "driven"; to: 1; easing.type: Easing.InOutSine }
        NumberAnimation { target: car; property: "spun"; to: 1; duration: Timing.spin * Theme.pace; easing.type: Easing.OutCubic }
    }

    Halo {
        width: 78 * car.survey.unit
        opacity: car.lit ? 0.6 : 0
    }

    Art {
        anchors.centerIn: parent
        width: 72 * car.survey.unit
        height: width / 2
        drawn: Qt.size(2 * width, width)
        rotation: car.survey.degrees(car.position) + car.slew
        name: "pieces/car-" + Paint.cars[car.racer.seat] + ".svg"
    }

    Art {
        anchors.centerIn: parent
        width: 84 * car.survey.unit
        name: "gears/smoke.svg"
        opacity: car.drive?.unpaid ? Math.min(0.9, 4 * car.spun, 0.3 + 3 * (1 - car.spun)) : car.racer.sitsOut ? 0.3 : 0
    }

    Avatar {
        id: emblem

        x: car.beside.x - car.x - width / 2
        y: car.beside.y - car.y - height / 2
        width: Math.max(16, Math.min(30, 38 * car.survey.unit))
        seat: car.racer.seat
        emblem: car.player.emblem

        Tag {
            x: parent.width - 9
            y: -6
            height: 16
            visible: car.racer.sitsOut
            text: car.racer.sitsOut
            color: Paint.fates.spin
        }
    }
}
