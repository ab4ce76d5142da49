import QtQuick
import "../../controls"

// A space that a gear can reach: the rolls that end on it and, by the roadside, what they come to.
Item {
    id: mark

    required property Survey survey
    required property var landing
    readonly property point centre: survey.middle(landing.position)
    readonly property point beside: survey.at(landing.position, survey.outside(landing.position) * (survey.road / 2 + 12))
    readonly property color colour: Paint.fates[landing.fate]
    readonly property var rolls: landing.rolls

    objectName: "landing:" + landing.position
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("A roll of %1 reaches position %2").arg(rolls.join(", ")).arg((landing.position - 1) % survey.track.spaces + 1)
    Accessible.description: ({ stop: qsTr("Banks a stop"), bill: qsTr("Costs %1 wear").arg(landing.bill), spin: qsTr("Spins"), flag: qsTr("Takes the flag") })[landing.fate] ?? ""

    Stroke {
        lines: [mark.survey.run(mark.landing.position - 0.44, mark.landing.position + 0.44, 0)]
        colour: Qt.alpha(mark.colour, 0.6)
        thickness: mark.survey.road - 4
    }

    Tag {
        x: Math.round(mark.centre.x - width / 2)
        y: Math.round(mark.centre.y - height / 2)
        text: mark.rolls.length > 1 ? mark.rolls[0] + "–" + mark.rolls[mark.rolls.length - 1] : mark.rolls[0]
        color: mark.colour

        // Not by the roadside, where the corner has its sign.
        Art {
            x: parent.width - 8
            y: -9
            width: 16
            name: mark.landing.fate === "stop" ? "gears/stop.svg" : ""
        }
    }

    Item {
        x: Math.round(mark.beside.x)
        y: Math.round(mark.beside.y)

        Art {
            anchors.centerIn: parent
            width: 25
            name: ["spin", "flag"].includes(mark.landing.fate) ? "gears/" + mark.landing.fate + ".svg" : ""
        }

        Badge {
            anchors.centerIn: parent
            height: 20
            padding: 4
            radius: 5
            visible: mark.landing.fate === "bill"
            border.color: mark.colour
            text: "−" + mark.landing.bill
            size: 12
            ink: mark.colour
        }
    }
}
