import QtQuick
import "../../controls"

// A strip of boxwood with a hole for each point. The peg is the score, and the flag its goal.
Item {
    id: track

    required property int score
    required property int goal
    required property string goalName
    readonly property int holes: 45

    function across(points: int): real {
        return width * (15 + 17 * Math.min(points, holes + 1)) / 812;
    }

    height: 46

    Art {
        id: strip

        y: track.height - height
        width: track.width
        height: 22
        name: "shut-the-box/track.svg"
    }

    Rectangle {
        x: track.across(0)
        y: strip.y + 7
        width: peg.x + peg.width / 2 - x
        height: 6
        radius: 3
        color: track.score >= track.goal && flag.visible ? Theme.paperGood : Theme.paperAccent
    }

    Rectangle {
        x: track.across(track.goal) - 1
        y: 10
        width: 2
        height: strip.y
        visible: flag.visible
        color: Theme.night
    }

    Badge {
        id: flag

        x: Math.max(0, Math.min(track.width - width, track.across(track.goal) - width / 2))
        height: 18
        visible: track.goal > 0
        text: track.goalName
        size: 11
        padding: 8
        border.color: Theme.brass
        spoken: true
    }

    Art {
        id: peg

        x: track.across(track.score) - width / 2
        y: strip.y + 10 - height / 2
        width: 22
        name: "shut-the-box/peg.svg"

        Behavior on x { NumberAnimation { duration: 2 * Theme.move; easing.type: Easing.InOutCubic } }
    }
}
