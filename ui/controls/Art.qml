import QtQuick

// A picture from resources/art/. A drawing is rendered at the size at which it is shown.
Image {
    id: art

    property string name
    // Set this if the size is animated, so that the drawing is rendered only once.
    property size drawn: Qt.size(width, height)
    readonly property size wanted: Qt.size(Math.ceil(drawn.width * Theme.zoom), Math.ceil(drawn.height * Theme.zoom))
    property size rendered: Qt.size(0, 0)

    source: name && rendered.width > 0 && rendered.height > 0 ? Theme.art(name) : ""
    width: 0
    height: width
    Accessible.ignored: true

    // A size changes several times as a screen is laid out, so it is taken just before the frame.
    Connections {
        target: art.visible && art.wanted !== art.rendered ? art.Window.window : null

        function onAfterAnimating(): void {
            art.sourceSize = art.wanted;
            art.rendered = art.wanted;
        }
    }
}
