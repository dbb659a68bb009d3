package org.goconform.reference.eval;

/** A compiled statement. */
interface Exec {
  Flow exec(Frame frame);
}
