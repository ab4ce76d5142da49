import "../../parts/press"

RaceEnding {}
