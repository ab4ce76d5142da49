import QtQuick
import "../../controls"

// A boat in the bay, which a score carries from left to right.
Art {
    // From 0 to 1.
    required property real voyage

    function reach(share: real): real {
        return (parent.width - width) * Math.min(1, share);
    }

    x: reach(voyage)
    name: "yacht/boat.svg"

    Behavior on x { NumberAnimation { duration: 2 * Theme.move; easing.type: Easing.InOutQuad } }
}
