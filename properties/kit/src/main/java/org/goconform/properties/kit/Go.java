package org.goconform.properties.kit;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.StringJoiner;

/**
 * Go source in the making. In a template, {@code $1} to {@code $9} stand for the arguments, and a
 * collection is written with commas. Indentation does not matter, since reproducers are formatted.
 *
 * <pre>{@code
 * Go.main("a := []int{$1}", values).then("println(len(a[$1:]))", low).declare("var sink []int")
 * }</pre>
 */
public final class Go {
  private final StringBuilder imports = new StringBuilder();
  private final StringBuilder declarations = new StringBuilder();
  private final StringBuilder statements = new StringBuilder();

  private Go() {}

  /** A program whose {@code main} is empty so far. */
  public static Go main() {
    return new Go();
  }

  /** A program whose {@code main} starts with these statements. */
  public static Go main(String template, Object... arguments) {
    return new Go().then(template, arguments);
  }

  /** Adds statements to the end of {@code main}. */
  public Go then(String template, Object... arguments) {
    addLines(statements, template, arguments);
    return this;
  }

  /** Adds types, globals or functions before {@code main}. */
  public Go declare(String template, Object... arguments) {
    addLines(declarations, template, arguments);
    return this;
  }

  /** Imports a package, which the program has to use. */
  public Go imports(String path) {
    addLines(imports, "import $1", quote(path));
    return this;
  }

  /** Fills in a template, for a fragment such as an expression. */
  public static String text(String template, Object... arguments) {
    StringBuilder text = new StringBuilder();
    fill(text, template, arguments);
    return text.toString();
  }

  /** The line that {@code println} prints for these values, without its line end. */
  public static String line(Object... values) {
    StringJoiner line = new StringJoiner(" ");
    for (Object value : values) {
      line.add(String.valueOf(value));
    }
    return line.toString();
  }

  /** An ASCII string literal for these bytes. */
  public static String quote(byte[] bytes) {
    StringBuilder literal = new StringBuilder("\"");
    for (byte b : bytes) {
      if (b >= ' ' && b <= '~' && b != '"' && b != '\\') {
        literal.append((char) b);
      } else {
        literal.append("\\x").append(HexFormat.of().toHexDigits(b));
      }
    }
    return literal.append('"').toString();
  }

  /** An ASCII string literal for the UTF-8 of this text. */
  public static String quote(String text) {
    return quote(text.getBytes(StandardCharsets.UTF_8));
  }

  private static void addLines(StringBuilder to, String template, Object... arguments) {
    fill(to, template, arguments);
    if (!to.isEmpty() && to.charAt(to.length() - 1) != '\n') {
      to.append('\n');
    }
  }

  private static void fill(StringBuilder to, String template, Object... arguments) {
    int done = 0;
    for (int at = template.indexOf('$');
        at >= 0 && at + 1 < template.length();
        at = template.indexOf('$', at + 1)) {
      int index = template.charAt(at + 1) - '1';
      if (index >= 0 && index < Math.min(9, arguments.length)) {
        write(to.append(template, done, at), arguments[index]);
        done = at + 2;
      }
    }
    to.append(template, done, template.length());
  }

  private static void write(StringBuilder to, Object argument) {
    if (argument instanceof Iterable<?> items) {
      String separator = "";
      for (Object item : items) {
        to.append(separator).append(item);
        separator = ", ";
      }
    } else {
      to.append(argument);
    }
  }

  /** The whole file. */
  @Override
  public String toString() {
    return "package main\n\n" + imports + declarations + "func main() {\n" + statements + "}\n";
  }
}
