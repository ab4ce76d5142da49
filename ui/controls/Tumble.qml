import QtQuick

// A tumbling die. All dice look through a window at one shared sheet of frames, where an
// AnimatedSprite would copy that sheet for each of them.
Item {
    id: tumble

    required property string sprite
    // Which of the roll's dice this is, so that no two tumble alike.
    required property int order
    readonly property int columns: 6
    readonly property int rows: 4
    readonly property int frames: columns * rows
    property int elapsed
    readonly property int frame: (order % 2 ? frames - elapsed : elapsed) % frames

    objectName: "tumble"
    clip: true

    Image {
        x: -tumble.width * (tumble.frame % tumble.columns)
        y: -tumble.height * Math.floor(tumble.frame / tumble.columns)
        width: tumble.width * tumble.columns
        height: tumble.height * tumble.rows
        source: Theme.art("dice/tumble-" + tumble.sprite + ".png")
    }

    NumberAnimation on elapsed {
        from: 0
        to: tumble.frames
        duration: tumble.frames * (23 + 2 * (tumble.order % 5))
        loops: Animation.Infinite
    }
}
