pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The hole itself, laid out in feet and scaled by the camera.
Item {
    id: ground

    required property var scenery
    required property Camera camera
    property bool planted: true
    // Every view brings a fresh copy of the scenery. This one changes only with the hole.
    readonly property string source: JSON.stringify(scenery)
    readonly property var hole: JSON.parse(source)
    readonly property real density: Theme.zoom * Screen.devicePixelRatio

    // In steps, so that a picture is not rendered again at each move of the camera.
    function sharp(feet: real): size {
        const pixels = Math.min(512, 2 ** Math.ceil(Math.log2(Math.max(16, feet * camera.restingZoom))));
        return Qt.size(pixels, pixels);
    }

    width: camera.width
    height: camera.height
    // The software renderer does not clip a Shape that lies wholly outside the clip. A layer does.
    layer.enabled: true
    layer.smooth: true
    layer.textureSize: Qt.size(width * density, height * density)

    Rectangle {
        anchors.fill: parent
        color: Paint.rough
    }

    Item {
        x: ground.camera.at([0, 0]).x
        y: ground.camera.at([0, 0]).y
        scale: ground.camera.zoom
        transformOrigin: Item.TopLeft

        Repeater {
            model: ground.hole.patches

            Patch {
                required property var modelData

                patch: modelData
            }
        }

        Art {
            x: ground.hole.tee[0] - width / 2
            y: ground.hole.tee[1] - width / 2
            width: 76
            drawn: ground.sharp(width)
            name: "golf/tee.svg"
        }

        Art {
            x: ground.hole.pin[0] - width / 2
            y: ground.hole.pin[1] - width / 2
            width: 76
            visible: ground.planted
            drawn: ground.sharp(width)
            name: "golf/contours.svg"
        }

        Repeater {
            model: ground.planted ? ground.hole.plants : []

            Art {
                required property var modelData

                x: modelData[1] - width / 2
                y: modelData[2] - width / 2
                width: modelData[3]
                drawn: ground.sharp(width)
                name: "golf/" + modelData[0] + ".svg"
            }
        }
    }

    Art {
        anchors.fill: parent
        drawn: Qt.size(256, 256)
        name: "golf/sunlight.svg"
    }
}
