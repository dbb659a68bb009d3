package org.goconform.spec;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.types.WordSize;

/** Go source for the tests of the parser, the printer and the checker. */
public final class Samples {
  private Samples() {}

  /** A file from declarations that include {@code main}, or else from the body of {@code main}. */
  public static String file(String code) {
    return "package main\n"
        + (code.contains("func main") ? code : "func main() {\n" + code + "\n}");
  }

  public static CheckedProgram check(String code) {
    return Program.parse("x.go", file(code)).checked(WordSize.BITS_64);
  }

  public static String resource(String name) {
    try (InputStream in = Samples.class.getResourceAsStream("/subset/" + name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The two sides of each line {@code expectation => code}. */
  public static List<String[]> table(String name) {
    return resource(name).lines().skip(1).map(line -> line.split(" => ", 2)).toList();
  }
}
