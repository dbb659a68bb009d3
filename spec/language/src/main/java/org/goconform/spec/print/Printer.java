package org.goconform.spec.print;

import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;

/** Writes syntax as Go source. It adds the parentheses that the shape of the tree calls for. */
public final class Printer {
  private Printer() {}

  /** The text of a file, declaration, statement, expression or type. */
  public static String print(Node node) {
    return node.is(Kind.FILE) ? file(node) : new StatementPrinter("").print(node);
  }

  private static String file(Node file) {
    StringBuilder text = new StringBuilder("package main\n");
    Kind continues = Kind.NONE;
    for (Node declaration : file.children()) {
      String lines = print(declaration);
      boolean brief = !declaration.is(Kind.FUNC) && lines.indexOf('\n') < 0;
      if (continues != Kind.PRAGMA && !(brief && declaration.is(continues))) {
        text.append('\n');
      }
      text.append(lines).append('\n');
      continues = brief ? declaration.kind() : Kind.NONE;
    }
    return text.toString();
  }
}
