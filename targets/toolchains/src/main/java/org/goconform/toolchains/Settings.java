package org.goconform.toolchains;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.goconform.spec.Cache;
import org.goconform.spec.CannotRun;
import org.goconform.spec.GoVersion;
import org.goconform.spec.config.Section;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.TargetRequest;
import org.goconform.toolchains.batch.BatchTarget;
import org.goconform.toolchains.process.Executables;

/** What {@code goconform.toml} can say about any compiler or interpreter. */
record Settings(TargetRequest request) {
  private static final long MOST_SECONDS = 24 * 60 * 60;

  /** The keys that are read here, and {@code more}. */
  static List<String> keysAnd(String... more) {
    Stream<String> common =
        Stream.of("env", "language", "profile", "tries", "batch", "timeout", "build-timeout");
    return Stream.concat(Stream.of(more), common).toList();
  }

  Section table() {
    return request.settings();
  }

  List<String> flags() {
    return table().texts("flags").orElse(List.of());
  }

  Map<String, String> environment() {
    Section variables = table().section("env");
    Map<String, String> environment = new HashMap<>();
    for (String name : variables.keys()) {
      String value = variables.text(name).orElseThrow();
      if (name.isEmpty() || name.contains("=") || (name + value).contains("\0")) {
        throw variables.error(name, "'" + name + "' cannot be set in an environment");
      }
      environment.put(name, value);
    }
    return environment;
  }

  Duration buildLimit() {
    return Duration.ofSeconds(table().integer("build-timeout", 1, MOST_SECONDS).orElse(300L));
  }

  Duration runLimit(long usualSeconds) {
    return Duration.ofSeconds(table().integer("timeout", 1, MOST_SECONDS).orElse(usualSeconds));
  }

  GoVersion language(GoVersion detected) {
    return table().language().orElse(detected);
  }

  /**
   * The program after the colon, or else {@code usual}: a file, an installation's folder, a name on
   * the {@code PATH}, or a release in the cache.
   */
  Path binary(String usual, String howToGet) {
    if (request.argument().isEmpty()) {
      return Executables.find(usual)
          .orElseThrow(() -> new CannotRun("no '" + usual + "' on the PATH; " + howToGet));
    }
    String typed = request.argument().get();
    Path path = request.path(typed);
    Path release = Cache.folder().resolve(usual + "-" + typed);
    return Stream.of(
            path, path.resolve("bin").resolve(usual), release.resolve("bin").resolve(usual))
        .flatMap(candidate -> Executables.at(candidate).stream())
        .findFirst()
        .or(() -> Executables.find(typed))
        .orElseThrow(
            () -> table().error("kind", "'" + typed + "' is not a program that can be run"));
  }

  /** What was detected, with the user's changes. */
  TargetInfo info(Detected found, int batchSize, int tries) {
    GoVersion language = language(found.language());
    Optional<Profile> profile =
        table().text("profile").filter("none"::equalsIgnoreCase).isPresent()
            ? Optional.empty()
            : request
                .configuredProfile()
                .or(() -> found.profile().flatMap(request.profiles()::find));
    if (profile.isPresent() && profile.get().word() != found.word()) {
      throw table()
          .error(
              "profile",
              "profile '%s' is for %d bits, and '%s' has %d"
                  .formatted(
                      profile.get().name(),
                      profile.get().word().bits(),
                      request.name(),
                      found.word().bits()));
    }
    return new TargetInfo(
        request.name(),
        found.description(),
        language,
        language,
        found.word(),
        profile,
        BatchTarget.capabilities(found.recovers()),
        table().integer("batch", 1, 10_000).map(Long::intValue).orElse(batchSize),
        table().integer("tries", 1, 1_000_000).map(Long::intValue).orElse(tries));
  }
}
