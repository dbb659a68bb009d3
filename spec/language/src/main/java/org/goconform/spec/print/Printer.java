package org.goconform.spec.print;

import java.util.List;
import java.util.StringJoiner;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Import;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.TopLevel;

/** Writes syntax as Go source. It adds the parentheses that the shape of the tree calls for. */
public final class Printer {
  private Printer() {}

  public static String print(SourceFile file) {
    StringBuilder text = new StringBuilder("package " + file.packageName() + "\n");
    text.append(imports(file.imports()));
    StatementPrinter printer = new StatementPrinter("");
    Class<?> continues = null;
    for (TopLevel declaration : file.declarations()) {
      String lines = declaration.match(printer::declaredFunction, printer::print);
      // Declarations of one line and one kind stand together.
      Class<?> kind =
          declaration instanceof Declaration && lines.indexOf('\n') < 0
              ? declaration.getClass()
              : null;
      if (kind == null || kind != continues) {
        text.append('\n');
      }
      text.append(lines).append('\n');
      continues = kind;
    }
    return text.toString();
  }

  public static String print(Statement statement) {
    return new StatementPrinter("").print(statement);
  }

  public static String print(Expression expression) {
    return new ExpressionPrinter("", false, 1).print(expression);
  }

  /** A group only if they are in order, as gofmt would sort it. */
  private static String imports(List<Import> imports) {
    boolean grouped = imports.size() > 1;
    for (int i = 1; i < imports.size(); i++) {
      grouped &= imports.get(i - 1).path().compareTo(imports.get(i).path()) < 0;
    }
    StringJoiner text =
        grouped
            ? new StringJoiner("\n\t", "\nimport (\n\t", "\n)\n")
            : new StringJoiner("\nimport ", "\nimport ", "\n").setEmptyValue("");
    for (Import each : imports) {
      text.add((each.name() == null ? "" : each.name().text() + " ") + '"' + each.path() + '"');
    }
    return text.toString();
  }
}
