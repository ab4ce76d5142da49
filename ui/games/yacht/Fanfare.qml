import QtQuick
import "../../controls"

// Announces the upper bonus as it is scored.
Placard {
    required property point stage
    readonly property var scored: Play.happening("Scored") ? Play.event : null

    x: stage.x - width / 2
    y: stage.y - height / 2
    shown: scored !== null && scored.bonus > 0
    headline: qsTr("Bonus!")
    detail: scored ? qsTr("%1 points").arg(scored.points + scored.bonus + scored.further) : ""
}
