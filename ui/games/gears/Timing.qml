pragma Singleton
import QtQuick

// In milliseconds at normal pace. The board waits for as long as its cars take.
QtObject {
    readonly property int spin: 1300

    function driving(drive: var): int {
        return 400 + 60 * (drive.reached - drive.start);
    }
}
