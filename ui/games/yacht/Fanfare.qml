import QtQuick
import "../../controls"

// Announces a yacht or a bonus as it is scored.
Placard {
    required property point stage
    readonly property var scored: Play.happening("Scored") ? Play.event : null

    x: stage.x - width / 2
    y: stage.y - height / 2
    shown: scored !== null && (scored.bonus > 0 || scored.further > 0 || (scored.box === "yacht" && scored.points > 0))
    headline: scored?.bonus ? qsTr("Bonus!") : qsTr("Yacht!")
    detail: scored ? qsTr("%1 points").arg(scored.points + scored.bonus + scored.further) : ""
}
