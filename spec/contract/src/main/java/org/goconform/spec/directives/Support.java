package org.goconform.spec.directives;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The Go declarations that lowered directives call. They share a file with the program, since a
 * target builds only one, so all their names and imports start with {@code goconform}.
 *
 * @param packages the paths that they import
 */
record Support(String text, Set<String> packages) {
  static final String UNSAFE = "goconformUnsafe";

  private static final Map<String, String> PATHS =
      Map.of("unsafe", "unsafe", "runtime", "runtime", "debug", "runtime/debug", "time", "time");
  private static final Pattern QUALIFIER =
      Pattern.compile("(?<!//extern )\\b(unsafe|runtime|debug|time)(?=\\.[A-Z])");
  private static final Pattern CODE = Pattern.compile("//.*|\"(?:\\\\.|[^\"\\\\])*\"|\\w+");
  private static final Map<List<String>, Support> KNOWN = new ConcurrentHashMap<>();

  /** The resources with these names, one after another. */
  static Support of(List<String> files) {
    return KNOWN.computeIfAbsent(List.copyOf(files), Support::join);
  }

  private static Support join(List<String> files) {
    Set<String> packages = new TreeSet<>();
    String text =
        QUALIFIER
            .matcher(files.stream().map(Support::read).collect(Collectors.joining("\n")))
            .replaceAll(
                match -> {
                  String path = Objects.requireNonNull(PATHS.get(match.group()));
                  packages.add(path);
                  return alias(path);
                });
    return new Support(text, packages);
  }

  /** The name under which a package is imported. */
  static String alias(String path) {
    String name = path.substring(path.indexOf('/') + 1);
    return "goconform" + Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  /** Whether its code has this word. */
  boolean mentions(String name) {
    return CODE.matcher(text).results().map(MatchResult::group).anyMatch(name::equals);
  }

  private static String read(String file) {
    try (InputStream in = Objects.requireNonNull(Support.class.getResourceAsStream(file), file)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
