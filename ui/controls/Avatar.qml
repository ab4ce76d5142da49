import QtQuick

// A seat's shape and colour, holding its player's emblem if there is one. Until the dice have
// drawn the seats, nobody has a colour, and the seat is -1.
Art {
    id: avatar

    property int seat: 0
    property string emblem

    width: 44
    name: "emblems/seat-" + (seat < 0 ? "undrawn" : Theme.seatShapes[seat % 8]) + ".svg"

    Art {
        width: avatar.width
        name: avatar.emblem ? "emblems/" + avatar.emblem + ".svg" : ""
    }
}
