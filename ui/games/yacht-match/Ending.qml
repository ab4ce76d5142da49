import "../../parts/rounds"

RoundsEnding {}
