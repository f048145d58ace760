package io.wordladder.engine.model;

/** Why a series never draws one of the ends that it was given. */
public enum PassedOver {
    OTHER_LENGTH,
    UNLISTED,
    AVOIDED,
    HIDDEN,
    VETOED,
    NO_PARTNER
}
