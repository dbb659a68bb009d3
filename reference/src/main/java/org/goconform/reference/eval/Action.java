package org.goconform.reference.eval;

/** Compiled work that has no value and does not jump. */
interface Action {
  void run(Frame frame);
}
