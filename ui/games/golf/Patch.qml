import QtQuick
import QtQuick.Shapes

// One zone, in feet: a bank that lies outside it, its edge, and its heart, which is mown in stripes.
Shape {
    id: shape

    required property var patch
    readonly property var tones: Paint.ground[patch.terrain]
    readonly property bool green: patch.terrain === "green"

    preferredRendererType: Shape.CurveRenderer

    ShapePath {
        strokeColor: shape.tones[0]
        strokeWidth: ({ rough: 40, fairway: 20 })[shape.patch.terrain] ?? 6
        joinStyle: ShapePath.RoundJoin
        fillColor: "transparent"

        PathSvg { path: shape.patch.outline }
    }

    ShapePath {
        strokeWidth: -1
        fillColor: shape.tones[1]

        PathSvg { path: shape.patch.outline }
    }

    ShapePath {
        strokeWidth: -1
        fillGradient: LinearGradient {
            x2: shape.green ? 14 : 72
            y2: shape.green ? -7 : 24
            spread: ShapeGradient.RepeatSpread

            GradientStop { position: 0; color: shape.tones[2] }
            GradientStop { position: 0.47; color: shape.tones[2] }
            GradientStop { position: 0.5; color: shape.tones[3] }
            GradientStop { position: 0.97; color: shape.tones[3] }
            GradientStop { position: 1; color: shape.tones[2] }
        }

        PathSvg { path: shape.patch.heart }
    }
}
