package org.goconform.reference.machine;

/** A compiled statement. */
public interface Exec {
  Flow exec(Frame frame);
}
