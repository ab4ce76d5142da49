import QtQuick
import "../../controls"

// A few dark figures on a small pill.
Badge {
    height: 21
    padding: 3
    border.color: Paint.rubber
    size: height > 18 ? 12 : 11
    ink: Paint.rubber
}
