pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// Where each face of a club comes down: a dot on the spot, tied to a tag that has room to be read.
Item {
    id: landings

    required property var pips
    // What the die shows, or 0.
    required property int face
    required property Camera camera
    readonly property int pitch: 36
    readonly property var dots: pips.map(pip => camera.at(pip.spot))
    readonly property var tags: spread(dots.map(dot => dot.x))
    readonly property real shelf: Math.min(camera.height - 104, Math.max(0, ...dots.map(dot => dot.y)) + 44)

    // Outward from the fourth face, each at least a pitch from its neighbour, and all in sight.
    function spread(wanted: var): var {
        const way = wanted[5] < wanted[0] ? -1 : 1;
        const within = (x, face) => {
            const before = way > 0 ? face : 5 - face;
            return Math.max(22 + before * pitch, Math.min(x, camera.width - 22 - (5 - before) * pitch));
        };
        const placed = wanted.map(within);
        for (const [face, neighbour] of wanted.length ? [[2, 3], [1, 2], [0, 1], [4, 3], [5, 4]] : []) {
            const outward = way * (face - neighbour);
            placed[face] = placed[neighbour] + outward * Math.max(pitch, outward * (placed[face] - placed[neighbour]));
        }
        return placed;
    }

    objectName: "landings"

    Behavior on opacity { NumberAnimation { duration: Theme.change } }

    Repeater {
        model: landings.pips.length

        Item {
            id: landing

            required property int index
            readonly property point dot: landings.dots[index] ?? Qt.point(0, 0)
            readonly property point tag: Qt.point(landings.tags[index] ?? 0, landings.shelf)

            opacity: landings.face && landings.face !== index + 1 ? 0.25 : 1

            Rectangle {
                x: landing.dot.x
                y: landing.dot.y - 0.5
                width: Math.hypot(landing.tag.x - x, landing.tag.y - y)
                height: 1
                rotation: Math.atan2(landing.tag.y - y, landing.tag.x - x) * 180 / Math.PI
                transformOrigin: Item.Left
                antialiasing: true
                color: "#b01b140f"
            }

            Rectangle {
                x: landing.dot.x - 4
                y: landing.dot.y - 4
                width: 8
                height: 8
                radius: 4
                visible: landings.pips[landing.index]?.ends !== "holed" // its line leads to the cup itself
                color: Theme.brassLight
                border.color: Theme.night
            }

            Art {
                x: landing.tag.x - 10
                y: landing.tag.y - 2
                width: 20
                name: "dice/flat-" + (landing.index + 1) + ".svg"
            }

            Pip {
                x: Math.round(landing.tag.x - width / 2)
                y: Math.round(landing.tag.y + 19)
                pip: landings.pips[landing.index] ?? null
            }
        }
    }
}
