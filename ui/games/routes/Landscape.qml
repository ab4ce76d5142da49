pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// One seat's map, at any size. Its children lie over the grid, in the grid's coordinates.
Item {
    id: landscape

    required property var map
    // The most that its side may be. A square is an even number of pixels, so that routes meet.
    required property real room
    // While a round is opened: the map that follows, and how many of its new pieces show.
    property var coming: null
    property int laid: 0
    property var tally: map.tally
    // Squares to pick out.
    property var traced: []
    // Only the routes, with no stations, patches or motion, which takes far less memory.
    required property bool sketchy
    readonly property int unit: room < 150 ? room / 7.5 : 2 * Math.floor(room / 15)
    readonly property bool large: unit > 30
    default property alias content: grid.data

    function figureOn(square: int): var {
        const figure = (coming ?? map).figures[square];
        return coming && figure?.order > laid ? null : figure;
    }

    width: Math.round(7.5 * unit)
    height: width

    Glow { shadow: true; opacity: landscape.large ? 1 : 0 }

    Art {
        width: landscape.width
        name: "routes/map.svg"
    }

    // On a miniature the scenery is washed out, so that the routes can be told from it.
    Rectangle {
        anchors.fill: parent
        anchors.margins: landscape.unit / 4
        visible: landscape.unit < 20
        color: "#a6d3e5a8"
    }

    Item {
        id: grid

        x: Math.round(0.75 * landscape.unit)
        y: x

        Repeater {
            model: landscape.sketchy ? 0 : 36

            Square {
                unit: landscape.unit
                figure: landscape.figureOn(index)
                traced: landscape.traced.includes(index)
            }
        }

        Repeater {
            model: landscape.sketchy ? 36 : 0

            Art {
                required property int index
                readonly property var figure: landscape.map.figures[index]

                x: index % 6 * width
                y: Math.floor(index / 6) * width
                width: landscape.unit
                name: figure ? "routes/" + figure.shape + ".svg" : ""
                rotation: 90 * (figure?.turns ?? 0)
            }
        }

        Repeater {
            model: landscape.tally.gates.length

            Gate {
                required property int index

                gate: landscape.tally.gates[index]
                unit: landscape.unit
            }
        }

        Repeater {
            model: landscape.tally.strays

            Stray {
                required property var modelData

                end: modelData
                unit: landscape.unit
            }
        }
    }
}
