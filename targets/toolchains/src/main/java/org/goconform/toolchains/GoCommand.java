package org.goconform.toolchains;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.spec.CannotRun;
import org.goconform.spec.GoVersion;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.WordSize;
import org.goconform.toolchains.batch.BatchTarget;
import org.goconform.toolchains.batch.Markers;
import org.goconform.toolchains.batch.Stress;
import org.goconform.toolchains.batch.Toolchain;
import org.goconform.toolchains.batch.Workspace;
import org.goconform.toolchains.process.Cache;
import org.goconform.toolchains.process.Command;
import org.goconform.toolchains.process.Executables;
import org.goconform.toolchains.process.Scratch;

/** One installation of the standard toolchain, and what it is set to build for. */
final class GoCommand {
  private static final String HOW_TO_GET =
      "install Go from https://go.dev/dl, or name its binary after a colon";
  private static final String MODULE = "conform";
  private static final Pattern VERSION = Pattern.compile("go(1\\.\\d+)\\S*");

  private static final Pattern LANGUAGE_FLAG = Pattern.compile("-lang[= ](go1\\.\\d+)");

  /**
   * The runtime collects all the time, checks its marks, and overwrites what it frees. From Go 1.14
   * on, the compiler adds a check to each conversion of an unsafe pointer.
   */
  private static final Map<String, String> STRESS =
      new TreeMap<>(Map.of("GOGC", "1", "GODEBUG", "clobberfree=1,gccheckmark=1"));

  private static final String CHECK_POINTERS = "-d=checkptr";

  /** Without the optimiser, and without inlining. */
  private static final List<String> LESS_OPTIMISED = List.of("-N", "-l");

  private final Settings settings;
  private final boolean stressed;
  private final Command go;
  private final String release;
  private final GoVersion version;
  private final List<String> variables;

  /** Asks {@code go} about itself, with {@code platform} in its environment. */
  GoCommand(Settings settings, Map<String, String> platform) {
    this(settings, platform, false);
  }

  /** One whose programs run with the runtime's own checks on, if {@code stressed}. */
  GoCommand(Settings settings, Map<String, String> platform, boolean stressed) {
    this.settings = settings;
    this.stressed = stressed;
    Path binary = settings.binary("go", HOW_TO_GET);
    // The release under test is this one: not one that it would download, nor another's GOROOT.
    Map<String, String> own =
        new HashMap<>(Map.of("GOTOOLCHAIN", "local", "GOWORK", "off", "GO111MODULE", "on"));
    settings.request().argument().ifPresent(named -> own.put("GOROOT", ""));
    go = Command.of(binary).with(own).with(platform).with(settings.environment());
    Matcher match = VERSION.matcher(go.and(List.of("version")).output());
    if (!match.find()) {
      throw new CannotRun(binary + " is not the go command: it tells no Go version");
    }
    release = match.group();
    version = GoVersion.parse(match.group(1));
    variables =
        go.and(
                List.of(
                    "env",
                    "GOOS",
                    "GOARCH",
                    "GOROOT",
                    "GOFLAGS",
                    "GOEXPERIMENT",
                    "GOHOSTARCH",
                    "GOAMD64"))
            .output()
            .lines()
            .toList();
    if (variables.size() < 6) {
      throw new CannotRun(binary + " is not the go command: 'go env' gave " + variables);
    }
  }

  /** Such as {@code go1.24.13 linux/amd64}. */
  String description() {
    return (release
                + " "
                + variables.get(0)
                + "/"
                + variables.get(1)
                + (variables.size() > 6 && variables.get(6).matches("v[2-9]")
                    ? "/" + variables.get(6)
                    : "")
                + " "
                + String.join(" ", settings.flags()))
            .strip()
        + (stressed ? stressByHand() : "");
  }

  private String stressByHand() {
    StringJoiner words = new StringJoiner(" ", " ", "");
    STRESS.keySet().forEach(name -> words.add(name + "=" + runEnvironment().get(name)));
    return words + (checksPointers() ? " -gcflags=" + CHECK_POINTERS : "");
  }

  private Map<String, String> runEnvironment() {
    Map<String, String> environment = new TreeMap<>(stressed ? STRESS : Map.of());
    environment.putAll(settings.environment());
    return environment;
  }

  /** Under checkptr, the panics of unsafe.Slice and unsafe.String cannot be recovered. */
  private static List<Transcript> withoutFatalPanic(List<Transcript> readings) {
    Transcript run = readings.get(0);
    String reason = "checkptr turns the panic of unsafe.Slice or unsafe.String into a fatal error";
    return run.ending() == Ending.CRASHED
            && run.detail().matches("(?s)fatal error: unsafe\\.S(lice|tring): .*")
        ? List.of(new Transcript(run.output(), Ending.NOT_RUN, reason))
        : readings;
  }

  private boolean checksPointers() {
    return stressed && version.minor() >= 14;
  }

  private GoFlags flags() {
    return new GoFlags(
        Stream.concat(Stream.of(variables.get(3).split("\\s+")), settings.flags().stream())
            .toList(),
        variables.get(4));
  }

  /** What runs the binaries, if this machine does not. */
  Optional<Path> emulator() {
    return variables.get(0).equals("linux")
        ? Emulator.find(variables.get(1), variables.get(5), Executables::find)
        : Optional.empty();
  }

  Path root() {
    return Path.of(variables.get(2));
  }

  /**
   * Opens a target that builds with this command, and runs with the one that {@code runner} gives.
   */
  Target target(Function<Workspace, Command> runner, int tries) {
    String key = Integer.toHexString(Objects.hash(description(), variables));
    BuildCaches caches =
        new BuildCaches(Cache.folder().resolve("go-build").resolve(release + "-" + key));
    Function<Workspace, Command> run =
        runner.andThen(command -> command.with(runEnvironment()).merging(true));
    Toolchain toolchain = toolchain(caches, run, List.of());
    WordSize word = Probe.word(settings.request().name(), toolchain);
    // An experiment or a debugging flag can give older programs the newer loop variables.
    boolean experiments =
        String.join(" ", variables).concat(description()).contains("loopvar")
            && !language().has(Feature.LOOP_VARIABLES);
    Detected found =
        new Detected(
            description(),
            language(),
            experiments ? Set.of(Feature.LOOP_VARIABLES) : Set.of(),
            true,
            word,
            Optional.of(version),
            flags()::applyTo,
            true,
            true);
    BatchTarget target = new BatchTarget(settings.info(found, toolchain, 1000, tries), toolchain);
    for (String flag : LESS_OPTIMISED) {
      target.withVariant("-gcflags=" + flag, toolchain(caches, run, List.of(flag)));
    }
    return target;
  }

  /** Builds with {@code extra} flags for the compiler. */
  private Toolchain toolchain(
      BuildCaches caches, Function<Workspace, Command> run, List<String> extra) {
    return new Toolchain() {
      @Override
      public Optional<Transcript> build(Workspace workspace) {
        if (marks()) {
          Marking.addTo(workspace, MODULE);
        }
        caches.stock(workspace.packages(), GoCommand.this::compile);
        return Toolchain.refusal(caches.lend(cache -> buildCommand(workspace, cache, extra).run()));
      }

      @Override
      public List<Transcript> run(Workspace workspace, long seed, Markers markers) {
        List<Transcript> readings = Console.USUAL.read(run.apply(workspace).run(), markers);
        return checksPointers() ? withoutFatalPanic(readings) : readings;
      }

      @Override
      public Optional<Stress> stress() {
        return marks() ? Optional.of(new Marking(run)) : Optional.empty();
      }

      @Override
      public void close() {
        caches.close();
      }
    };
  }

  /**
   * WebAssembly, an emulator and a run under stress take too long for every binary to run twice.
   */
  private boolean marks() {
    return !stressed
        && Marking.worksOn(version)
        && !variables.get(1).equals("wasm")
        && emulator().isEmpty();
  }

  /** The release whose language it compiles, unless the configuration names one. */
  private GoVersion language() {
    Matcher flag =
        LANGUAGE_FLAG.matcher(String.join(" ", settings.flags()) + " " + variables.get(3));
    return flag.find() ? GoVersion.parse(flag.group(1)) : version;
  }

  /**
   * Compiles packages of the library into a cache. If that fails, so does the build that needs
   * them.
   */
  private void compile(Set<String> packages, Path cache) {
    try (Scratch scratch = Scratch.create()) {
      Workspace workspace = new Workspace(scratch.folder());
      String imports =
          packages.stream()
              .sorted()
              .map(path -> "import _ \"" + path + "\"\n")
              .collect(Collectors.joining());
      Scratch.write(
          workspace.source(), ("package library\n" + imports).getBytes(StandardCharsets.UTF_8));
      buildCommand(workspace, cache, List.of()).run();
    }
  }

  private Command buildCommand(Workspace workspace, Path cache, List<String> extra) {
    // The module's go line picks the language, but only if the package is built and not the file.
    String module = "module " + MODULE + "\n\ngo " + settings.language(language()) + "\n";
    Scratch.write(workspace.folder().resolve("go.mod"), module.getBytes(StandardCharsets.UTF_8));
    // These only save time, and would replace the user's own flags of the same names.
    List<String> savings =
        Stream.of("-gcflags=-e -dwarf=false", "-ldflags=-s -w")
            .filter(flag -> !variables.get(3).contains(flag.substring(0, flag.indexOf('='))))
            .toList();
    List<String> added = new ArrayList<>(extra);
    if (checksPointers()) {
      added.add(CHECK_POINTERS);
    }
    return go.and(List.of("build"))
        .and(version.minor() >= 13 ? List.of("-trimpath") : List.of())
        .and(version.minor() >= 18 ? List.of("-buildvcs=false") : List.of())
        .and(savings)
        .and(settings.flags())
        .and(
            added.isEmpty()
                ? List.of()
                : List.of(
                    "-gcflags="
                        + flags().forCompiler().orElse("-e -dwarf=false")
                        + " "
                        + String.join(" ", added)))
        .and(List.of("-o", workspace.binary().toString(), "."))
        .with(
            Map.of(
                "GOCACHE",
                cache.toString(),
                "GOTMPDIR",
                workspace.folder().toString(),
                "GOGC",
                "400"))
        .in(workspace.folder())
        .within(settings.buildLimit());
  }
}
