package org.goconform.spec.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.goconform.spec.GoTools;
import org.goconform.spec.GoVersion;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.Unit;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.WordSize;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LibrarySourcesTest {
  /** A line of Go's own list of what each release added: the package, and a method or a name. */
  private static final Pattern ADDITION =
      Pattern.compile(
          "pkg ([\\w/]+)(?: \\(.*?\\))?, (?:method \\(\\*?(\\w+).*?\\) (\\w+)|\\w+ (\\w+)).*");

  private static Path folder() throws URISyntaxException {
    return Path.of(Objects.requireNonNull(Library.class.getResource("/library")).toURI());
  }

  private static List<String> packages() throws IOException, URISyntaxException {
    Path folder = folder();
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .map(file -> folder.relativize(file).toString().replace('\\', '/'))
          .filter(name -> name.endsWith(".go"))
          .map(name -> name.substring(0, name.length() - ".go".length()))
          .toList();
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyBodyIsValidGo(WordSize word) throws IOException, URISyntaxException {
    List<String> errors = new ArrayList<>();
    for (String path : packages()) {
      Unit unit = Library.unit(path, word);
      for (TopLevel node : unit.syntax().declarations()) {
        try {
          if (node instanceof FunctionDeclaration function) {
            unit.types().checkBody(function);
          }
        } catch (SourceError e) {
          errors.add(e.getMessage());
        }
      }
    }
    assertThat(errors).isEmpty();
  }

  @Test
  void eachPackageThatIsNotInternalMayBeImported() throws IOException, URISyntaxException {
    assertThat(packages().stream().filter(path -> !path.startsWith("internal/")))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(Feature.values())
                .flatMap(feature -> feature.importPath().stream())
                .filter(path -> !path.equals(Library.UNSAFE))
                .toList());
  }

  @Test
  void isFormatted() throws IOException, InterruptedException, URISyntaxException {
    assertThat(GoTools.run(folder(), "gofmt", "-l", ".")).isEmpty();
  }

  @Test
  void eachMemberHasTheReleaseThatGoGivesIt()
      throws IOException, InterruptedException, URISyntaxException {
    Path api = Path.of(GoTools.run(folder(), "go", "env", "GOROOT").strip(), "api");
    Map<String, Integer> releases = new HashMap<>();
    for (int minor = 0; minor <= GoVersion.LATEST.minor(); minor++) {
      for (String line :
          Files.readAllLines(api.resolve(minor == 0 ? "go1.txt" : "go1." + minor + ".txt"))) {
        Matcher it = ADDITION.matcher(line);
        if (it.matches()) {
          String member = it.group(4) != null ? it.group(4) : it.group(2) + "." + it.group(3);
          releases.putIfAbsent(it.group(1) + "." + member, minor);
        }
      }
    }
    for (String path : packages()) {
      for (Feature whole : Feature.ofPackage(path).stream().toList()) {
        for (String member : members(path)) {
          int ours = Library.addition(path, member).orElse(whole).minor();
          Integer theirs = releases.get(path + "." + member);
          assertThat(theirs).as(path + "." + member).isNotNull();
          // No release before 1.10 is told from another.
          assertThat(Math.max(10, ours)).as(path + "." + member).isEqualTo(Math.max(10, theirs));
        }
      }
    }
  }

  private static List<String> members(String path) {
    List<String> members = new ArrayList<>();
    Library.load(path, WordSize.BITS_64)
        .members()
        .forEach(
            (name, symbol) -> {
              members.add(name);
              if (symbol instanceof Symbol.TypeName it && it.type() instanceof Named named) {
                named.methods().stream()
                    .filter(method -> !method.name().contains("."))
                    .forEach(method -> members.add(name + "." + method.name()));
              }
            });
    return members;
  }
}
