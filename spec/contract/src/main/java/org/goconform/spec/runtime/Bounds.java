package org.goconform.spec.runtime;

import java.util.OptionalLong;

/** The indexes of a slice expression. An omitted low one is 0. */
public record Bounds(long low, OptionalLong high, OptionalLong max) {}
