import QtQuick

// A card of paper that lies beside a board, such as a table of scores.
Slab {
    id: card

    property alias title: heading.text
    // Where its own part starts, under the title.
    readonly property real head: 42

    kind: "paper"
    radius: 14

    Title {
        id: heading

        x: 14
        y: 8
        width: card.width - 28
        color: Theme.paperInk
    }
}
