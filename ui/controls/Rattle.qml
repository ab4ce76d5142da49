import QtQuick

// Swings to and fro, from -1 to 1, while a cup is shaken. It always comes to rest at 0.
QtObject {
    id: rattle

    required property bool shaking
    property real swing: 0

    SequentialAnimation on swing {
        running: rattle.shaking && Theme.pace > 0
        loops: Animation.Infinite
        alwaysRunToEnd: true

        NumberAnimation { to: 1; duration: 50; easing.type: Easing.OutSine }
        NumberAnimation { to: -1; duration: 100; easing.type: Easing.InOutSine }
        NumberAnimation { to: 0; duration: 50; easing.type: Easing.InSine }
    }
}
