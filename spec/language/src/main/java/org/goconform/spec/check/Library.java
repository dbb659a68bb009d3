package org.goconform.spec.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.goconform.spec.parse.Parser;
import org.goconform.spec.symbols.Intrinsic;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.Unit;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.types.UnsafePointer;
import org.goconform.spec.types.WordSize;
import org.jspecify.annotations.Nullable;

/**
 * The packages that a program may import. Each is Go source among the resources, and is checked
 * once for each word size, when it is first imported.
 */
public final class Library {
  static final String UNSAFE = "unsafe";

  /** Held while anything of the library is checked, since its packages call for each other. */
  static final Object LOCK = new Object();

  private static final String HOST = "internal/host";

  /** The minor release that brought each package, and each member that came later. */
  private static final Map<String, Integer> RELEASES = releases();

  private static final Map<String, SourceFile> PARSED = new HashMap<>();
  private static final Map<String, Exports> CHECKED = new HashMap<>();

  /**
   * A package as its importers see it.
   *
   * @param unit null for a package that is built in
   */
  record Exports(String name, Map<String, Symbol> members, @Nullable Unit unit) {}

  private Library() {}

  /** The checked package, which has to be one that is written in Go. */
  public static Unit unit(String path, WordSize word) {
    return Objects.requireNonNull(load(path, word).unit(), path);
  }

  /** The feature of importing the package, if a program may do that. */
  static Optional<Feature> importable(String path) {
    return Feature.ofPackage(path)
        .filter(it -> path.equals(UNSAFE) || Library.class.getResource(source(path)) != null);
  }

  /** The feature of using {@code Name} or {@code Type.Name}, if it is younger than its package. */
  static Optional<Feature> addition(String path, String member) {
    return Optional.ofNullable(RELEASES.get(path + "." + member)).map(Feature::ofLibrary);
  }

  /** The import path of the package with this name, or the name if no program may import it. */
  static String path(String name) {
    return Stream.of(Feature.values())
        .flatMap(feature -> feature.importPath().stream())
        .filter(path -> path.endsWith("/" + name))
        .findFirst()
        .orElse(name);
  }

  static Exports load(String path, WordSize word) {
    synchronized (LOCK) {
      String key = path + " " + word;
      Exports exports = CHECKED.get(key);
      if (exports == null) {
        exports = path.equals(UNSAFE) ? unsafe() : path.equals(HOST) ? host() : check(path, word);
        CHECKED.put(key, exports);
      }
      return exports;
    }
  }

  private static Exports check(String path, WordSize word) {
    String file = source(path).substring(1);
    SourceFile syntax = PARSED.computeIfAbsent(path, key -> Parser.parse(file, read(source(path))));
    Checker checker = new Checker(new Context(file, word, syntax, true));
    Unit unit = new Unit(path, syntax, checker.globals.check(syntax));
    return new Exports(syntax.packageName(), checker.globals.exported(), unit);
  }

  private static Exports unsafe() {
    Map<String, Symbol> members = new HashMap<>();
    for (Predeclared function : EnumSet.range(Predeclared.SIZEOF, Predeclared.STRING_DATA)) {
      members.put(function.toString(), function);
    }
    members.put("Pointer", new Symbol.TypeName(Build.name("Pointer"), false, UnsafePointer.TYPE));
    return new Exports(UNSAFE, members, null);
  }

  private static Exports host() {
    Map<String, Symbol> members = new HashMap<>();
    for (Intrinsic function : Intrinsic.values()) {
      members.put(function.toString(), function);
    }
    return new Exports("host", members, null);
  }

  private static Map<String, Integer> releases() {
    Map<String, Integer> releases = new HashMap<>();
    for (String line : read("/library/releases.txt").lines().toList()) {
      if (!line.isBlank() && !line.startsWith("#")) {
        releases.put(
            line.substring(0, line.indexOf(' ')),
            Integer.parseInt(line.substring(line.lastIndexOf('.') + 1)));
      }
    }
    return releases;
  }

  private static String source(String path) {
    return "/library/" + path + ".go";
  }

  private static String read(String resource) {
    try (InputStream in = Library.class.getResourceAsStream(resource)) {
      return new String(Objects.requireNonNull(in, resource).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
