package org.goconform.guest.driver;

import org.goconform.spec.values.Value;

/** A value in guest memory that the collector does not move, though it may update its pointers. */
record Slot(int address) implements Value {}
