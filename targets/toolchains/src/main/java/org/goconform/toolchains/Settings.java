package org.goconform.toolchains;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.goconform.spec.CannotRun;
import org.goconform.spec.GoVersion;
import org.goconform.spec.config.Section;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Dialect;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.TargetRequest;
import org.goconform.spec.text.Bytes;
import org.goconform.spec.types.WordSize;
import org.goconform.toolchains.batch.BatchTarget;
import org.goconform.toolchains.batch.Toolchain;
import org.goconform.toolchains.process.Cache;
import org.goconform.toolchains.process.Command;
import org.goconform.toolchains.process.Executables;
import org.goconform.toolchains.process.Exit;

/** What {@code goconform.toml} can say about any compiler or interpreter. */
record Settings(TargetRequest request) {
  private static final long MOST_SECONDS = 24 * 60 * 60;

  /** The keys that are read here, and {@code more}. */
  static List<String> keysAnd(String... more) {
    Stream<String> common =
        Stream.of(
            "env",
            "language",
            "lacks",
            "version",
            "profile",
            DirectiveProbe.KEY,
            "tries",
            "batch",
            "timeout",
            "build-timeout");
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

  /** What was detected and probed, with the user's changes. */
  TargetInfo info(Detected found, Toolchain toolchain, int batchSize, int tries) {
    Optional<GoVersion> stated = table().language();
    Set<Feature> unsure = EnumSet.noneOf(Feature.class);
    unsure.addAll(found.unsure());
    // A stated release is a promise. Only newer loop variables would make its programs mean more.
    stated.ifPresent(
        release ->
            unsure.removeIf(feature -> feature != Feature.LOOP_VARIABLES || release.has(feature)));
    Set<Feature> probed = FeatureProbe.run(toolchain, unsure);
    GoVersion language =
        stated.orElseGet(
            () ->
                Stream.concat(Stream.of(found.language()), Stream.of(GoVersion.oldestWith(probed)))
                    .max(Comparator.naturalOrder())
                    .orElseThrow());
    Set<Feature> features = language.features();
    features.removeAll(unsure);
    features.addAll(probed);
    features.removeAll(Features.in(table(), "lacks"));
    boolean assumesProfile =
        !table().has("profile")
            && found
                .gcRelease()
                .filter(
                    release ->
                        release.minor() > GoVersion.LATEST.minor()
                            && gcProfile(release, found.word()).isEmpty())
                .isPresent();
    Optional<Profile> profile =
        table().text("profile").filter("none"::equalsIgnoreCase).isPresent()
            ? Optional.empty()
            : request
                .configuredProfile()
                .or(
                    () ->
                        found
                            .gcRelease()
                            .flatMap(
                                release ->
                                    gcProfile(
                                        assumesProfile ? GoVersion.LATEST : release, found.word()))
                            .map(found.asBuilt()));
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
    TargetInfo plain =
        new TargetInfo(
            request.name(),
            version().orElse(found.description()),
            language,
            language,
            found.word(),
            profile,
            BatchTarget.capabilities(found.recovers()),
            table().integer("batch", 1, 10_000).map(Long::intValue).orElse(batchSize),
            table().integer("tries", 1, 1_000_000).map(Long::intValue).orElse(tries),
            Dialect.of(language, features, assumesProfile),
            found.trusted() ? feature -> true : new LateProbe(toolchain, probed));
    return DirectiveProbe.configured(table(), found, plain, toolchain);
  }

  private Optional<Profile> gcProfile(GoVersion release, WordSize word) {
    return request.profiles().find(Profiles.gcName(release, word));
  }

  /** The first line that the configured command prints. */
  private Optional<String> version() {
    return table()
        .texts("version")
        .map(
            words -> {
              if (words.isEmpty()) {
                throw table()
                    .error(
                        "version", "give a command, such as version = [\"tool\", \"--version\"]");
              }
              Exit exit = Command.of(words).with(environment()).in(request.folder()).run();
              if (!exit.succeeded()) {
                throw table().error("version", "the command failed: " + exit.complaint());
              }
              return Bytes.decode(exit.stdout() + "\n" + exit.stderr())
                  .strip()
                  .lines()
                  .findFirst()
                  .orElseThrow(() -> table().error("version", "the command printed nothing"));
            });
  }
}
