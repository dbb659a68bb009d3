package org.goconform.reference.values;

import org.goconform.spec.values.Value;

/** The text of a run-time panic on its way from {@code Error} straight into a printed line. */
public record FreeText(Value string) implements Value {}
