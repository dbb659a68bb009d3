package org.goconform.sh4;

/** Java code that serves TRAPA, as an operating system would. */
@FunctionalInterface
public interface TrapHandler {
  /** Reads and sets registers, or throws. The program goes on after the TRAPA. */
  void handle(Board board, int number);
}
