package org.goconform.reference.machine;

/** Compiled work that has no value and does not jump. */
public interface Action {
  void run(Frame frame);
}
