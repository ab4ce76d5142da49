pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Dicepeer
import "../../controls"

// Each seat's standing through the game. A click shows that point on the board.
Panel {
    objectName: "graph"
    Accessible.role: Accessible.Chart
    Accessible.name: meaning.text

    Caps {
        id: meaning

        x: chart.x
        y: 8
        text: ReviewModel.meaning
    }

    Item {
        id: chart

        function at(steps: int, value: real): point {
            return Qt.point(width * steps / Math.max(1, ReplayModel.length), height * (ReviewModel.high - value) / (ReviewModel.high - ReviewModel.low));
        }

        anchors.fill: parent
        anchors.margins: 14
        anchors.leftMargin: 56
        anchors.rightMargin: 22
        anchors.topMargin: 30

        Repeater {
            model: ReviewModel.seats.count ? 2 : 0

            Rectangle {
                id: rule

                required property int index

                y: index * chart.height
                width: chart.width
                height: 1
                color: Theme.line

                Label {
                    x: -width - 12
                    y: -8
                    text: rule.index ? ReviewModel.low : ReviewModel.high
                    size: 12
                    color: Theme.softInk
                }
            }
        }

        Rectangle {
            x: chart.at(ReplayModel.shown, 0).x - 1
            y: -4
            width: 2
            height: chart.height + 8
            color: Theme.accent
        }

        Repeater {
            model: ReviewModel.seats

            Shape {
                id: line

                required property int index
                required property SeatReviewData modelData
                readonly property var points: modelData.line.map((value, n) => chart.at(ReviewModel.steps[n] ?? 0, value))

                preferredRendererType: Shape.CurveRenderer

                ShapePath {
                    strokeColor: Qt.darker(Theme.seatColours[line.index], Theme.dark ? 1 : 1.4)
                    strokeWidth: 2
                    fillColor: "transparent"
                    joinStyle: ShapePath.RoundJoin

                    PathPolyline { path: line.points }
                }

                Avatar {
                    x: line.points[line.points.length - 1].x - 9
                    y: line.points[line.points.length - 1].y - 9
                    width: 18
                    seat: line.index
                }
            }
        }

        MouseArea {
            function seek(x: real): void {
                ReplayModel.seek(Math.round(Math.max(0, Math.min(1, x / width)) * ReplayModel.length));
            }

            anchors.fill: parent
            cursorShape: Qt.PointingHandCursor
            onPressed: event => seek(event.x)
            onPositionChanged: event => seek(event.x)
        }
    }
}
