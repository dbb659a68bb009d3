package org.goconform.spec.print;

import org.goconform.spec.CannotRun;
import org.goconform.spec.syntax.Node;

/** Writes syntax as Go source. */
public final class Printer {
  private Printer() {}

  /** The text of a file, declaration, statement, expression or type. */
  public static String print(Node node) {
    throw new CannotRun("no printer for " + node.kind());
  }
}
