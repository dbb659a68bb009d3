package org.goconform.toolchains;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.spec.GoVersion;
import org.goconform.spec.config.Section;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.TargetProvider;
import org.goconform.spec.targets.TargetRequest;
import org.goconform.spec.text.Nearest;
import org.goconform.spec.types.WordSize;
import org.goconform.toolchains.batch.BatchTarget;
import org.goconform.toolchains.batch.Toolchain;
import org.goconform.toolchains.batch.Workspace;
import org.goconform.toolchains.process.Command;
import org.goconform.toolchains.process.Exit;

/** Any implementation, by the commands that {@code goconform.toml} gives for it. */
public final class CommandProvider implements TargetProvider {
  private static final Pattern PLACEHOLDER = Pattern.compile("(?<!\\$)\\{([A-Za-z]+)}");
  private static final List<String> PLACEHOLDERS = List.of("source", "binary", "dir");

  /** For {@link java.util.ServiceLoader}. */
  public CommandProvider() {}

  @Override
  public String kind() {
    return Targets.COMMAND;
  }

  @Override
  public String summary() {
    return "Commands from " + Config.FILE_NAME;
  }

  @Override
  public List<String> keys() {
    return Settings.keysAnd("build", "run", "word-size", "recover", "panic-pattern");
  }

  @Override
  public Target open(TargetRequest request) {
    Settings settings = new Settings(request);
    Section table = request.settings();
    List<String> run = words(table, "run");
    List<String> build = table.has("build") ? words(table, "build") : List.of();
    if (Stream.concat(build.stream(), run.stream()).noneMatch(PLACEHOLDER.asPredicate())) {
      throw table.error("run", "no command is given the program; put \"{source}\" in one");
    }
    GoVersion language = table.language().orElse(GoVersion.FIRST);
    boolean recovers = table.flag("recover").orElse(true);
    Optional<WordSize> word = table.word();
    Function<Workspace, Exit> builder =
        build.isEmpty()
            ? workspace -> new Exit(0, "", "", Optional.empty())
            : step(settings, build, settings.buildLimit()).andThen(Command::run);
    Function<Workspace, Command> runner = step(settings, run, settings.runLimit(20));
    CommandProbe probe = CommandProbe.run(request, builder, runner.andThen(Command::run), recovers);
    if (word.isPresent() && word.get() != probe.word()) {
      throw table.error("word-size", "an int has " + probe.word().bits() + " bits on this target");
    }
    String description = String.join(" ", build.isEmpty() ? run : build);
    Detected found =
        new Detected(
            description,
            language,
            FeatureProbe.newerThan(language),
            false,
            probe.word(),
            Optional.empty(),
            recovers,
            false);
    Toolchain toolchain =
        new Compiler(
            builder,
            workspace ->
                runner
                    .apply(workspace)
                    .merging(workspace.usesBothStreams() && !probe.console().printsToStdout())
                    .run(),
            probe.console());
    TargetInfo info = settings.info(found, toolchain, build.isEmpty() ? 50 : 500, 100);
    return new BatchTarget(info, toolchain, probe.quiet());
  }

  private static List<String> words(Section table, String key) {
    List<String> words = table.texts(key).orElse(List.of());
    if (words.isEmpty()) {
      throw table.error(
          key, "a target needs a command, such as " + key + " = [\"tool\", \"{source}\"]");
    }
    words.stream()
        .flatMap(word -> PLACEHOLDER.matcher(word).results())
        .map(match -> match.group(1).toLowerCase(Locale.ROOT))
        .filter(name -> !PLACEHOLDERS.contains(name))
        .findFirst()
        .ifPresent(
            name -> {
              throw table.error(key, Nearest.unknown("placeholder", name, PLACEHOLDERS));
            });
    return words;
  }

  private static Function<Workspace, Command> step(
      Settings settings, List<String> words, Duration limit) {
    Map<String, String> environment = settings.environment();
    return workspace ->
        Command.of(words.stream().map(word -> fill(word, workspace)).toList())
            .with(environment)
            .in(settings.request().folder())
            .within(limit);
  }

  private static String fill(String word, Workspace workspace) {
    List<Path> paths = List.of(workspace.source(), workspace.binary(), workspace.folder());
    return PLACEHOLDER
        .matcher(word)
        .replaceAll(
            match -> {
              int index = PLACEHOLDERS.indexOf(match.group(1).toLowerCase(Locale.ROOT));
              return Matcher.quoteReplacement(paths.get(index).toString());
            });
  }
}
