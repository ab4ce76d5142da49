import QtQuick

// The base of every flourish: a small lit scene, which is drawn for one instant of its run.
Item {
    id: stage

    // From 0 to 1.
    required property real at
    property color above: "#20705b"
    property color below: "#0a302b"

    // From 0 to 1 over a part of the run, easing out.
    function during(from: real, to: real): real {
        return 1 - Math.pow(1 - Math.max(0, Math.min(1, (at - from) / (to - from))), 2);
    }

    clip: true

    Rectangle {
        anchors.fill: parent
        radius: 12
        gradient: Gradient {
            GradientStop { position: 0; color: stage.above }
            GradientStop { position: 1; color: stage.below }
        }
    }
}
